import { defineConfig } from 'vitest/config';

const project = (name, folders) => ({
  extends: true,
  test: { name, include: folders.map((folder) => `tests/${folder}/**/*.test.js`) },
});

export default defineConfig({
  test: {
    testTimeout: process.env.PQ_SIMD_LONG ? 0 : 300_000,
    hookTimeout: 600_000,
    maxWorkers: '100%',
    // Node loads the built package itself, as it does for users.
    server: { deps: { external: [/\/dist\/(esm|cjs)\//] } },
    projects: [
      // Needs only Node.
      project('node', ['api', 'vectors', 'peers', 'docs']),
      // These need what .ci/install sets up.
      project('targets', ['targets']),
      project('package', ['package']),
      project('safety', ['safety']),
    ],
  },
});
