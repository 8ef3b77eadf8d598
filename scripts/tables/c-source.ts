// Writes values as C initializers.

export type CValue = number | string | readonly CValue[] | { readonly [field: string]: CValue };

/** What each file in `outputs/` exports: the text of C files, by their path in the repository. */
export type GeneratedFiles = Readonly<Record<string, string>>;

const LINE_WIDTH = 140;

function initializer(value: CValue, indent: string): string {
  if (typeof value !== 'object') return String(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(
    ([field, item]) => (Array.isArray(value) ? '' : `.${field} = `) + initializer(item, inner),
  );
  const oneLine = `{${items.join(', ')}}`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;

  const lines: string[] = [];
  let line = '';
  for (const item of items) {
    if (line && (item.endsWith('}') || line.length + item.length > LINE_WIDTH)) {
      lines.push(line);
      line = '';
    }
    line += `${line ? ' ' : inner}${item},`;
  }
  return ['{', ...lines, line, `${indent}}`].join('\n');
}

/** A C file that defines each declaration as its value. */
export function cFile(
  includes: readonly string[],
  tables: Readonly<Record<string, CValue>>,
): string {
  const definitions = Object.entries(tables).map(
    ([declaration, value]) => `\n${declaration} = ${initializer(value, '')};\n`,
  );
  return [...includes.map((name) => `#include ${name}\n`), ...definitions].join('');
}
