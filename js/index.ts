export * from './kyber.js';
export * from './ml-kem.js';
