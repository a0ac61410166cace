export * from './apply.ts';
export * from './edits.ts';
export * from './fresh-names.ts';
export * from './place.ts';
