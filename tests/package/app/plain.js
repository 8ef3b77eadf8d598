/* global Worker */
// No bundler and no import map. This file is the page's script and its worker too.
import * as schemes from './node_modules/pq-simd/dist/esm/index.js';
import { reportToPage, reportToTest } from './report.js';
import { runSchemes } from './schemes.js';

const run = () => runSchemes(schemes);

if ('document' in globalThis) reportToTest(run, new Worker(import.meta.url, { type: 'module' }));
else reportToPage(run);
