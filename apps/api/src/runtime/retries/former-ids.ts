import { type Flow, flowCalledBy, type Step, withoutLayout } from '@signalbox/graph';
import type { Program } from '../programs/programs.ts';
import { digestOf } from './call-places.ts';

/** By a step's id now, the id under which its earlier answers are kept. A called flow's steps go by `caller/step`. */
export type FormerIds = [now: string, former: string][];

const PLACEHOLDER = /\{\{.*?\}\}/gs;
const LABELS = new Set(['id', 'name', 'parent', 'output']);

/**
 * Finds the steps that a new version has under another id, as after a change of key or a move into a called flow.
 * Taken for new steps, they would send their calls a second time. `known` is what held for the version before.
 */
export function formerIdsOf(before: Program, after: Program, known: FormerIds): FormerIds {
  const [olds, news] = [stepsOf(before), stepsOf(after)];
  const gone = new Map([...olds].filter(([id]) => !news.has(id)));
  const found = new Map<string, string>();
  for (const signatureOf of [wholeOf, wordingOf, targetOf]) {
    const candidates = [...gone].map(([id, step]) => ({ id, signature: signatureOf(step) }));
    for (const [id, step] of news) {
      const signature = olds.has(id) || found.has(id) ? undefined : signatureOf(step);
      const former = signature && candidates.find((it) => it.signature === signature && gone.has(it.id))?.id;
      if (!former) continue;
      found.set(id, former);
      gone.delete(former);
    }
  }
  const earliest = new Map(known);
  return [...new Map([...known, ...[...found].map(([id, former]) => [id, earliest.get(former) ?? former] as const)])];
}

function stepsOf({ compiled, called }: Program): Map<string, Step> {
  const steps = new Map<string, Step>();
  const add = (flow: Flow | undefined, prefix: string): void => {
    for (const step of flow?.steps ?? []) {
      steps.set(prefix + step.id, step);
      const slug = flowCalledBy(step);
      if (slug) add(called.get(slug)?.document, `${prefix}${step.id}/`);
    }
  };
  add(compiled.flow, '');
  return steps;
}

function substanceOf(step: Step): object {
  return Object.fromEntries(Object.entries(withoutLayout(step)).filter(([field]) => !LABELS.has(field)));
}

function wholeOf(step: Step): string {
  return digestOf([substanceOf(step)]);
}

/** A change of key rewrites the placeholders of the steps after it. */
function wordingOf(step: Step): string {
  return digestOf([step.name, blanked(substanceOf(step))]);
}

/** The tool that it calls, and for a request where to. */
function targetOf(step: Step): string | undefined {
  const { tool, args } = step as { tool?: string; args?: { method?: unknown; url?: unknown } };
  const url = String(blanked(args?.url ?? 'none'));
  // An address that is all placeholders says nothing of where it leads.
  return tool && url ? digestOf([tool, args?.method, url]) : undefined;
}

function blanked(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'string' ? part.replace(PLACEHOLDER, '') : part,
  );
}
