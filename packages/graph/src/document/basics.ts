// Apart from the schemas, so that a flow can be drawn without zod.
import type { Flow } from './flow.ts';

export const FORMAT_VERSION = 1;

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export const EXITS = ['yes', 'no', 'otherwise', 'approved', 'denied', 'returned', 'unanswered'] as const;
export type Exit = (typeof EXITS)[number];

export const DEFAULT_SETTINGS = {
  maxLoopSteps: 40,
  contextBudget: 24_000,
  maxToolCalls: 20,
  maxRunsAtOnce: 100,
  maxQueuedRuns: 5_000,
} as const;

export function emptyFlow(name: string): Flow {
  return { formatVersion: FORMAT_VERSION, name, steps: [] };
}
