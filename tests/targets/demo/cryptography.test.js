import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Decrypter } from 'age-encryption';
import { falcon512Padded, mlKem768, open } from 'pq-simd';
import { ageIdentity } from 'pq-simd/age';
import { exportKey, importKey } from 'pq-simd/formats';
import { describe, expect, test } from 'vitest';
import { fileOf, useDemo } from '../../support/demo.js';
import { kems } from '../../support/schemes.js';

const demo = useDemo();
const [exchange, encrypt, sign] = ['exchange', 'encrypt', 'sign'].map(demo.panel);

function largeFile(bytes) {
  const path = join(demo.folder, `${bytes}.bin`);
  writeFileSync(path, '');
  truncateSync(path, bytes);
  return path;
}

const someProgress = (panel) => panel.find('progress[value]:not([value="0"])').waitFor();

describe('Exchange', () => {
  test('every KEM exchanges a secret, which a flipped bit spoils', async () => {
    for (const { name, sizes } of [
      ...kems.map(({ scheme }) => scheme),
      { name: 'X-Wing', sizes: { ciphertext: 1120 } },
    ]) {
      expect(await exchange.choose(name)).toBe('The secrets match.');
      expect(await demo.page.textContent('#ciphertext')).toHaveLength(2 * sizes.ciphertext);
      expect(await demo.page.textContent('#received-secret')).toBe(
        await demo.page.textContent('#sent-secret'),
      );
      expect(await exchange.press('Flip a bit')).toMatch('The secrets differ. Bit');
      expect(await exchange.find('#ciphertext mark').count()).toBe(1);
    }
  });

  test('after Back, the cards are those of the scheme that is named', async () => {
    await exchange.choose('Saber');
    await demo.page.goto(`${demo.address}manual/README.html`);
    await demo.page.goBack();
    await exchange.see('The secrets match.');
    const bytes = { 'X-Wing': 1120, Saber: 1088 }[await demo.page.inputValue('#kem')];
    expect(await demo.page.textContent('#ciphertext')).toHaveLength(2 * bytes);
  });

  test('a failure leaves no earlier result', async () => {
    await demo.page.evaluate(
      'crypto.getRandomValues = () => { throw new Error("No randomness."); }; 0',
    );
    expect(await exchange.choose('Saber')).toMatch(/random/i);
    expect(await exchange.find('pre, dd').allTextContents()).toEqual(['', '', '', '']);
  });
});

describe('Encrypt', () => {
  test('text is sealed and opened, here and elsewhere, unless a byte or the key changes', async () => {
    await encrypt.type('<b>héllo</b>');
    await encrypt.press('Encrypt');
    expect(await encrypt.press('Decrypt')).toMatch('Decrypted');
    expect(await demo.page.textContent('#decrypted')).toBe('<b>héllo</b>');
    const key = importKey((await encrypt.save('Save private key')).buffer);
    const sealed = await encrypt.save('Save ciphertext');
    expect(Buffer.from(open(key, sealed.buffer)).toString()).toBe('<b>héllo</b>');

    await encrypt.press('Change a byte');
    expect(await demo.page.textContent('#decrypted')).toBe('');
    expect(await encrypt.press('Decrypt')).toMatch('Refused');
    await encrypt.press('Change a byte');
    expect(await encrypt.press('Decrypt')).toMatch('Decrypted');
    await encrypt.press('New key pair');
    expect(await encrypt.press('Decrypt')).toMatch('Refused');
  });

  test.for([0, 5_000_000])(
    'a file of %i bytes is an age file, which opens in a later visit',
    async (size) => {
      const content = Buffer.alloc(size, 'abc');
      await encrypt.load('Choose a file', fileOf('notes.bin', content));
      await encrypt.press('Encrypt');
      const [key, file] = [
        await encrypt.save('Save private key'),
        await encrypt.save('Save ciphertext'),
      ];
      const decrypter = new Decrypter();
      decrypter.addIdentity(ageIdentity(importKey(key.buffer)));
      expect(content.equals(await decrypter.decrypt(file.buffer))).toBe(true);

      await demo.page.reload();
      await encrypt.drop('1. Key', key);
      await encrypt.load('Load a ciphertext', file);
      await encrypt.press('Decrypt');
      const plain = await encrypt.save('Save decrypted file');
      expect([plain.name, content.equals(plain.buffer)]).toEqual(['notes.bin', true]);
      await encrypt.press('Change a byte');
      expect(await encrypt.press('Decrypt')).toMatch('Refused: notes.bin.age');
      expect(await encrypt.button('Save decrypted file').isDisabled()).toBe(true);
    },
  );

  test('a large file shows progress, and can be cancelled', async () => {
    await encrypt.load('Choose a file', largeFile(1e9));
    await encrypt.button('Encrypt').click();
    await someProgress(encrypt);
    expect(await encrypt.press('Cancel')).toBe('Cancelled.');
    expect(await encrypt.button('Decrypt').isDisabled()).toBe(true);
  });
});

describe('Sign', () => {
  test.for(['ML-DSA-87', 'Falcon-512', falcon512Padded.name, 'SLH-DSA-SHAKE-128f'])(
    'the chosen scheme signs, and its files verify in a later visit: %s',
    async (scheme) => {
      await sign.choose(scheme);
      expect(await sign.press('Sign')).toMatch(`signed with ${scheme} in`);
      const files = [];
      for (const name of ['public key', 'private key', 'signature'])
        files.push(await sign.save(`Save ${name}`));

      await demo.page.reload();
      await sign.drop('1. Key', files[0]);
      await sign.drop('3. Signature', files[2]);
      expect(await demo.page.inputValue('#signature-scheme')).toBe(scheme);
      expect(await sign.button('Sign').isDisabled()).toBe(true);
      expect(await sign.press('Verify')).toMatch('The signature is valid');
      await sign.type('Retreat.');
      expect(await sign.status()).toBe('');
      expect(await sign.press('Verify')).toMatch('not valid');

      await sign.load('Load a key', files[1]);
      expect(await sign.save('Save public key')).toEqual(files[0]);
    },
  );

  test('loading a public key keeps the unsaved private key', async () => {
    const before = await sign.save('Save private key');
    await sign.load('Load a key', await sign.save('Save public key'));
    await sign.find('#sign-keys').selectOption({ index: 0 });
    expect(await sign.save('Save private key')).toEqual(before);
  });

  test('a signature keeps the name of the file that it signs, and names stay text', async () => {
    await sign.drop('2. Message', fileOf('first.txt', 'one'));
    await sign.press('Sign');
    await sign.drop('2. Message', fileOf('<img src=x onerror=alert(1)>.txt', 'two'));
    await sign.see('<img src=x onerror=alert(1)>.txt · 3 bytes');
    await sign.see('for first.txt, before the message changed');
    const { name, buffer } = await sign.save('Save signature');
    expect(name).toBe('first.txt.sig');
    expect(
      importKey((await sign.save('Save public key')).buffer).verify(buffer, Buffer.from('one')),
    ).toBe(true);
  });

  test('1 GB shows progress, and can be cancelled, or started again while it runs', async () => {
    await sign.load('Choose a file', largeFile(1e9));
    await sign.button('Sign').click();
    await someProgress(sign);
    expect(await sign.press('Cancel')).toBe('Cancelled.');
    for (let round = 0; round < 2; round++) {
      await sign.button('Sign').click();
      await someProgress(sign);
      expect(await sign.status()).toBe('Signing…');
    }
    expect(await sign.settled()).toMatch('Read and signed');
    await sign.choose('SLH-DSA-SHA2-128f');
    expect(await sign.press('Sign')).toMatch('is over 100 MB');
  });

  test('a wrong file is named, the last verdict goes, and the key stays', async () => {
    const before = await sign.save('Save public key');
    await sign.press('Sign');
    for (const [label, content, sentence] of [
      [
        'Load a key',
        exportKey(mlKem768.generateKeyPair().publicKey, 'pem'),
        'holds a key for ML-KEM-768',
      ],
      ['Load a key', 'not a key', 'does not hold one key'],
      ['Load a key', Buffer.alloc(3_000_000), 'has 3,000,000 bytes'],
      ['Load a signature', 'short', 'has 5 bytes'],
    ]) {
      expect(await sign.press('Verify')).toMatch('is valid');
      expect(await sign.load(label, fileOf('wrong.txt', content))).toMatch(
        new RegExp(`^wrong.txt ${sentence}.*\\. Load a`),
      );
    }
    expect(await sign.save('Save public key')).toEqual(before);
  });
});
