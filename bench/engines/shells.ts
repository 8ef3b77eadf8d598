// The engines that are command-line programs.
import { buildSync } from 'esbuild';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Engine } from './engine.js';

export type Command = readonly [program: string, ...options: string[]];

export const NODE: Command = [process.execPath];
export const NODE_26: Command = ['scripts/emscripten.sh', 'node'];

export const outputOf = ([program, ...options]: Command): string =>
  execFileSync(program, options, { encoding: 'utf8', stdio: 'pipe' });

async function runEach(
  [program, ...options]: Command,
  scripts: readonly string[],
  onLine: (line: string) => void,
): Promise<void> {
  for (const script of scripts) {
    const child = spawn(program, [...options, script], { stdio: ['ignore', 'pipe', 'inherit'] });
    createInterface(child.stdout).on('line', onLine);
    const [status] = (await once(child, 'close')) as [number | null];
    if (status !== 0) throw new Error(`${program} failed on ${script}.`);
  }
}

export const node = (command: Command): Engine => ({
  loadsPackages: true,
  identify() {
    const version = outputOf([...command, '--print', 'process.versions.node']).trim();
    return { name: `Node ${parseInt(version)}`, version };
  },
  run: (scripts, onLine) =>
    runEach([...command, '--disable-warning=ExperimentalWarning'], scripts, onLine),
});

export const jsc: Engine = {
  loadsPackages: false,
  identify() {
    // jsc cannot tell its version, but the Debian package that holds it can.
    const listing = outputOf(['dpkg-query', '--show', 'libjavascriptcoregtk-*-bin']);
    return {
      name: 'JavaScriptCore',
      version: `WebKitGTK ${/\t([\d.]+)/.exec(listing)?.[1] ?? ''}`,
    };
  },
  run(scripts, onLine) {
    const outfile = 'build/bench/jsc-globals.js';
    buildSync({ entryPoints: ['bench/engines/jsc-globals.ts'], bundle: true, outfile });
    return runEach(['jsc', outfile, '-m'], scripts, onLine);
  },
};
