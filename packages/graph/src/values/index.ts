export * from './key-map.ts';
export * from './members.ts';
export * from './readable.ts';
