import { run } from './everything.js';
import { reportToPage } from './report.js';

reportToPage(run);
