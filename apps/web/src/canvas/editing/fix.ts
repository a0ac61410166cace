import type { Fix } from '@signalbox/lint';
import { commit } from './board.ts';

export function applyFix({ label, edits }: Pick<Fix, 'label' | 'edits'>): void {
  commit(() => ({ name: label, edits }));
}
