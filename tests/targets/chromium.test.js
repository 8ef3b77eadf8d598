import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { describeDigests } from '../support/digest-suite.js';
import { schemes } from '../support/schemes.js';

let browser, page;

beforeAll(async () => {
  const exports = schemes.flatMap(({ exportName, subpath, kind }) => [
    `export { ${exportName} } from 'pq-simd/${subpath}';`,
    `export * as ${kind} from './tests/support/digests/${kind}.js';`,
  ]);
  browser = await launchChromium();
  page = await browser.newPage();
  await page.addScriptTag({
    content: bundle([...new Set(exports)].join('\n'), { format: 'iife', globalName: 'suite' }),
  });
});

afterAll(() => browser.close());

describeDigests('Chromium', 10_000, (entry, ...request) =>
  page.evaluate(
    ([data, procedure, ...parameters]) => {
      const { suite } = globalThis;
      return suite[data.kind][procedure](
        { ...data, scheme: suite[data.exportName] },
        ...parameters,
      );
    },
    [{ ...entry, scheme: undefined }, ...request],
  ),
);
