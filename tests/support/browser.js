import { chromium } from 'playwright-core';
import { run } from './run.js';

/** Starts the Chromium that CHROMIUM names, or the one on PATH. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? run(['sh', '-c', 'command -v chromium']).trim();
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
