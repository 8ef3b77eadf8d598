// Browsers run with no debugger attached, since one can hold their compilers back. The page server
// is also their proxy, so that their own background requests go nowhere.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Engine } from './engine.js';
import { servePages } from './pages.js';
import { outputOf } from './shells.js';

/** `configure` sets an empty profile folder up, and returns the browser's options. */
function browser(
  name: string,
  program: string,
  configure: (profile: string, port: number) => string[],
): Engine {
  return {
    loadsPackages: false,
    identify() {
      const [version = ''] = /\d[\d.]+/.exec(outputOf([program, '--version'])) ?? [];
      return { name: `${name} ${parseInt(version)}`, version };
    },
    async run(scripts, onLine) {
      const pages = await servePages(scripts, onLine);
      const profile = mkdtempSync(join(tmpdir(), 'pq-simd-browser-'));
      const url = `http://127.0.0.1:${pages.port}/page/0`;
      const child = spawn(program, ['--headless', ...configure(profile, pages.port), url], {
        stdio: 'ignore',
      });
      const exited = once(child, 'exit');
      try {
        await Promise.race([
          pages.finished,
          exited.then(() => Promise.reject(new Error(`${name} quit early.`))),
        ]);
      } finally {
        child.kill();
        pages.close();
        await exited;
        rmSync(profile, { recursive: true, maxRetries: 5 });
      }
    },
  };
}

export const chromium = browser('Chromium', process.env.CHROMIUM ?? 'chromium', (profile, port) => [
  `--user-data-dir=${profile}`,
  `--proxy-server=127.0.0.1:${port}`,
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-component-update',
  // Its sandbox refuses to run as root, as in a container. Only our own pages are loaded.
  '--no-sandbox',
]);

export const firefox = browser('Firefox', process.env.FIREFOX ?? 'firefox-esr', (profile, port) => {
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
    'dom.max_script_run_time': 0,
  };
  const lines = Object.entries(preferences).map(
    ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  return ['--no-remote', '--profile', profile];
});
