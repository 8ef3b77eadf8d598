import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { NativeResults } from './results.js';

/** What a program of this folder prints: a line of JSON for each row. */
export const parseLines = <Row>(output: string): Row[] =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);

export const formatCount = (value: number): string => Math.round(value).toLocaleString('en');

export function writeResults(file: string, results: NativeResults): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
  console.error(`Wrote ${file}`);
}
