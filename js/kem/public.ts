// What every KEM's subpath exports besides its schemes.
export * from '../public.js';
export type * from './types.js';
