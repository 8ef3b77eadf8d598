// Every byte of a private key counts as secret, except a copy of the public key and what is listed
// here, by subpath: spans [start, end], where a negative position counts from the end.
const PUBLIC_SPANS = {
  'ml-kem': [[-64, -32]], // H(ek)
};

export function publicSpansOf({ subpath }, privateKey, publicKey) {
  const start = Buffer.from(privateKey).indexOf(publicKey);
  const copy = start < 0 ? [] : [[start, start + publicKey.length]];
  return [...copy, ...(PUBLIC_SPANS[subpath] ?? [])];
}
