export { previousWithCollected, withCollected } from './collected.ts';
export * from './declared-files.ts';
export * from './inputs.ts';
export { eachGiving } from './items.ts';
export * from './key-map.ts';
export * from './members.ts';
export * from './read-point.ts';
export * from './readable.ts';
export * from './request.ts';
