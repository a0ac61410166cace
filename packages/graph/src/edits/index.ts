export * from './edits.ts';
