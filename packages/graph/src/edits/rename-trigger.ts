import type { Flow } from '../document/flow.ts';
import type { Edit } from './edits.ts';
import { renameStep } from './rename-step.ts';
import { rewriteTests } from './rewrite-tests.ts';

const PLACES = [['trigger'], ['expect', 'ran'], ['expect', 'visited'], ['expect', 'skipped']];

/** Gives a trigger another id. It makes no calls, so the tests that name it can follow whole. */
export function renameTrigger(flow: Flow, from: string, to: string): Edit[] {
  const renamed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.includes(from) ? value.map(renamed) : value;
    return value === from ? to : value;
  };
  return [...renameStep(flow, from, to), ...rewriteTests(flow, () => PLACES, renamed)];
}
