// Just enough of the SSH transport (RFC 4253) for one key exchange and one encrypted packet.
import crypto from 'node:crypto';
import { once } from 'node:events';

export const KEX = 'sntrup761x25519-sha512@openssh.com';
export const MESSAGE = {
  serviceRequest: 5,
  serviceAccept: 6,
  kexInit: 20,
  newKeys: 21,
  init: 30,
  reply: 31,
};
const BLOCK = 16;

const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

/** Each part, behind its length. */
export const strings = (...parts) =>
  Buffer.concat(parts.flatMap((part) => [uint32(Buffer.byteLength(part)), Buffer.from(part)]));

export function parseStrings(bytes) {
  if (bytes.length === 0) return [];
  const end = 4 + bytes.readUInt32BE();
  return [bytes.subarray(4, end), ...parseStrings(bytes.subarray(end))];
}

export const sha512 = (...parts) => crypto.hash('sha512', Buffer.concat(parts), 'buffer');

export class Transport {
  #socket;
  #role;
  /** Both version lines and both KEXINIT payloads, the client's first. */
  #transcript;
  #keys;

  constructor(socket, role) {
    this.#socket = socket;
    this.#role = role;
  }

  async #read(length) {
    for (;;) {
      const bytes = this.#socket.read(length);
      if (bytes?.length === length) return bytes;
      if (bytes || this.#socket.readableEnded) throw new Error('OpenSSH hung up.');
      await once(this.#socket, 'readable');
    }
  }

  // Each direction encrypts only one packet, so its nonce never advances.
  send(type, body = Buffer.alloc(0)) {
    const keys = this.#keys?.sending;
    const padding = 2 * BLOCK - ((body.length + (keys ? 2 : 6)) % BLOCK);
    const packet = Buffer.concat([Buffer.of(padding, type), body, Buffer.alloc(padding)]);
    const length = uint32(packet.length);
    const cipher = keys && crypto.createCipheriv('aes-256-gcm', ...keys).setAAD(length);
    const sealed = cipher ? [cipher.update(packet), cipher.final(), cipher.getAuthTag()] : [packet];
    this.#socket.write(Buffer.concat([length, ...sealed]));
  }

  async receive(type) {
    const length = await this.#read(4);
    let packet = await this.#read(length.readUInt32BE());
    if (this.#keys) {
      const decipher = crypto.createDecipheriv('aes-256-gcm', ...this.#keys.receiving);
      decipher.setAAD(length).setAuthTag(await this.#read(BLOCK));
      packet = Buffer.concat([decipher.update(packet), decipher.final()]);
    }
    if (packet[1] !== type) throw new Error(`Expected message ${type}, but got ${packet[1]}.`);
    return packet.subarray(2, -packet[0]);
  }

  /** Swaps versions and algorithm lists. */
  async greet() {
    const version = 'SSH-2.0-pq_simd_test';
    this.#socket.write(`${version}\r\n`);
    let line = '';
    while (!line.endsWith('\r\n')) line += await this.#read(1);

    const bothWays = ['aes256-gcm@openssh.com', 'hmac-sha2-256', 'none', ''];
    const lists = strings(KEX, 'ssh-ed25519', ...bothWays.flatMap((name) => [name, name]));
    const ours = Buffer.concat([crypto.randomBytes(16), lists, Buffer.alloc(5)]);
    this.send(MESSAGE.kexInit, ours);
    const offers = [ours, await this.receive(MESSAGE.kexInit)];
    this.#transcript = [
      ...this.#clientFirst([version, line.slice(0, -2)]),
      ...this.#clientFirst(offers).map((body) => Buffer.concat([Buffer.of(MESSAGE.kexInit), body])),
    ];
  }

  #clientFirst([ours, theirs]) {
    return this.#role === 'client' ? [ours, theirs] : [theirs, ours];
  }

  exchangeHash({ hostKey, clientShare, serverShare, secret }) {
    return sha512(strings(...this.#transcript, hostKey, clientShare, serverShare, secret));
  }

  async switchKeys(secret, hash) {
    this.send(MESSAGE.newKeys);
    await this.receive(MESSAGE.newKeys);
    const derive = (letter, length) =>
      sha512(strings(secret), hash, Buffer.from(letter), hash).subarray(0, length);
    const [sending, receiving] = this.#clientFirst([
      [derive('C', 32), derive('A', 12)],
      [derive('D', 32), derive('B', 12)],
    ]);
    this.#keys = { sending, receiving };
  }
}
