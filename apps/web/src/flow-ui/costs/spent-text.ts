import type { Spent } from '@signalbox/contracts/costs';
import { type Cost, dollars } from '@signalbox/engine';

/** For a line of facts. */
export function costText(cost: Cost | undefined): string | undefined {
  if (cost === undefined) return undefined;
  return cost === null ? 'cost unknown' : dollars(cost);
}

export function spentText({ knownCost, unknownRequests }: Omit<Spent, 'requests'>): string {
  if (unknownRequests === 0) return dollars(knownCost);
  return knownCost > 0 ? `${dollars(knownCost)} + unknown` : 'unknown';
}
