import { defineConfig } from 'vite';
import { manual } from './manual.js';

export default defineConfig({
  base: './',
  plugins: [manual],
  build: { target: 'es2022', modulePreload: false, chunkSizeWarningLimit: 1500 },
  worker: { format: 'es' },
  // An isolated page gets a finer clock. The demo works without these headers too.
  preview: {
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
});
