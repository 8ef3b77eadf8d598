// What the C headers declare, as Clang reads them.
import { execFileSync } from 'node:child_process';
import { EMSCRIPTEN } from '../cmake-wasm.js';

const HEADERS = [
  'pq_simd/kem.h',
  'pq_simd/signature.h',
  'pq_simd/rings.h',
  'seal/seal.h',
  'api/salted_stream.h',
];

/** As much of Clang's syntax tree as is read here. */
interface Node {
  readonly kind?: string;
  readonly name?: string;
  readonly value?: string;
  readonly type?: { readonly qualType: string };
  readonly inner?: readonly Node[];
}

export interface Field {
  readonly name: string;
  readonly type: string;
}

export interface Declarations {
  /** The enumerators that start with PQS_. */
  readonly constants: ReadonlyMap<string, number>;
  /** Every field must be one word of WebAssembly, so that field i lies at 4 i. */
  fieldsOf(struct: string): Field[];
}

function syntaxTree(): Node {
  const options = ['-fsyntax-only', '-Xclang', '-ast-dump=json', '-msimd128', '-xc', '-'];
  const json = execFileSync(
    EMSCRIPTEN,
    ['emcc', '-Icsrc', '-Icsrc/include', '-Icsrc/wasm128', ...options],
    {
      input: HEADERS.map((header) => `#include <${header}>\n`).join(''),
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  return JSON.parse(json) as Node;
}

const valueOf = ({ kind, value, inner = [] }: Node): string | undefined =>
  kind === 'ConstantExpr' ? value : inner.map(valueOf).find((found) => found !== undefined);

function enumerators({ inner = [] }: Node): [string, number][] {
  let last = -1;
  return inner.map((node) => [node.name ?? '', (last = Number(valueOf(node) ?? last + 1))]);
}

export function readDeclarations(): Declarations {
  const { inner: nodes = [] } = syntaxTree();
  const constants = nodes.filter(({ kind }) => kind === 'EnumDecl').flatMap(enumerators);
  return {
    constants: new Map(constants.filter(([name]) => name.startsWith('PQS_'))),
    fieldsOf(struct) {
      const record = nodes.find(({ kind, name }) => kind === 'RecordDecl' && name === struct);
      if (!record?.inner) throw new Error(`No header defines ${struct}.`);
      const fields = record.inner.filter(({ kind }) => kind === 'FieldDecl');
      return fields.map(({ name = '', type: { qualType: type } = { qualType: '' } }) => {
        if (/^size_t$|\*$|^pqs_message_form$/.test(type)) return { name, type };
        throw new Error(`${struct}.${name} is a ${type}, which may not be one word.`);
      });
    },
  };
}
