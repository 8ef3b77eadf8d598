import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Starts a program of tests/native/driver/. Named pipes make its calls synchronous, so that the same
 * test code can run on it and on the package.
 */
export function startDriver(command) {
  const folder = mkdtempSync(join(tmpdir(), 'pq-simd-'));
  const pipes = { REQUESTS: join(folder, 'requests'), REPLIES: join(folder, 'replies') };
  execFileSync('mkfifo', Object.values(pipes));
  spawn('sh', ['-c', 'exec "$@" <"$REQUESTS" >"$REPLIES"', 'sh', ...command], {
    env: { ...process.env, ...pipes },
    stdio: 'inherit',
  });
  const requests = openSync(pipes.REQUESTS, 'w');
  const replies = openSync(pipes.REPLIES, 'r');
  rmSync(folder, { recursive: true });

  function read(length) {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      const count = readSync(replies, bytes, filled, length - filled);
      if (count === 0) throw new Error(`${command.join(' ')} stopped; see its output above.`);
      filled += count;
    }
    return bytes;
  }

  return {
    /** Sends text and byte fields, and returns that many fields of the reply. */
    call(fields, replyCount) {
      const framed = fields
        .map((field) => Buffer.from(field))
        .flatMap((field) => [new Uint8Array(Uint32Array.of(field.length).buffer), field]);
      writeFileSync(requests, Buffer.concat(framed));
      return Array.from({ length: replyCount }, () => read(toNumber(read(4))));
    },
    stop() {
      closeSync(requests);
      closeSync(replies);
    },
  };
}

export const toNumber = (field) => new Uint32Array(field.buffer)[0];
