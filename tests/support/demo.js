// Builds the demo, serves it from a sub-path, and gives each test a fresh page of it in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { launchChromium } from './browser.js';
import { scratchFolder } from './packed.js';
import { run } from './run.js';

export const buildDemo = (outDir) =>
  run(['npx', 'vite', 'build', 'demo', '--outDir', outDir], {
    env: { ...process.env, NODE_ENV: 'production' },
  });

export const fileOf = (name, content) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

/** A test fails if its page logs an error, or asks for anything outside the demo's folder. */
export function useDemo() {
  const demo = { folder: scratchFolder(), panel };
  let server, browser, problems;

  beforeAll(async () => {
    const outDir = join(demo.folder, 'site');
    buildDemo(outDir);
    server = await preview({
      root: 'demo',
      base: '/some/path/',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
    [demo.address] = server.resolvedUrls.local;
    browser = await launchChromium();
  });

  afterAll(() => Promise.all([browser.close(), server.close()]));

  beforeEach(async () => {
    problems = [];
    const page = (demo.page = await browser.newPage());
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'request',
      (request) => request.url().includes(demo.address) || problems.push(request.url()),
    );
    await page.goto(demo.address);
    await panel('exchange').see('The secrets match.');
  });

  afterEach(async () => {
    await demo.page.close();
    expect(problems).toEqual([]);
  });

  function panel(id) {
    const section = () => demo.page.locator(`#${id}`);
    const button = (name) => section().getByRole('button', { name, exact: true });
    const status = async () => (await section().locator('.status p').allTextContents()).join('');
    /** Waits for the job to end, and gives its verdict. */
    const settled = () => section().locator('progress').waitFor({ state: 'hidden' }).then(status);
    return {
      button,
      status,
      settled,
      find: (selector) => section().locator(selector),
      see: (text) => section().getByText(text).first().waitFor(),
      press: (name) => button(name).click().then(settled),
      choose: (option) => section().locator('select').first().selectOption(option).then(settled),
      type: (text) => section().locator('textarea').fill(text),
      load: (label, file) => section().getByLabel(label).setInputFiles(file).then(settled),
      async drop(heading, { name, buffer }) {
        const dataTransfer = await demo.page.evaluateHandle(
          ([fileName, bytes]) => {
            const transfer = new globalThis.DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], fileName));
            return transfer;
          },
          [name, [...buffer]],
        );
        await section()
          .getByRole('heading', { name: heading })
          .dispatchEvent('drop', { dataTransfer });
        return settled();
      },
      async save(name) {
        const [download] = await Promise.all([
          demo.page.waitForEvent('download'),
          button(name).click(),
        ]);
        return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
      },
    };
  }
  return demo;
}
