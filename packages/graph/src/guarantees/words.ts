import { describeCheck } from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import { definitionOf, stepName } from '../steps/facts.ts';
import { anchorOf, type Claim, claimOf } from './claims.ts';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const together = new Intl.ListFormat('en-GB', { type: 'conjunction' });

/** With no full stop: `“Pay” runs only after “Ask” approves, when amount is over 500`. It takes broken references too. */
export function describeGuarantee(guarantee: Guarantee, flow: Flow): string {
  const claim = describeClaim(claimOf(guarantee), flow);
  return guarantee.given ? `${claim}, when ${describeCheck(guarantee.given) || '…'}` : claim;
}

/** What people call it: its name, or else its sentence. */
export function guaranteeName(guarantee: Guarantee, flow: Flow): string {
  return guarantee.name?.trim() || describeGuarantee(guarantee, flow);
}

/** How an entry of `after` goes on from "runs only after". */
export function describeGuard(id: string, flow: Flow): string {
  const step = find(flow.steps, id);
  if (step) return definitionOf(step).form ? `${describeStepId(id, flow)} approves` : describeStepId(id, flow);
  const connection = flow.connections && find(flow.connections, id);
  return connection ? describeConnection(connection, flow) : describeStepId(id, flow);
}

function describeClaim(claim: Claim, flow: Flow): string {
  const name = (id: string): string => describeStepId(id, flow);
  switch (claim.kind) {
    case 'guarded': {
      const after =
        claim.after.length > 0 && `after ${either.format(claim.after.map((id) => describeGuard(id, flow)))}`;
      const requires = claim.requires && `if ${describeCheck(claim.requires) || '…'}`;
      return `${name(claim.step)} runs only ${[after, requires].filter(Boolean).join(', or ')}`;
    }
    case 'always':
      return `Every run reaches ${either.format(claim.steps.map(name))}`;
    case 'never': {
      const steps = together.format(claim.steps.map(name));
      if (claim.steps.length === 1) return `${steps} never runs`;
      return `No run reaches ${claim.steps.length === 2 ? 'both' : 'all of'} ${steps}`;
    }
    case 'once':
      return `${name(claim.step)} runs at most once${isInBody(claim.step, flow) ? ' for each item' : ''}`;
    case 'outcome':
      return `The outcome is always ${either.format(claim.outcomes)}`;
  }
}

function describeConnection({ from, to, exit, label }: Connection, flow: Flow): string {
  const way = label?.trim() || (exit && exit.charAt(0).toUpperCase() + exit.slice(1));
  return `${way ? `“${way}”` : 'the connection'} from ${describeStepId(from, flow)} to ${describeStepId(to, flow)}`;
}

/** In quotes. A step of a called flow goes by its caller's name and its own id. */
export function describeStepId(id: string, flow: Flow): string {
  const step = find(flow.steps, id);
  if (step) return `“${stepName(step)}”`;
  const caller = find(flow.steps, anchorOf(id, flow));
  const isCalled = caller && definitionOf(caller).calls;
  return isCalled ? `“${stepName(caller)} / ${id.slice(caller.id.length + 1)}”` : `“${id}” (missing)`;
}

function isInBody(id: string, flow: Flow): boolean {
  return find(flow.steps, id)?.parent !== undefined;
}

/** A picker words every step and connection of a flow. */
const indexes = new WeakMap<object, Map<string, unknown>>();

function find<Item extends { id: string }>(items: Item[], id: string): Item | undefined {
  const index = indexes.get(items) ?? new Map(items.toReversed().map((item) => [item.id, item]));
  indexes.set(items, index);
  return index.get(id) as Item | undefined;
}
