import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/packed.js';
import { PROCESSORS } from '../support/processors.js';
import { run } from '../support/run.js';

const root = scratchFolder();
const AGREED = 'ML-KEM-768: the secrets agree\n';
const MULTIPLIED = /^(.+: x\^256 = 3328\n){5}$/;

function build(source, folder, ...options) {
  run(['cmake', '-S', source, '-B', folder, '-G', 'Ninja', ...options]);
  run(['cmake', '--build', folder]);
}

describe.for(['static', 'shared'])('the %s library, by the default compiler', (kind) => {
  const folder = `${root}/${kind}`;
  const prefixPath = `-DCMAKE_PREFIX_PATH=${folder}/prefix`;

  beforeAll(() => {
    // Both kinds are built in one folder, where they share most of their objects.
    build(
      '.',
      `${root}/library`,
      `-DBUILD_SHARED_LIBS=${kind === 'shared'}`,
      '-DCMAKE_C_FLAGS=-Werror',
      '-DCMAKE_INSTALL_LIBDIR=lib',
    );
    run(['cmake', '--install', `${root}/library`, '--prefix', `${folder}/prefix`]);
  });

  test('serves the examples through CMake, on every processor', () => {
    build('docs/c-example', `${folder}/example`, prefixPath);
    const emulators = PROCESSORS.flatMap(({ preset, emulator }) =>
      preset === 'native' ? [emulator] : [],
    );
    for (const emulator of [[], ...emulators]) {
      expect(run([...emulator, `${folder}/example/exchange`])).toBe(AGREED);
      expect(run([...emulator, `${folder}/example/multiply`])).toMatch(MULTIPLIED);
    }
  });

  test('tells CMake its version', () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    const file = readFileSync(
      `${folder}/prefix/lib/cmake/pq_simd/pq_simd-config-version.cmake`,
      'utf8',
    );
    expect(file).toContain(`set(PACKAGE_VERSION "${version}")`);
  });

  test.for([
    ['exchange', AGREED],
    ['multiply', MULTIPLIED],
  ])('serves %s.c through pkg-config', ([name, output]) => {
    const search = `PKG_CONFIG_PATH=${folder}/prefix/lib/pkgconfig`;
    const flags = run(['env', search, 'pkg-config', '--cflags', '--libs', 'pq_simd'])
      .trim()
      .split(' ');
    run(['cc', `docs/c-example/${name}.c`, ...flags, '-o', `${folder}/${name}`]);
    expect(run(['env', `LD_LIBRARY_PATH=${folder}/prefix/lib`, `${folder}/${name}`])).toMatch(
      output,
    );
  });

  test.runIf(kind === 'static')('has only prefixed names, and no heap or global state', () => {
    const libraries = ['libpq_simd.a', 'libpq_simd_rings.a'].map(
      (name) => `${folder}/prefix/lib/${name}`,
    );
    const symbols = run(['nm', '--format=posix', ...libraries]);
    expect(symbols.match(/^(?!pqs_)\w+ [A-TV-Z] /gm), 'exports without the prefix').toBeNull();
    expect(symbols.match(/^\w+ [BbC] /gm), 'global state').toBeNull();
    expect(symbols.match(/^(malloc|calloc|free) /gm), 'use of the heap').toBeNull();
  });

  test.runIf(kind === 'shared')('exports what the headers declare, and nothing else', () => {
    const headers = readdirSync('csrc/include/pq_simd')
      .map((name) => readFileSync(`csrc/include/pq_simd/${name}`, 'utf8').replace(/\/\/.*/g, ''))
      .join('');
    const types = [...headers.matchAll(/(?:struct|enum) (pqs_\w+)/g)].map(([, name]) => name);
    const declared = new Set(headers.match(/\bpqs_\w+/g).filter((name) => !types.includes(name)));
    const listing = run([
      'nm',
      '--dynamic',
      '--defined-only',
      '--just-symbols',
      `${folder}/prefix/lib/libpq_simd.so`,
    ]);
    expect(listing.trim().split('\n').sort()).toEqual([...declared].sort());
  });
});
