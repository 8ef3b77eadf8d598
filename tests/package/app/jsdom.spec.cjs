/* global test, expect */
const { isPqSimdError, mlDsa65, mlKem768, xWing } = require('pq-simd');
const { exportKey, importKey } = require('pq-simd/formats');

test('an exchange, with a key from PEM', () => {
  const { publicKey, privateKey } = mlKem768.generateKeyPair();
  const { ciphertext, sharedSecret } = importKey(exportKey(publicKey, 'pem')).encapsulate();
  expect(privateKey.decapsulate(Buffer.from(ciphertext))).toEqual(sharedSecret);
});

test('a signature', () => {
  const { publicKey, privateKey } = mlDsa65.generateKeyPair();
  const message = Buffer.from('hello');
  expect(publicKey.verify(privateKey.sign(message), message)).toBe(true);
});

test('X-Wing says that jsdom has no WebCrypto', async () => {
  const error = await xWing.generateKeyPair().catch((reason) => reason);
  expect([isPqSimdError(error), error.code]).toEqual([true, 'NO_WEBCRYPTO']);
});
