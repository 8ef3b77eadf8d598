import type { Engine } from './engine.js';
import { PROGRAMS, visit, type Browser } from './launch.js';
import { servePages } from './pages.js';
import { outputOf } from './shells.js';

export const browser = (id: Browser, name: string): Engine => ({
  loadsPackages: false,
  identify() {
    const [version = ''] = /\d[\d.]+/.exec(outputOf([PROGRAMS[id], '--version'])) ?? [];
    return { name: `${name} ${parseInt(version)}`, version };
  },
  async run(scripts, onLine) {
    const pages = await servePages(scripts, onLine);
    try {
      await visit(id, pages.url, pages.finished);
    } finally {
      pages.close();
    }
  },
});
