export * from './kyber.js';
export * from './ml-kem.js';
export * from './ntru-prime.js';
export * from './precompile.js';
export * from './saber.js';
export * from './x-wing.js';
