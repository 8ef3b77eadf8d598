import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The chart library loads only when a chart is drawn.
  build: { target: 'es2022', modulePreload: false, chunkSizeWarningLimit: 700 },
  worker: { format: 'es' },
  // An isolated page gets a finer clock. The demo works without these headers too.
  preview: {
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
});
