import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { exportKey, importKey } from 'pq-simd/formats';
import { mlKem768 } from 'pq-simd/ml-kem';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { scratchFolder } from '../support/packed.js';
import { run } from '../support/run.js';
import { kems } from '../support/schemes.js';

const folder = scratchFolder();
let server, browser, page, problems;

beforeAll(async () => {
  run(['npx', 'vite', 'build', 'demo'], { env: { ...process.env, NODE_ENV: 'production' } });
  server = await preview({ root: 'demo', preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchChromium();
});

afterAll(() => Promise.all([browser.close(), server.close()]));

beforeEach(async () => {
  const [address] = server.resolvedUrls.local;
  problems = [];
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url().includes(address) || problems.push(request.url()));
  await page.goto(address);
  await seeText('The secrets match.');
});

afterEach(async () => {
  await page.close();
  expect(problems).toEqual([]);
});

const seeText = (text) => page.getByText(text).first().waitFor();
const button = (name) => page.getByRole('button', { name, exact: true });
const load = (label, file) => page.getByLabel(label).setInputFiles(file);
const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function saveBy(name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return readFileSync(await download.path());
}

async function runBenchmark(scheme) {
  await page.locator('#benchmark-scheme').selectOption(scheme);
  await button('Run').click();
  await seeText(`${scheme} runs here at`);
}

test('every KEM exchanges a secret, which a flipped bit spoils', async () => {
  for (const { name, sizes } of [
    ...kems.map(({ scheme }) => scheme),
    { name: 'X-Wing', sizes: { ciphertext: 1120 } },
  ]) {
    await page.locator('#kem').selectOption(name);
    await seeText('The secrets match.');
    expect(await page.textContent('#ciphertext')).toHaveLength(2 * sizes.ciphertext);
    expect(await page.textContent('#received-secret')).toBe(await page.textContent('#sent-secret'));
    await button('Flip a bit').press('Enter');
    await seeText('The secrets differ. Bit');
    expect(await page.locator('#ciphertext mark').count()).toBe(1);
  }
});

test('text is signed, and saved keys and signatures verify here and elsewhere', async () => {
  await page.getByLabel('Text to sign').fill('<b>héllo</b>');
  await button('Sign').press('Enter');
  await seeText('Read and signed');
  const publicKey = await saveBy('Save public key');
  const privateKey = await saveBy('Save private key');
  const signature = await saveBy('Save signature');
  expect(importKey(publicKey).verify(signature, Buffer.from('<b>héllo</b>'))).toBe(true);

  await button('New key pair').click();
  await button('Verify').click();
  await seeText('The signature is not valid');

  await page.reload();
  await page.getByLabel('Text to sign').fill('<b>héllo</b>');
  await load('Load a key', fileOf('public.pem', publicKey));
  await load('Load a signature', fileOf('message.sig', signature));
  await seeText('public key · from public.pem');
  expect(await button('Sign').isDisabled()).toBe(true);
  await button('Verify').click();
  await seeText('The signature is valid');

  await load('Load a key', fileOf('private.pem', privateKey));
  await seeText('key pair · from private.pem');
  expect(await saveBy('Save public key')).toEqual(publicKey);
});

test('a dropped file is signed, and its name stays text', async () => {
  const name = '<img src=x onerror=alert(1)>.txt';
  const dataTransfer = await page.evaluateHandle((fileName) => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new File(['dropped'], fileName));
    return transfer;
  }, name);
  await page.dispatchEvent('#drop-zone', 'drop', { dataTransfer });
  await seeText(`${name} · 7 bytes`);
  await button('Sign').click();
  await seeText('Read and signed');
  await button('Use text instead').click();
  await page.getByLabel('Text to sign').fill('dropped');
  await button('Verify').click();
  await seeText('The signature is valid');
});

test('signing 1 GB shows progress, and can be cancelled or finished', async () => {
  const path = join(folder, 'large.bin');
  writeFileSync(path, '');
  truncateSync(path, 1e9);
  await load('Choose or drop a file', path);
  await button('Sign').click();
  await expect
    .poll(() => page.getAttribute('#message-progress', 'value'), { timeout: 60_000 })
    .not.toBe('0');
  await button('Cancel').click();
  await seeText('Cancelled.');
  expect(await button('Verify').isDisabled()).toBe(true);
  await button('Sign').click();
  await seeText('Read and signed');
});

test('a wrong file gets a plain sentence, and the key is kept', async () => {
  const kemKey = exportKey(mlKem768.generateKeyPair().publicKey, 'pem');
  const before = await saveBy('Save public key');
  for (const [label, content, sentence] of [
    ['Load a key', kemKey, 'which does not sign'],
    ['Load a key', 'not a key', /PEM/],
    ['Load a signature', 'short', 'not the size of an ML-DSA signature'],
  ]) {
    await load(label, fileOf('wrong.txt', content));
    await page.locator('#sign .error').getByText(sentence).waitFor();
  }
  expect(await saveBy('Save public key')).toEqual(before);
});

test('the benchmark can be cancelled, then runs, charts and saves', async () => {
  await button('Run').click();
  await button('Cancel').click();
  await seeText('Cancelled.');
  await runBenchmark('ML-KEM-768');
  await runBenchmark('ML-DSA-44');
  expect(await page.locator('#benchmark-chart canvas').count()).toBe(1);
  const { suites } = JSON.parse(await saveBy('Save as JSON'));
  for (const scheme of ['ML-KEM-768', 'ML-DSA-44']) {
    const positive = expect.toSatisfy((time) => time > 0);
    expect(suites[scheme].rows.keygen.times).toMatchObject({
      'pq-simd': positive,
      noble: positive,
    });
  }
});

test('the report is charted for both targets, with estimates labelled', async () => {
  await page.getByLabel('Scheme or kernels').selectOption('kernels/keccak');
  await seeText('WebAssembly: measured ns');
  await seeText('Neon: estimated Cortex-A72 cycles');
  for (const chart of ['#wasm-chart', '#neon-chart']) {
    expect(await page.textContent(`${chart} table`)).toMatch(/two lanes[\d,]+/);
  }
});

test('phone and desktop, light and dark, fit and have no serious accessibility finding', async () => {
  await runBenchmark('ML-KEM-512');
  await button('Flip a bit').click();
  await page.evaluate(axe.source);
  for (const width of [360, 1280]) {
    for (const colorScheme of ['light', 'dark']) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      // Preloading would fetch the style sheet, which the page's policy forbids.
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual(
        [],
      );
      await page.screenshot({
        path: `build/screenshots/${width}-${colorScheme}.png`,
        fullPage: true,
      });
    }
  }
});
