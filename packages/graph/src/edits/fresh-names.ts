import type { Flow } from '../document/flow.ts';
import { anchorsOf } from '../guarantees/claims.ts';
import { writesOf } from '../steps/facts.ts';

/** A name as an id or key that a condition can read after a dot: `Risk Scorer` gives `risk_scorer`. */
export function slugOf(name: string, fallback = 'step'): string {
  const slug = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_');
  return /^\p{L}/u.test(slug) ? slug : [fallback, slug].filter(Boolean).join('_');
}

/** Hands out names that aren't taken, and remembers them: `task`, then `task_2`, `task_3`. */
export function namePool(taken: Iterable<string>, separator = '_'): (wanted: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(new RegExp(`${separator}\\d{1,4}$`), '');
    let name = wanted;
    let count = counts.get(stem) ?? 1;
    while (used.has(name)) name = `${stem}${separator}${++count}`;
    counts.set(stem, count);
    used.add(name);
    return name;
  };
}

/** Ids and scratchpad keys come from one pool, because a step's id is its key until it is given another. */
export function idPool(flow: Flow): (wanted: string) => string {
  return namePool(namesIn(flow));
}

/** With the ids that guarantees name, so that no new step slips into the place of a deleted one. */
export function namesIn(flow: Flow): string[] {
  return [...namesDeclaredIn(flow), ...(flow.guarantees ?? []).flatMap((guarantee) => anchorsOf(guarantee, flow))];
}

export function namesDeclaredIn(flow: Flow): string[] {
  const { steps, connections = [], notes = [], guarantees = [] } = flow;
  const ids = [...steps, ...connections, ...notes, ...guarantees].map(({ id }) => id);
  return [...ids, ...flow.steps.flatMap(writesOf).map(({ key }) => key)];
}

/** An unused id for a step, connection or note, or an unused key. For several at once, take an `idPool`. */
export function freshId(flow: Flow, name: string): string {
  return idPool(flow)(slugOf(name));
}

export function freshAgentId(flow: Flow, name: string): string {
  return namePool((flow.agents ?? []).map(({ id }) => id))(slugOf(name, 'agent'));
}
