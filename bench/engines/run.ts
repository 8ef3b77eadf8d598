import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import type { Effort } from '../../harness/measure.js';
import type { EngineId, EngineReport } from '../../harness/results/report.js';
import { mergeResults, type Results } from '../../harness/results/engine.js';
import { browser } from './browsers.js';
import type { Engine } from './engine.js';
import type { Job, Message } from './job.js';
import { writeScript } from './script.js';
import { jsc, node, NODE, NODE_26 } from './shells.js';

export const ENGINES: Record<EngineId, Engine> = {
  node26: node(NODE_26),
  node: node(NODE),
  chromium: browser('chromium', 'Chromium'),
  firefox: browser('firefox', 'Firefox'),
  jsc,
};

/** Each job has a realm to itself, like a program that uses one family. */
export async function runJobs(
  id: EngineId,
  jobs: readonly Job[],
  effort: Effort,
  onResults: (results: Results) => void,
): Promise<EngineReport> {
  const engine = ENGINES[id];
  const identity = engine.identify();
  const machine = `${cpus()[0]?.model ?? 'an unknown CPU'}, ${cpus().length} cores, ${process.arch}`;
  console.error(`${identity.name} on ${machine}\n`);

  // Inside the checkout, so that Node finds the packages.
  mkdirSync('build/bench', { recursive: true });
  const folder = mkdtempSync(`build/bench/${id}-`);
  const scripts = jobs.map((job, index) => {
    const script = `${folder}/${index}.js`;
    writeScript(script, engine, job, effort);
    return script;
  });
  let all: Results = {};
  await engine.run(scripts, (line) => {
    const message = JSON.parse(line) as Message;
    if ('failure' in message) {
      console.error(message.failure);
      process.exitCode = 1;
    } else {
      all = mergeResults(all, message);
      onResults(message);
    }
  });
  rmSync(folder, { recursive: true });
  const date = new Date().toISOString().slice(0, 10);
  const wasBusy = (loadavg()[0] ?? 0) > cpus().length + 1;
  return { ...identity, machine, date, effort, wasBusy, ...all };
}
