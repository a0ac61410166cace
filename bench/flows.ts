import { readFileSync } from 'node:fs';
import { type Flow, readFlow, type Step } from '@signalbox/graph';
import { keysOf, positionOf } from './grid.ts';

/** Each step writes a new key, and each connection checks the key before it. */
export function chainOf(length: number, stepFor: (key: string) => Partial<Step>, check: (key: string) => string): Flow {
  const keys = keysOf(length);
  return {
    formatVersion: 1,
    name: `Chain of ${length}`,
    agents: [{ id: 'clerk', name: 'Clerk' }],
    steps: keys.map((id, place) => ({ id, position: positionOf(place), ...stepFor(id) }) as Step),
    connections: keys
      .slice(1)
      .map((to, place) => ({ id: `to_${to}`, from: `k${place}`, to, when: { expression: check(`stm.k${place}`) } })),
  };
}

/** A For each over `input.list`, with one step in it. */
export function forEachOf(step: Partial<Step>, concurrency: number): Flow {
  const body = { ...step, id: 'work', parent: 'all' } as Step;
  return {
    formatVersion: 1,
    name: 'For each',
    steps: [{ id: 'all', type: 'each', over: 'input.list', concurrency }, body],
  };
}

export function editorFlow(length: number): Flow {
  return chainOf(
    length,
    () => ({ type: 'task', agent: 'clerk', instructions: 'Go on.' }),
    (key) => `'ok' in ${key}`,
  );
}

/** From the project's root, where `npm run bench` runs. */
export function refundPolicy(): Flow {
  return readFlow(readFileSync('examples/refund-policy.yaml', 'utf8'));
}

export interface Refund {
  request: { tool: string; server: string; args: { amount: number; currency: string; reason: string } };
  isSmall: boolean;
}

export function refunds(count: number): Refund[] {
  const cycle = <Item>(items: Item[], place: number): Item => items[place % items.length] as Item;
  return Array.from({ length: count }, (_, place) => {
    const tool = place % 11 === 0 ? 'read_order' : 'issue_refund';
    const args = {
      amount: (place * 7) % 40,
      currency: place % 7 === 0 ? 'EUR' : 'USD',
      reason: cycle(['duplicate_charge', 'item_not_received', 'changed_mind'], place),
    };
    const isSmall =
      tool === 'issue_refund' && args.currency === 'USD' && args.amount <= 20 && args.reason !== 'changed_mind';
    // As it would come over the wire.
    return { request: JSON.parse(JSON.stringify({ tool, server: 'payments', args })), isSmall };
  });
}
