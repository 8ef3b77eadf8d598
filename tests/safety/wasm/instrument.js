// Rewrites a module so that it tracks which bits are secret, and reports each one that reaches a
// branch, a select, an address or a division, or that is a subnormal double. The second half of its memory shadows the first.
import { resultTypeOf, shadowOf, zero } from './shadows.js';
import { assemble, exportedAs, find, findAll, immediatesOf, operandsOf, print } from './text.js';

/** The import `taint.leak` gets an index into this, and the index of the function. */
export const LEAKS = ['branch', 'select', 'address', 'division', 'subnormal', 'float division'];

const PAGE_BYTES = 65536;

// A slot is a pair of locals: a value, and its shadow.
const value = ({ name }) => `(local.get ${name})`;
const shadow = ({ name }) => `(local.get ${name}.shadow)`;

function isSecret(slot) {
  if (slot.type === 'v128') return `(v128.any_true ${shadow(slot)})`;
  if (slot.type === 'f64') return `(i64.ne (i64.reinterpret_f64 ${shadow(slot)}) ${zero('i64')})`;
  return `(${slot.type}.ne ${shadow(slot)} ${zero(slot.type)})`;
}

/** Rewrites one function. An expression at depth d of its tree leaves its result in slot d. */
class Rewriter {
  #code = [];
  #slots = new Map();

  constructor(func, context) {
    this.func = func;
    this.context = context;
  }

  rewrite() {
    const { func } = this;
    const parameters = findAll(func, 'param');
    for (const [, name, type] of [...parameters, ...findAll(func, 'local')]) {
      this.#slots.set(name, { name, type });
    }
    // Shadows cross calls in globals, which are cleared so that JavaScript's arguments are public.
    parameters.forEach(([, name, type], index) => {
      const global = this.context.globalFor(index, type);
      this.#emit(
        `(local.set ${name}.shadow (global.get ${global})) (global.set ${global} ${zero(type)})`,
      );
    });
    const result = this.#lower(
      ['block', '$return', ...findAll(func, 'result'), ...operandsOf(func)],
      0,
    );
    if (result) {
      this.#emit(`(global.set ${this.context.globalFor('result', result.type)} ${shadow(result)})`);
      this.#emit(value(result));
    }
    const locals = [...this.#slots.values()].map(
      ({ name, type }, index) =>
        `(local ${name}.shadow ${type}) ${index < parameters.length ? '' : `(local ${name} ${type})`}`,
    );
    return print([
      'func',
      func[1],
      ...parameters,
      ...findAll(func, 'result'),
      ...locals,
      ...this.#code,
    ]);
  }

  #emit(text) {
    this.#code.push(text);
  }

  #slot(place, type) {
    const name = `$${type}.${place}`;
    if (!this.#slots.has(name)) this.#slots.set(name, { name, type });
    return this.#slots.get(name);
  }

  #set(slot, newValue, newShadow) {
    this.#emit(`(local.set ${slot.name}.shadow ${newShadow}) (local.set ${slot.name} ${newValue})`);
    return slot;
  }

  #copy(place, from) {
    return from && this.#set(this.#slot(place, from.type), value(from), shadow(from));
  }

  #reportIf(leak, condition) {
    const report = `(call $leak (i32.const ${LEAKS.indexOf(leak)}) (i32.const ${this.func[1].slice(1)}))`;
    this.#emit(`(if ${condition} (then ${report}))`);
  }

  #requirePublic(leak, ...slots) {
    for (const slot of slots) this.#reportIf(leak, isSecret(slot));
  }

  // Processors take longer over these. Without its sign, one is between zero and the least exponent.
  #requireNormal(slot) {
    const doubles =
      slot.type === 'f64'
        ? [`(i64.reinterpret_f64 ${value(slot)})`]
        : [0, 1].map((lane) => `(i64x2.extract_lane ${lane} ${value(slot)})`);
    for (const bits of doubles) {
      const isSubnormal = `(i64.lt_u (i64.sub (i64.shl ${bits} (i64.const 1)) (i64.const 1)) (i64.const ${2 ** 53 - 1}))`;
      this.#reportIf('subnormal', `(i32.and ${isSubnormal} ${isSecret(slot)})`);
    }
    return slot;
  }

  // Every way out of a block leaves its result in the slot `carried`.
  #lowerBody(node, depth) {
    const results = operandsOf(node).map((child) => this.#lower(child, depth));
    this.#copy('carried', results.at(-1));
  }

  #lowerControl(node, depth) {
    const label = immediatesOf(node).join('');
    if (node[0] === 'if') {
      const [test, ...arms] = operandsOf(node);
      const condition = this.#lower(test, depth);
      this.#requirePublic('branch', condition);
      this.#emit(`(if ${label} ${value(condition)}`);
      for (const arm of arms) {
        this.#emit(`(${arm[0]}`);
        this.#lowerBody(arm, depth);
        this.#emit(')');
      }
    } else {
      this.#emit(`(${node[0]} ${label}`);
      this.#lowerBody(node, depth);
    }
    this.#emit(')');
    const type = find(node, 'result')?.[1];
    return type && this.#copy(depth, this.#slot('carried', type));
  }

  #lowerCall(node, depth, operands) {
    const isDirect = node[0] === 'call';
    const signature = this.context.signatures.get(
      isDirect ? `func${node[1]}` : `type${find(node, 'type')[1]}`,
    );
    if (!isDirect) this.#requirePublic('branch', operands.at(-1));
    operands.slice(0, isDirect ? undefined : -1).forEach((operand, index) => {
      this.#emit(`(global.set ${this.context.globalFor(index, operand.type)} ${shadow(operand)})`);
    });
    const call = print([
      node[0],
      ...immediatesOf(node),
      ...findAll(node, 'type'),
      ...operands.map(value),
    ]);
    const type = find(signature, 'result')?.[1];
    if (!type) return this.#emit(call);
    const result = this.#slot(depth, type);
    this.#emit(`(local.set ${result.name} ${call})`);
    return this.#set(
      result,
      value(result),
      `(global.get ${this.context.globalFor('result', type)})`,
    );
  }

  #lower(node, depth) {
    const [operator] = node;
    if (/^(block|loop|if)$/.test(operator)) return this.#lowerControl(node, depth);

    const operands = operandsOf(node).map((child, index) => this.#lower(child, depth + index));
    const [values, shadows] = [operands.map(value), operands.map(shadow)];
    const apply = (...texts) => print([operator, ...immediatesOf(node), ...texts]);
    const produce = (type, newShadow) =>
      this.#set(this.#slot(depth, type), apply(...values), newShadow);
    const shadowAddress = (address) =>
      `(i32.add ${address} (i32.const ${this.context.memoryBytes}))`;

    switch (operator.replace(/^\w+\.(load|store).*/, '$1')) {
      case 'drop':
        return;
      case 'nop':
      case 'unreachable':
        return this.#emit(apply());
      case 'local.get':
        return this.#copy(depth, this.#slots.get(node[1]));
      case 'local.set':
      case 'local.tee':
        this.#set(this.#slots.get(node[1]), values[0], shadows[0]);
        return operator === 'local.tee' ? operands[0] : undefined;
      // The only variable is the stack pointer.
      case 'global.get':
        return produce('i32', zero('i32'));
      case 'global.set':
        this.#requirePublic('address', operands[0]);
        return this.#emit(apply(...values));
      case 'br':
      case 'return':
        this.#copy('carried', operands[0]);
        return this.#emit(`(br ${node[0] === 'br' ? node[1] : '$return'})`);
      case 'br_if':
      case 'br_table':
        this.#requirePublic('branch', operands.at(-1));
        this.#copy('carried', operands.at(-2));
        this.#emit(apply(values.at(-1)));
        return operands.at(-2);
      case 'select':
        this.#requirePublic('select', operands[2]);
        return produce(operands[0].type, apply(shadows[0], shadows[1], values[2]));
      case 'call':
      case 'call_indirect':
        return this.#lowerCall(node, depth, operands);
      case 'load':
        this.#requirePublic('address', operands[0]);
        return produce(
          resultTypeOf(operator),
          apply(shadowAddress(values[0]), ...shadows.slice(1)),
        );
      case 'store':
        this.#requirePublic('address', operands[0]);
        return this.#emit(apply(...values) + apply(shadowAddress(values[0]), shadows[1]));
      case 'memory.fill':
        this.#requirePublic('address', operands[0], operands[2]);
        return this.#emit(
          apply(...values) + apply(shadowAddress(values[0]), shadows[1], values[2]),
        );
      case 'memory.copy':
        this.#requirePublic('address', ...operands);
        return this.#emit(
          apply(...values) + apply(...values.slice(0, 2).map(shadowAddress), values[2]),
        );
      default: {
        const isFloat = /^f64.*\.(add|sub|mul|div|sqrt)$/.test(operator);
        if (/\.(div|rem|sqrt)/.test(operator))
          this.#requirePublic(isFloat ? 'float division' : 'division', ...operands);
        if (isFloat) for (const operand of operands) this.#requireNormal(operand);
        const result = produce(resultTypeOf(operator), shadowOf(operator, apply, values, shadows));
        return isFloat ? this.#requireNormal(result) : result;
      }
    }
  }
}

/** The new module also exports `resultShadow`, which belongs to the last call's 32-bit result. */
export function instrument(module) {
  // The checks give every call a whole workspace, which JavaScript does not, so they need more room.
  const pages = 2 * Number(find(module, 'memory')[2]);
  const globals = new Map();
  const context = {
    memoryBytes: pages * PAGE_BYTES,
    signatures: new Map([
      ...findAll(module, 'func').map((func) => [`func${func[1]}`, func]),
      ...findAll(module, 'type').map(([, name, func]) => [`type${name}`, func]),
    ]),
    globalFor(place, type) {
      const name = `$${type}.${place}`;
      globals.set(name, `(global ${name} (mut ${type}) ${zero(type)})`);
      return name;
    },
  };

  const mark = exportedAs(module, 'pqs_declassified');
  const fields = module.slice(1).map((field) => {
    const [kind, name] = field;
    if (kind === 'memory') return `(memory ${name} ${2 * pages})`;
    if (kind !== 'func') return print(field);
    if (name !== mark) return new Rewriter(field, context).rewrite();
    return `(func ${mark} (param i32 i32) (memory.fill
      (i32.add (local.get 0) (i32.const ${context.memoryBytes})) (i32.const 0) (local.get 1)))`;
  });
  return assemble(`(module
    (import "taint" "leak" (func $leak (param i32 i32)))
    (export "resultShadow" (global ${context.globalFor('result', 'i32')}))
    ${fields.join('\n')}
    ${[...globals.values()].join('\n')})`);
}
