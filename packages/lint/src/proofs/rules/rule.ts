import { stepName } from '@signalbox/graph';
import type { LintContext } from '../../context.ts';
import type { Finding, RuleName } from '../../problem.ts';
import { FAILING, type Oddness } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Check } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import type { Trials } from '../witness/trials.ts';

/** A check as it stands in the runs from one start. */
export interface Site {
  visit: Visit;
  check: Check;
}

export interface ProofContext {
  context: LintContext;
  trials: Trials;
  /** Lists the step as not proved: the model allows a problem there that no run was found to show. */
  markUnproved(): void;
}

/** Each is given one entry for every start that leads to the step. */
export interface ProofRule {
  name: RuleName;
  atCheck?(sites: Site[], proof: ProofContext): Finding | undefined;
  atStep?(visits: Visit[], proof: ProofContext): Finding[];
}

/** Whether some run gets to the step with all of these true. */
export function canHappen({ model, reach }: Visit, formulas: Formula[], allowed: Oddness = FAILING): boolean {
  const { logic, search } = model;
  return search.isPossible(logic.and(logic.and(...formulas), reach), allowed);
}

/** What people call the connection that a check is on. */
export function wayName({ link }: Check): string {
  const label = link?.kind === 'back' ? link.connection?.back?.label : link?.connection?.label;
  const target = link ? `"${stepName(link.to.step)}"` : '';
  if (label?.trim()) return `"${label.trim()}" (to ${target})`;
  return `the ${link?.kind === 'back' ? 'backward path' : 'connection'} to ${target}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
