import { YIELDING_ROOTS } from '@signalbox/conditions';
import { type CompiledFlow, entryOf } from '@signalbox/engine';
import {
  type Field,
  type Fields,
  flowCalledBy,
  hiddenRootsOf,
  type Step,
  stepName,
  triggerKindOf,
} from '@signalbox/graph';
import { insideCall, type Suspicion } from './doubts.ts';
import { isSame } from './essence.ts';
import { type CompareCalls, proveInLockstep } from './lockstep.ts';
import { pairOf } from './modelling.ts';
import { areBoth, type Both, mapBoth, type Pair } from './pair.ts';
import { doubtsOfNames } from './renamings.ts';
import { hasWholeRuns, WholeRuns } from './whole-runs.ts';

/** Proves versions the same, and the flows that they call. Each pair of those is gone through once. */
export class Prover {
  private readonly units: number;
  private readonly called = new Map<string, Suspicion[]>();

  constructor(units: number) {
    this.units = units;
  }

  /** What stands in the way of a proof. With nothing, every run takes the same path to the same outcome. */
  doubtsOf(pair: Pair): Suspicion[] {
    const compareCalls: CompareCalls = (nodes) => this.doubtsOfCall(pair, nodes[1].step);
    const inLockstep = proveInLockstep(pair, compareCalls);
    const ofSteps =
      inLockstep.length > 0 && hasWholeRuns(pair) ? new WholeRuns(pair, compareCalls).prove() : inLockstep;
    // A changed decision says more than each of the steps behind it does.
    const told = ofSteps.length > 0 && inLockstep.every(({ decides }) => decides) ? inLockstep : ofSteps;
    return [...doubtsOfFlow(pair), ...told, ...doubtsOfNames(pair)];
  }

  private doubtsOfCall({ compiled, standing: { failsClosed } }: Pair, caller: Step): Suspicion[] {
    const name = flowCalledBy(caller);
    if (name === undefined) return [];
    const key = JSON.stringify([name, failsClosed]);
    const versions = mapBoth(compiled, ({ called }) => called.get(name));
    const doubts = this.called.get(key) ?? this.doubtsOfCalled(versions, failsClosed);
    this.called.set(key, doubts);
    return doubts.map((doubt) => insideCall(caller, doubt));
  }

  private doubtsOfCalled(versions: Both<CompiledFlow | undefined>, failsClosed: boolean): Suspicion[] {
    const starts = mapBoth(versions, (each) => each && entryOf(each.flow, failsClosed));
    if (!starts.some(Boolean)) return [];
    if (!areBoth(starts) || !areBoth(versions))
      return [{ text: 'Only one of the two versions can run it.', stands: true }];
    const standing = { failsClosed, isCalled: true };
    return this.doubtsOf(pairOf(versions, starts, standing, this.units));
  }
}

function doubtsOfFlow({ compiled, starts, inputs, standing }: Pair): Suspicion[] {
  const flows = mapBoth(compiled, ({ flow }) => flow);
  const kinds = mapBoth(starts, (start) => triggerKindOf(start) ?? 'manual');
  const changes: [boolean, string][] = [
    [
      !isSame(mapBoth(inputs, withoutDescriptions)),
      'The input is declared differently, so one version may refuse what the other takes.',
    ],
    [!isSame(kinds), `“${stepName(starts[1])}” is another kind of trigger.`],
    ...YIELDING_ROOTS.map((key): [boolean, string] => [
      !isSame(mapBoth(flows, (flow) => hiddenRootsOf(flow).has(key))),
      `Only one version has a key named ${key}, which changes what templates read.`,
    ]),
    [
      standing.isCalled && !isSame(mapBoth(flows, ({ outputs = {} }) => JSON.stringify(outputs))),
      'Its outputs have changed, so its result can differ.',
    ],
  ];
  return changes.flatMap(([isChanged, text]) => (isChanged ? { text, stands: true } : []));
}

function withoutDescriptions(fields: Fields): unknown {
  const plain = ({ items, fields: members, required = false, ...field }: Field): unknown => ({
    ...field,
    description: undefined,
    required,
    items: items && plain(items),
    fields: members && withoutDescriptions(members),
  });
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, plain(field)]));
}
