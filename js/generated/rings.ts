// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/rings.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_ring_inverse_ntt'
  | 'pqs_ring_multiply_matrix'
  | 'pqs_ring_multiply_ntt'
  | 'pqs_ring_ntt'
>(source);

export const dilithium_ring = {
  module: wasm,
  address: 191952,
  name: 'Dilithium',
  n: 256,
  q: 8380417,
  xToTheN: [-1],
  smallBound: 8380416,
  strategies: [
    'Barrett',
    'approximate Barrett',
    'half-approximate Barrett',
    'floating-point Barrett',
    'Montgomery by rounding',
  ],
  workspaceBytes: 19472,
};

export const fermat_ring = {
  module: wasm,
  address: 17160,
  name: 'Fermat',
  n: 256,
  q: 257,
  xToTheN: [-1],
  smallBound: 256,
  strategies: ['Barrett', 'Fermat transform'],
  workspaceBytes: 20480,
};

export const kyber_ring = {
  module: wasm,
  address: 191904,
  name: 'Kyber',
  n: 256,
  q: 3329,
  xToTheN: [-1],
  smallBound: 3328,
  strategies: [
    'Barrett',
    '64 reductions',
    'Barrett by rounding shift',
    'Montgomery by doubling',
    'Plantard',
  ],
  workspaceBytes: 20480,
};

export const lac_ring1024 = {
  module: wasm,
  address: 18400,
  name: 'LAC 1024',
  n: 1024,
  q: 251,
  xToTheN: [-1],
  smallBound: 1,
  strategies: ['Nussbaumer', 'NTTs mod 7681 and 10753', '32-bit NTT', 'schoolbook'],
  workspaceBytes: 43008,
};

export const lac_ring512 = {
  module: wasm,
  address: 18300,
  name: 'LAC 512',
  n: 512,
  q: 251,
  xToTheN: [-1],
  smallBound: 1,
  strategies: [
    'Nussbaumer',
    'NTTs mod 257 and 769',
    'NTTs mod 7681 and 10753',
    '32-bit NTT',
    'schoolbook',
  ],
  workspaceBytes: 43008,
};

export const ntru_prime_ring1013 = {
  module: wasm,
  address: 18120,
  name: 'NTRU Prime 1013',
  n: 1013,
  q: 7177,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: ['Toeplitz on cosets'],
  workspaceBytes: 51712,
};

export const ntru_prime_ring1277 = {
  module: wasm,
  address: 18188,
  name: 'NTRU Prime 1277',
  n: 1277,
  q: 7879,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: ['Toeplitz on cosets'],
  workspaceBytes: 51712,
};

export const ntru_prime_ring653 = {
  module: wasm,
  address: 17792,
  name: 'NTRU Prime 653',
  n: 653,
  q: 4621,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: ['Toeplitz on cosets'],
  workspaceBytes: 51712,
};

export const ntru_prime_ring761 = {
  module: wasm,
  address: 17916,
  name: 'NTRU Prime 761',
  n: 761,
  q: 4591,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: [
    'Toeplitz on cosets',
    'truncated Rader',
    'Good-Rader-Bruun',
    'Good-Thomas',
    'Good-Schoenhage-Bruun',
  ],
  workspaceBytes: 51712,
};

export const ntru_prime_ring857 = {
  module: wasm,
  address: 17984,
  name: 'NTRU Prime 857',
  n: 857,
  q: 5167,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: ['Toeplitz on cosets'],
  workspaceBytes: 51712,
};

export const ntru_prime_ring953 = {
  module: wasm,
  address: 18052,
  name: 'NTRU Prime 953',
  n: 953,
  q: 6343,
  xToTheN: [1, 1],
  smallBound: 1,
  strategies: ['Toeplitz on cosets'],
  workspaceBytes: 51712,
};

export const ntru_ring509 = {
  module: wasm,
  address: 17388,
  name: 'NTRU 509',
  n: 509,
  q: 2048,
  xToTheN: [1],
  smallBound: 1,
  strategies: [
    'Toeplitz Toom-4',
    'Toom-Cook chain',
    'NTTs mod 2689 and 3457',
    'NTTs mod 7681 and 10753',
    '32-bit NTT',
  ],
  workspaceBytes: 91648,
};

export const ntru_ring677 = {
  module: wasm,
  address: 17500,
  name: 'NTRU 677',
  n: 677,
  q: 2048,
  xToTheN: [1],
  smallBound: 1,
  strategies: [
    'Toeplitz Toom-4',
    'Toom-Cook chain',
    'NTTs mod 2689 and 3457',
    'NTTs mod 7681 and 10753',
    '32-bit NTT',
  ],
  workspaceBytes: 91648,
};

export const ntru_ring701 = {
  module: wasm,
  address: 17612,
  name: 'NTRU 701',
  n: 701,
  q: 8192,
  xToTheN: [1],
  smallBound: 1,
  strategies: [
    'Toeplitz Toom-4',
    'Toom-Cook chain',
    'NTTs mod 2689 and 3457',
    'NTTs mod 7681 and 10753',
    '32-bit NTT',
  ],
  workspaceBytes: 91648,
};

export const ntru_ring821 = {
  module: wasm,
  address: 17724,
  name: 'NTRU 821',
  n: 821,
  q: 4096,
  xToTheN: [1],
  smallBound: 1,
  strategies: [
    'Toeplitz Toom-4',
    'Toom-Cook chain',
    'NTTs mod 2689 and 3457',
    'mixed-radix NTTs mod 3457 and 8641',
    '32-bit NTT',
  ],
  workspaceBytes: 91648,
};

export const saber_ring = {
  module: wasm,
  address: 17276,
  name: 'Saber',
  n: 256,
  q: 8192,
  xToTheN: [-1],
  smallBound: 5,
  strategies: [
    'Toom-4',
    'NTTs mod 4481 and 6529',
    'NTTs mod 7681 and 10753',
    'Nussbaumer',
    '32-bit NTT',
  ],
  workspaceBytes: 33280,
};
