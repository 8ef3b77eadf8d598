import { run } from './everything.js';

console.log(await run());
