// The deepest that a module's stack can get, over every path through its code.
import { find, findAll, immediatesOf, operandsOf } from './text.js';

/**
 * Follows the stack pointer through a function. A state maps it, and the locals that copy it, to
 * their offsets from its value at entry. Unreachable code has no state.
 */
function analyse(func, stackPointer) {
  const frame = { bytes: 0, calls: [] };
  const statesAtLabels = new Map();
  let state = new Map([[stackPointer, 0]]);

  function offsetOf(node) {
    const [operator, name] = node;
    if (!state) return undefined;
    if (operator === 'if') {
      const [test, ...arms] = operandsOf(node);
      offsetOf(test);
      const before = state;
      const after = [0, 1].map((index) => {
        state = before && new Map(before);
        if (arms[index]) offsetOf(arms[index]);
        return state;
      });
      state = after[0] ?? after[1];
      return undefined;
    }
    const operands = operandsOf(node);
    const offsets = operands.map(offsetOf);
    if (operator === 'block') state ??= statesAtLabels.get(name);
    if (!state) return undefined;

    if (/^br/.test(operator)) {
      for (const label of immediatesOf(node)) statesAtLabels.set(label, new Map(state));
    }
    if (/^(br|br_table|return|unreachable)$/.test(operator)) state = undefined;
    if (/^call/.test(operator)) frame.calls.push({ node, depth: -state.get(stackPointer) });
    if (/\.get$/.test(operator)) return state.get(name);
    if (operator === 'global.set' && offsets[0] === undefined) frame.bytes = Infinity;
    if (/\.(set|tee)$/.test(operator)) return state.set(name, offsets[0]).get(name);
    if (!/^i32\.(add|sub|and)$/.test(operator) || offsets[0] === undefined) return undefined;
    if (operands[1][0] !== 'i32.const') return undefined;

    // An AND aligns a frame, which lowers it by less than the alignment.
    const constant = Number(operands[1][1]);
    const offset = offsets[0] + (operator === 'i32.sub' ? -constant : constant);
    // Only a fresh read of the stack pointer opens a frame.
    if (operands[0][0] === 'global.get') frame.bytes = Math.max(frame.bytes, -offset);
    return offset;
  }

  offsetOf(['block', ...operandsOf(func)]);
  return frame;
}

const typeOf = (func) =>
  `${findAll(func, 'param').flatMap((node) => node.filter((word) => /^[ifv]\d/.test(word)))} ${find(func, 'result')}`;

/**
 * An indirect call may reach any function of its type in the table that is not running already:
 * the library has no recursion.
 */
export function worstStackBytes(module) {
  const stackPointer = findAll(module, 'global').find((global) => find(global, 'mut'))[1];
  const functions = new Map(findAll(module, 'func').map((func) => [func[1], func]));
  const frames = new Map([...functions].map(([name, func]) => [name, analyse(func, stackPointer)]));
  const types = new Map(findAll(module, 'type').map(([, name, func]) => [name, typeOf(func)]));
  const table = immediatesOf(find(module, 'elem')).slice(1);

  const calleesOf = (node) =>
    node[0] === 'call'
      ? [node[1]]
      : table.filter((name) => typeOf(functions.get(name)) === types.get(find(node, 'type')[1]));

  function deepest(name, running) {
    const { bytes, calls } = frames.get(name);
    const depths = new Map();
    for (const { node, depth } of calls) {
      for (const callee of calleesOf(node))
        depths.set(callee, Math.max(depth, depths.get(callee) ?? 0));
    }
    const below = [...depths]
      .filter(([callee]) => !running.includes(callee))
      .map(([callee, depth]) => depth + deepest(callee, [...running, callee]));
    return Math.max(bytes, ...below);
  }

  const entries = findAll(module, 'export')
    .filter(([, name, [kind]]) => kind === 'func' && name.startsWith('"pqs_'))
    .map(([, , [, name]]) => name);
  return Math.max(...entries.map((name) => deepest(name, [name])));
}
