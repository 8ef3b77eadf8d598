// What every signature scheme's subpath exports besides its schemes.
export * from '../public.js';
export type * from './types.js';
