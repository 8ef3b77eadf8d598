// Imports nothing, so that it also runs where there is no bundler.

export const message = Uint8Array.of(1, 2, 3);

export function same(what, a, b) {
  if (a.length === 0 || String(a) !== String(b)) throw new Error(`${what} differs`);
}

export async function runSchemes({ mlKem768, mlDsa65, xWing }) {
  for (const kem of [mlKem768, xWing]) {
    const { publicKey, privateKey } = await kem.generateKeyPair();
    const sent = await (await kem.importPublicKey(publicKey.toBytes())).encapsulate();
    same(
      `The ${kem.name} secret`,
      await privateKey.decapsulate(sent.ciphertext),
      sent.sharedSecret,
    );
  }

  // An answer from noble, for the runtime's X25519. The flipped bit is one that it must ignore.
  const random = (length) => new Uint8Array(length).fill(7);
  const pair = await xWing.generateKeyPair({ random });
  const { ciphertext } = await pair.publicKey.encapsulate({ random });
  ciphertext[ciphertext.length - 1] ^= 128;
  same(
    'The known secret',
    (await pair.privateKey.decapsulate(ciphertext)).slice(0, 6),
    [209, 217, 17, 52, 76, 94],
  );

  const { publicKey, privateKey } = mlDsa65.generateKeyPair();
  const signature = privateKey.sign(message);
  const verdicts = [message, message.subarray(1)].map((each) => publicKey.verify(signature, each));
  same('The verdict', verdicts, [true, false]);
  return 'schemes';
}
