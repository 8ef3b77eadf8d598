import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { table } from '../table.js';
import { estimateProgram } from './model/program.js';

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { profile: { type: 'boolean' }, whole: { type: 'boolean' } },
});

execFileSync('cmake', ['--preset', 'neon'], { encoding: 'utf8', stdio: 'pipe' });
execFileSync('cmake', ['--build', 'build/neon', '--target', 'benchmark'], {
  encoding: 'utf8',
  stdio: 'pipe',
});

const count = (value: number): string => value.toLocaleString('en');
for await (const rows of estimateProgram(
  'build/neon/bench/native/benchmark',
  filters,
  options.whole,
)) {
  const lines = rows.flatMap(({ row, cycles, instructions, profile }) => [
    [row, count(cycles), count(instructions)],
    ...(options.profile ? profile : [])
      .filter(([, part]) => part >= cycles / 200)
      .map(([symbol, part]) => [`  ${symbol}`, count(part)]),
  ]);
  console.log(
    `${table([[rows[0]?.group ?? '', 'A72 cycles, estimated', 'instructions'], ...lines])}\n`,
  );
}
