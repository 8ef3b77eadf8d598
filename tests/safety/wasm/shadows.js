// How secrecy flows through arithmetic. A value's shadow has its type, and a one in every bit that
// may depend on a secret. An operator that no rule covers is an error, never assumed harmless.

export const zero = (type) => (type === 'v128' ? '(v128.const i64x2 0 0)' : `(${type}.const 0)`);

const or = (type, terms) => terms.reduce((a, b) => `(${type}.or ${a} ${b})`);
const and = (type, a, b) => `(${type}.and ${a} ${b})`;
const not = (type, a) =>
  type === 'v128' ? `(v128.not ${a})` : `(${type}.xor ${a} (${type}.const -1))`;

/** Makes a lane wholly secret if any of its bits is. */
function smear(shape, shadow) {
  if (shape.includes('x')) return `(${shape.replace('f', 'i')}.ne ${shadow} ${zero('v128')})`;
  return `(select (${shape}.const -1) ${zero(shape)} (${shape}.ne ${shadow} ${zero(shape)}))`;
}

const asBits = (shadow) => `(i64.reinterpret_f64 ${shadow})`;
const secretDoubleIf = (isSecret) =>
  `(f64.reinterpret_i64 (i64.sub (i64.const 0) (i64.extend_i32_u ${isSecret})))`;

// A public zero hides the other operand of an AND.
const andShadow = (type, [a, b], [s, t]) =>
  or(type, [and(type, s, or(type, [b, t])), and(type, t, a)]);

// The first match wins. `apply` runs the operator itself on other operands.
const RULES = [
  [/\.const$/, ({ type }) => zero(type)],
  // Bits only move.
  [
    /\.(shuffle|splat|bitmask|wrap_i64|extend.*|reinterpret.*|(extract|replace)_lane.*)$/,
    ({ apply, shadows }) => apply(...shadows),
  ],
  [
    /\.(shl|shr_.|rot.)$/,
    ({ type, apply, values, shadows: [s, count] }) =>
      or(type, [
        apply(s, values[1]),
        type === 'v128' ? `(i32x4.splat ${smear('i32', count)})` : smear(type, count),
      ]),
  ],
  [
    /\.swizzle$/,
    ({ type, apply, values, shadows: [s, indexes] }) =>
      or(type, [apply(s, values[1]), smear('i8x16', indexes)]),
  ],
  [/\.(xor|not)$/, ({ type, shadows }) => or(type, shadows)],
  [/\.and$/, ({ type, values, shadows }) => andShadow(type, values, shadows)],
  [/\.andnot$/, ({ type, values: [a, b], shadows }) => andShadow(type, [a, not(type, b)], shadows)],
  [
    /\.or$/,
    ({ type, values, shadows }) =>
      andShadow(
        type,
        values.map((a) => not(type, a)),
        shadows,
      ),
  ],
  [
    /\.bitselect$/,
    ({ type, apply, values, shadows: [s, t, mask] }) => or(type, [apply(s, t, values[2]), mask]),
  ],
  [/\.(any|all)_true$/, ({ shadows }) => `(v128.any_true ${shadows[0]})`],
  [
    /^i..\.(eqz?|ne|[lg][te]_.)$/,
    ({ shape, shadows }) => `(${shape}.ne ${or(shape, shadows)} ${zero(shape)})`,
  ],
  // Comparing doubles, and casting them to integers, have no rule: engines branch on NaN for those.
  [
    /^f64\.(add|sub|mul|div|sqrt|neg|abs)$/,
    ({ shadows }) => secretDoubleIf(`(i64.ne ${or('i64', shadows.map(asBits))} ${zero('i64')})`),
  ],
  [
    /^f64\.convert_i32_[su]$/,
    ({ shadows }) => secretDoubleIf(`(i32.ne ${shadows[0]} ${zero('i32')})`),
  ],
  [/^f64x2\.(add|sub|mul|sqrt|neg)$/, ({ shadows }) => smear('i64x2', or('v128', shadows))],
  // A result lane reads lanes at another position.
  [
    /\.extmul_/,
    ({ shape, operator, shadows }) =>
      smear(shape, `(${operator.replace('extmul', 'extend')} ${or('v128', shadows)})`),
  ],
  [
    /\.narrow_/,
    ({ shape, operator, shadows }) =>
      smear(shape, `(${operator.replace(/u$/, 's')} ${shadows.join(' ')})`),
  ],
  // A result lane reads the same bytes of its operands.
  [
    /^(i\w+|f32x4)\.(add|sub|mul|div|rem|neg|abs|min|max|avgr|q15mulr|dot|extadd|popcnt|c[lt]z|eq|ne|[lg][te]|convert_i32x4|trunc_sat_f32x4|nearest)(_|$)/,
    ({ type, shape, shadows }) => smear(shape, or(type, shadows)),
  ],
];

export function resultTypeOf(operator) {
  const [shape, name] = operator.split('.');
  if (/^(bitmask|a.._true)$/.test(name) || /^i64\.(eqz?|ne|[lg][te]_.)$/.test(operator))
    return 'i32';
  if (name.startsWith('extract_lane')) return shape.endsWith('64x2') ? shape.slice(0, 3) : 'i32';
  return shape.includes('x') ? 'v128' : shape;
}

/** The shadow of an operator's result, from the text of its operands and of their shadows. */
export function shadowOf(operator, apply, values, shadows) {
  const rule = RULES.find(([pattern]) => pattern.test(operator));
  if (!rule) throw new Error(`No rule says how secrets flow through ${operator}.`);
  const [shape] = operator.split('.');
  return rule[1]({ operator, shape, type: resultTypeOf(operator), apply, values, shadows });
}
