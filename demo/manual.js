// Builds the manual into the demo: the README, and every file that its links lead to.
import { readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const fileAt = (path) => new URL(`../${path}`, import.meta.url);
const asPage = (path) => path.replace(/\.md(?=#|$)/, '.html');

/** Calls `onLink` with the path of each file that the page links to. */
function render(path, onLink) {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (!token.href || /^(#|\w+:)/.test(token.href)) return;
      onLink(posix.join(posix.dirname(path), token.href.split('#')[0]));
      token.href = asPage(token.href);
    },
  });
  const top = posix.relative(posix.dirname(path), '.') || '.';
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark"><title>pq-simd manual</title>
    <link rel="icon" href="${top}/../icon.svg"><link rel="stylesheet" href="${top}/style.css">
    <nav><a href="${top}/../index.html">Demo</a> <a href="${top}/README.html">Manual</a></nav>
    <main>${marked.parse(readFileSync(fileAt(path), 'utf8'))}</main>`;
}

export const manual = {
  name: 'manual',
  generateBundle() {
    const emit = (path, source) =>
      this.emitFile({ type: 'asset', fileName: `manual/${path}`, source });
    const paths = new Set(['README.md']);
    for (const path of paths) {
      if (path.endsWith('.md'))
        emit(
          asPage(path),
          render(path, (linked) => paths.add(linked)),
        );
      else if (statSync(fileAt(path)).isFile()) emit(path, readFileSync(fileAt(path)));
    }
    const styles = ['page', 'manual'].map((name) =>
      readFileSync(fileAt(`demo/src/styles/${name}.css`)),
    );
    emit('style.css', styles.join(''));
  },
};
