// The packed tarball, in a project of its own (app/), with no configuration.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { npm, pack, scratchFolder } from '../support/packed.js';
import { run } from '../support/run.js';
import { outcomeOfPage } from '../support/site.js';

const EVERYTHING = 'schemes,formats,streams,hpke,webcrypto';

const app = scratchFolder();
const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1', NO_COLOR: '1' };
const tool = (name, ...parameters) =>
  run([join(app, 'node_modules/.bin', name), ...parameters], { cwd: app, env });

beforeAll(() => {
  cpSync('tests/package/app', app, { recursive: true });
  npm(app, 'install', pack(app));
});

const withHtml = (build) => (folder) => {
  build(folder);
  cpSync(join(app, 'index.html'), join(folder, 'index.html'));
};

const BUNDLERS = {
  Vite: (folder) => tool('vite', 'build', '--outDir', folder),
  webpack: withHtml((path) => {
    const options = { entry: { page: './page.js' }, output: { path } };
    // The size hints are its only expected warnings.
    const script = `require('webpack')(${JSON.stringify(options)}, (error, stats) => {
      if (error) throw error;
      const { errors, warnings } = stats.toJson();
      console.log(JSON.stringify([...errors, ...warnings].map(({ message }) => message)));
    })`;
    const messages = JSON.parse(
      run([process.execPath, '--input-type=commonjs', '-e', script], { cwd: app }),
    );
    expect(messages.filter((text) => !/size limit|performance|'mode' option/.test(text))).toEqual(
      [],
    );
  }),
  esbuild: withHtml((outdir) => {
    const entryPoints = ['page.js', 'worker.js'];
    buildSync({ absWorkingDir: app, entryPoints, bundle: true, format: 'esm', outdir });
  }),
};

const BROWSERS = ['chromium', 'firefox', 'webkit'];

describe.for(Object.keys(BUNDLERS))('bundled by %s', (bundler) => {
  const folder = join(app, `site-${bundler}`);
  beforeAll(() => void BUNDLERS[bundler](folder));

  test.for(BROWSERS)('a page and a worker in %s', async (browser) => {
    const outcome = await outcomeOfPage(browser, folder, 'index.html');
    expect(outcome).toEqual({ page: EVERYTHING, worker: EVERYTHING });
  });
});

describe.for(BROWSERS)('as a plain module script in %s', (browser) => {
  const underPolicy = (policy) =>
    outcomeOfPage(browser, app, 'plain.html', { 'Content-Security-Policy': policy });

  test("a page and a worker need only 'wasm-unsafe-eval'", async () => {
    const outcome = await underPolicy("default-src 'self' 'wasm-unsafe-eval'");
    expect(outcome).toEqual({ page: 'schemes', worker: 'schemes' });
  });

  test('without it, the error names that directive', async () => {
    const blocked = expect.stringMatching(/^WEBASSEMBLY_BLOCKED: .*'wasm-unsafe-eval'/);
    expect(await underPolicy("default-src 'self'")).toEqual({ page: blocked, worker: blocked });
  });
});

test('X-Wing and seal need no secure context', async ({ onTestFinished }) => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const options = { format: 'iife', globalName: 'pq' };
  await page.addScriptTag({
    content: bundle("export { open, seal, xWing } from 'pq-simd';", options),
  });
  const attempt = `const { publicKey, privateKey } = pq.xWing.generateKeyPair();
    [isSecureContext, ...pq.open(privateKey, pq.seal(publicKey, Uint8Array.of(7)))]`;
  expect(await page.evaluate(attempt)).toEqual([false, 7]);
});

test.for([
  ['Node', () => run([process.execPath, 'main.js'], { cwd: app })],
  ['Bun', () => tool('bun', '--no-install', 'main.js')],
  ['Deno, with no permissions', () => tool('deno', 'run', 'main.js')],
])('%s', ([, start]) => {
  expect(start()).toBe(`${EVERYTHING}\n`);
});

test('Jest with jsdom', () => {
  const results = JSON.parse(tool('jest', '--env=jsdom', '--no-cache', '--json'));
  expect(results).toMatchObject({ numPassedTests: 3, numFailedTests: 0 });
});

/** The first file is the main module. */
function runInWorkerd(outdir, files) {
  const modules = files.map(
    (name) => `(name = "${name}", ${name.endsWith('.js') ? 'esModule' : 'wasm'} = embed "${name}")`,
  );
  writeFileSync(
    join(outdir, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (modules = [${modules}], compatibilityDate = "2025-01-01"))
    ]);`,
  );
  return tool('workerd', 'test', join(outdir, 'config.capnp'));
}

test('workerd, bundled as Wrangler does it', () => {
  const outdir = join(app, 'cloudflare');
  buildSync({
    absWorkingDir: app,
    entryPoints: ['cloudflare.js'],
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
    outdir,
  });
  // Families that are not imported stay out. importKey brings SLH-DSA's.
  const files = readdirSync(outdir).sort();
  expect(files).toEqual([
    'cloudflare.js',
    'mldsa.wasm',
    'mlkem.wasm',
    'seal.wasm',
    'slhdsa.wasm',
    'xwing.wasm',
  ]);
  expect(runInWorkerd(outdir, files)).toContain(EVERYTHING);
});

test('workerd, bundled without its condition, is told so', () => {
  const outfile = join(app, 'wrong-build/main.js');
  const contents = `import { mlKem768 } from 'pq-simd';
    export default { test() { try { mlKem768.generateKeyPair(); } catch (error) { console.log(error.code); } } };`;
  buildSync({ stdin: { contents, resolveDir: app }, bundle: true, format: 'esm', outfile });
  expect(runInWorkerd(dirname(outfile), ['main.js'])).toContain('WRONG_BUILD');
});
