import type { PathKey } from '@signalbox/conditions';
import type { Logic } from '../logic/atoms.ts';
import { type Cases, MISSING, only } from './cases.ts';
import { anyScalar } from './unknowns.ts';

/** Each variable is one unknown for the whole of a run. Its value today proves nothing, as an admin can change it. */
export class AnyVariables {
  /** Those that have been read so far. */
  readonly byName = new Map<string, Cases>();
  private readonly logic: Logic;

  constructor(logic: Logic) {
    this.logic = logic;
  }

  read([name, inside]: PathKey[]): Cases {
    if (typeof name !== 'string' || inside !== undefined) return only(MISSING);
    const cases = this.byName.get(name) ?? anyScalar(this.logic);
    this.byName.set(name, cases);
    return cases;
  }
}
