// Modules as trees of the text format: a node is an array, with its operator first.
import binaryen from 'binaryen';

export function disassemble(bytes) {
  const module = binaryen.readBinary(bytes);
  const open = [[]];
  for (const [token] of module.emitText().matchAll(/"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open.at(-2).push(open.pop());
    else open.at(-1).push(token);
  }
  module.dispose();
  return open[0][0];
}

export function assemble(text) {
  const module = binaryen.parseText(text);
  module.setFeatures(binaryen.Features.All);
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

export const print = (node) => (Array.isArray(node) ? `(${node.map(print).join(' ')})` : node);

export const findAll = (node, operator) =>
  node.filter((child) => Array.isArray(child) && child[0] === operator);

export const find = (node, operator) => findAll(node, operator)[0];

const DECLARATIONS = new Set(['param', 'result', 'local', 'type']);

/** The expressions below a node. */
export const operandsOf = (node) =>
  node.filter((child) => Array.isArray(child) && !DECLARATIONS.has(child[0]));

/** Its labels, names, offsets and lanes. */
export const immediatesOf = (node) => node.slice(1).filter((child) => !Array.isArray(child));

/** The name that the module has inside for one of its exports. */
export const exportedAs = (module, name) =>
  findAll(module, 'export').find((node) => node[1] === `"${name}"`)[2][1];
