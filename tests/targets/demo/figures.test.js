import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { rings } from 'pq-simd/rings';
import { describe, expect, test } from 'vitest';
import { fileOf, useDemo } from '../../support/demo.js';

const demo = useDemo();
const [benchmark, multipliers, targets] = ['benchmark', 'multipliers', 'targets'].map(demo.panel);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

describe('Benchmark', () => {
  test.for([
    ['ML-KEM-768', 'ML-KEM-768', ['noble'], 'WebCrypto'],
    ['ML-DSA-44', 'ML-DSA-44', ['noble'], 'WebCrypto'],
    ['X-Wing', 'MLKEM768-X25519', ['libsodium', 'noble'], 'WebCrypto'],
    ['seal, X-Wing', 'MLKEM768-X25519', ['hpke on noble'], 'hpke on WebCrypto'],
  ])(
    '%s is timed beside WebCrypto, wherever the browser has it',
    async ([name, algorithm, peers, platform]) => {
      const hasScheme = await demo.page.evaluate(
        `SubtleCrypto.supports?.('importKey', '${algorithm}') === true`,
      );
      await benchmark.choose(name);
      expect(await benchmark.press('Run')).toMatch(`${name} runs here at`);
      const { suites, versions } = JSON.parse((await benchmark.save('Save as JSON')).buffer);
      expect(versions).toMatchObject({
        'pq-simd': version,
        '@noble/post-quantum': expect.stringMatching(/^\d/),
      });
      const chart = await benchmark.find('.card').textContent();
      for (const library of ['pq-simd', ...peers, ...(hasScheme ? [platform] : [])]) {
        for (const { times } of Object.values(suites[name].rows))
          expect(times[library]).toBeGreaterThan(0);
        expect(chart).toContain(library);
      }
      expect(chart.includes('WebCrypto lacks this scheme')).toBe(!hasScheme);
      expect(chart.includes('cannot hold a key')).toBe(['ML-DSA-44', 'X-Wing'].includes(name));

      await benchmark.choose('ML-KEM-512');
      expect([await benchmark.status(), await benchmark.find('.card').count()]).toEqual(['', 0]);
    },
  );

  test('a run that replaces another is shown as running, until it is cancelled', async () => {
    await benchmark.button('Run').click();
    await benchmark.button('Run').click();
    await benchmark.find('progress[value]').waitFor();
    expect(await benchmark.status()).toBe('Timing ML-KEM-768…');
    expect(await benchmark.press('Cancel')).toBe('Cancelled.');
  });

  test('a failed run says so', async () => {
    await demo.page.evaluate(
      'Worker.prototype.postMessage = () => { throw new Error("No worker."); }; 0',
    );
    expect(await benchmark.press('Run')).toBe('No worker.');
  });
});

test('a panel that is still loading offers no Cancel, which would leave it empty', async () => {
  const requested = new Promise((resolve) => demo.page.route(/\/report-[^/]+\.js$/, resolve));
  await demo.page.reload();
  const route = await requested;
  expect(await targets.status()).toBe('Loading the report…');
  expect(await targets.button('Cancel').isVisible()).toBe(false);
  await route.continue();
  await targets.see('Measured on x86-64');
});

test('Multipliers races every ring that has rivals, and names winners and papers', async () => {
  await multipliers.settled();
  for (const { name, strategies } of rings.filter((ring) => ring.strategies.length > 1)) {
    await multipliers.choose(name);
    expect(await multipliers.find('li').count()).toBe(0);
    const [, winner] = /agree on 64 products. The winner here is (.+?)\. /.exec(
      await multipliers.press('Race'),
    );
    const lines = await multipliers.find('li').allTextContents();
    expect(lines).toHaveLength(strategies.length);
    expect(lines[0].startsWith(winner)).toBe(true);
    const ours = lines.filter((line) => line.includes('none of the papers'));
    for (const line of ours)
      expect(line).toMatch(/^(Toeplitz on cosets|floating-point|schoolbook)/);
    if (name === 'Saber') expect(lines.join()).toMatch('Toom-4 (ships) Nguyen and Gaj');
  }
});

test('Native against WASM has a row for each operation, with estimates apart', async () => {
  await targets.settled();
  const keygen = targets.find('.card').first();
  expect(await keygen.locator('h3, figcaption').allTextContents()).toEqual([
    'keygen',
    'Measured on x86-64',
    'Estimated for Cortex-A72',
    'Estimated for Neoverse V2',
  ]);
  const [measured, estimated] = await keygen.locator('figure').all();
  expect(await measured.textContent()).toMatch(/WebAssembly [\d.]+ µs.*Native.*mlkem-native/);
  expect(await measured.locator('.estimate').count()).toBe(0);
  expect(await estimated.locator('.bar:not(.estimate)').count()).toBe(0);

  for (const name of await targets.find('option').allTextContents()) {
    expect(name).not.toMatch(/[/_]/);
    await targets.choose(name);
    expect(await targets.find('.card .wasm').count(), name).toBeGreaterThan(0);
  }
});

test('every link to the manual leads to a page of it', async () => {
  const links = await demo.page
    .locator('a[href*=manual]')
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links.length).toBeGreaterThan(2);
  for (const link of links) {
    await demo.page.goto(link);
    expect(await demo.page.title()).toBe('pq-simd manual');
    expect(await demo.page.locator('h1').count()).toBe(1);
  }
});

test('on a phone, an error appears in view', async () => {
  await demo.page.setViewportSize({ width: 360, height: 640 });
  const sign = demo.panel('sign');
  await sign
    .button('New key pair')
    .evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await sign.load('Load a key', fileOf('wrong.txt', 'no key'));
  const { y, height } = await sign.find('.error').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThanOrEqual(641);
});

test('phone and desktop, light and dark, fit and have no serious accessibility finding', async () => {
  const { page } = demo;
  await demo.panel('exchange').press('Flip a bit');
  for (const action of ['Encrypt', 'Decrypt']) await demo.panel('encrypt').press(action);
  for (const action of ['Sign', 'Verify']) await demo.panel('sign').press(action);
  await benchmark.choose('X-Wing');
  await benchmark.press('Run');
  await multipliers.press('Race');
  await targets.choose('sntrup761');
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
