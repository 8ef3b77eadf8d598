// Compiles js/ into dist/, as ES modules and as CommonJS, with the WebAssembly inlined.
// Cloudflare Workers cannot compile bytes, so a third build imports the .wasm files.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const STAMP_FILE = 'dist/.sources';

const modules = readdirSync('js/wasm').filter((file) => file.endsWith('.wasm'));

function inlineModules(): void {
  for (const name of modules) {
    // Longer than base64, but smaller once compressed, because repeated bytes stay repeated text.
    const hex = readFileSync(`js/wasm/${name}`, 'hex');
    const text = `const source: string = '${hex}';\nexport default source;\n`;
    writeFileSync(`js/wasm/${name.replace(/wasm$/, 'ts')}`, text);
  }
}

function buildForWorkerd(): void {
  cpSync('dist/esm', 'dist/workerd', { recursive: true });
  for (const name of modules) {
    const path = `dist/workerd/wasm/${name}`;
    cpSync(`js/wasm/${name}`, path);
    writeFileSync(path.replace(/wasm$/, 'js'), `export { default } from './${name}';\n`);
  }
}

function hashSources(): string {
  const sources = readdirSync('js', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|json)$/.test(name))
    .map((name) => `js/${name}`);
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'tsconfig.json', 'scripts/build-package.ts']) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function compile(...options: string[]): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'js', ...options], { stdio: 'inherit' });
}

inlineModules();
// Every npm command here starts with this script, so it returns at once when nothing has changed.
const stamp = hashSources();
if (!existsSync(STAMP_FILE) || readFileSync(STAMP_FILE, 'utf8') !== stamp) {
  rmSync('dist', { recursive: true, force: true });
  compile();
  compile(
    '--module',
    'commonjs',
    '--moduleResolution',
    'bundler',
    '--outDir',
    'dist/cjs',
    '--noCheck',
  );
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
  buildForWorkerd();
  writeFileSync(STAMP_FILE, stamp);
}
