/* global Worker */
import { run } from './everything.js';
import { reportToTest } from './report.js';

reportToTest(run, new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
