export * from './key-map.ts';
export * from './readable.ts';
