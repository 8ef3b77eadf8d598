// Writes every generated C table.
import { readdirSync, writeFileSync } from 'node:fs';
import type { GeneratedFiles } from './tables/c-source.js';

for (const name of readdirSync('scripts/tables/outputs')) {
  const generator = (await import(`./tables/outputs/${name}`)) as { default: GeneratedFiles };
  const banner = `// Generated from scripts/tables/outputs/${name} by \`npm run build:tables\`.\n`;
  for (const [path, text] of Object.entries(generator.default)) {
    writeFileSync(path, `${banner}// clang-format off\n${text}`);
  }
}
