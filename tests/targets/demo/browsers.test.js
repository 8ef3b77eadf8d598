// Playwright cannot drive Debian's Firefox and WebKit, so a script in the page does.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildDemo } from '../../support/demo.js';
import { scratchFolder } from '../../support/packed.js';
import { outcomeOfPage } from '../../support/site.js';

const folder = scratchFolder();

beforeAll(() => {
  buildDemo(join(folder, 'some/path'));
  copyFileSync(new URL('drive.js', import.meta.url), join(folder, 'drive.js'));
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><body><script type="module" src="drive.js"></script>',
  );
});

test.for(['firefox', 'webkit'])('the main path works in %s', async (browser) => {
  const { errors, verdicts } = await outcomeOfPage(browser, folder, 'index.html');
  expect(errors).toEqual([]);
  expect(verdicts).toMatchObject({
    'exchange-again': 'The secrets match.',
    'encrypt-message': expect.stringMatching(/^Encrypted with age/),
    'decrypt-message': expect.stringMatching(/^Decrypted/),
    'verify-message': expect.stringMatching(/^The signature is valid/),
    'run-benchmark': expect.stringMatching(/^ML-KEM-768 runs here at/),
    chart: expect.stringMatching(/WebCrypto [\d.,]+ µs|WebCrypto lacks this scheme/),
    race: expect.stringMatching(/^All 5 strategies agree/),
    targets: 'Measured on x86-64',
  });
});
