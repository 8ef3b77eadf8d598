import { run } from './everything.js';

export default {
  async test() {
    console.log(await run());
  },
};
