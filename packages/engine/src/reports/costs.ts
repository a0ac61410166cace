import type { Cost, ModelReport } from '../calls.ts';

/** Tokens with no cost beside them were used where there are no prices. */
export function costOf({ cost, usage }: Pick<ModelReport, 'cost' | 'usage'>): Cost {
  if (cost !== undefined) return cost;
  return usage ? null : 0;
}

/** Unknown if any is. It is rounded far below a token's price, so that 0.1 and 0.2 make 0.3. */
export function totalCost(costs: Cost[]): Cost {
  let total = 0;
  for (const cost of costs) {
    if (cost === null) return null;
    total += cost;
  }
  return Number(total.toFixed(12));
}

const CENTS: Intl.NumberFormatOptions = { style: 'currency', currency: 'USD' };

/** To the cent, or to three figures where that shows more, so that a small cost never reads as none. */
export function dollars(amount: number): string {
  const text = amount.toLocaleString('en', amount < 1 ? { ...CENTS, maximumSignificantDigits: 3 } : CENTS);
  return /\.\d\d/.test(text) ? text : amount.toLocaleString('en', CENTS);
}
