// WebKitGTK has no headless mode, so its own small browser runs under Xvfb. Its WebDriver server is
// no help: about one in twenty of its sessions never starts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { run } from './run.js';

/** Keeps a page on 127.0.0.1 open until `until` settles. The page's server is also its proxy. */
export async function visitInWebKit(url, until) {
  const [program] = /^.*\/MiniBrowser$/m.exec(run(['dpkg', '--listfiles', 'libwebkit2gtk-4.1-0']));
  const options = ['--private', `--proxy=${new URL(url).origin}`, '--ignore-host=127.0.0.1'];
  const browser = spawn('xvfb-run', ['--auto-servernum', program, ...options, url], {
    stdio: 'ignore',
    detached: true,
  });
  try {
    return await until;
  } finally {
    // The whole group: Xvfb and the browser.
    process.kill(-browser.pid);
    await once(browser, 'exit');
  }
}
