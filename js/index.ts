export * from './kyber.js';
export * from './ml-kem.js';
export * from './precompile.js';
export * from './x-wing.js';
