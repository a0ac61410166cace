import type { CompiledFlow } from '@signalbox/engine';
import { isRequestTrigger, type Step, startsOf, stepName, usualStartsOf } from '@signalbox/graph';
import { type Behaviour, type Difference, isNewlyApproved } from './behaviour.ts';
import { type Suspicion, tooHard } from './doubts.ts';
import { DifferenceSearch } from './find-differences.ts';
import { pairOf, throughCalls } from './modelling.ts';
import { type Both, mapBoth } from './pair.ts';
import { Prover } from './prove-same.ts';

/** Units of work for each stage, shared among the starts. */
const BUDGET = { base: 1_000_000, perStep: 600 };
/** Steps times starts. Past it, later starts are not compared. */
const STEPS_COMPARED = 40_000;
/** The engine events that may be played in search of witnesses. */
const WITNESS_EVENTS = { base: 30_000, perStep: 200 };

/** What the change from one version to the other does to any run. It calls nothing, and needs no stored runs. */
export function compareBehaviour(before: CompiledFlow, after: CompiledFlow): Behaviour {
  const compiled: Both<CompiledFlow> = [before, after];
  const steps = Math.max(before.flow.steps.length, after.flow.steps.length);
  const { paired, doubts } = pairStarts(compiled);
  const compared = paired.slice(0, Math.max(1, Math.floor(STEPS_COMPARED / steps)));
  doubts.push(...paired.slice(compared.length).map(([, start]) => tooHard(start)));
  const units = (BUDGET.base + BUDGET.perStep * steps) / compared.length;
  const prover = new Prover(units);
  const search = new DifferenceSearch(WITNESS_EVENTS.base + WITNESS_EVENTS.perStep * steps);
  for (const starts of compared) {
    const pair = pairOf(compiled, starts, { failsClosed: isRequestTrigger(starts[1]), isCalled: false }, units);
    const own = prover.doubtsOf(pair);
    if (own.length > 0) search.searchIn(throughCalls(pair, units));
    doubts.push(...own);
  }

  const differences = search.differences.toSorted((a, b) => weightOf(b) - weightOf(a));
  if (differences.length === 0) return { same: doubts.length === 0 || null, differences, doubts: told(doubts) };
  const open: Suspicion[] = doubts.filter(({ stands }) => stands);
  if (search.mayApproveMore && !differences.some(isNewlyApproved))
    open.unshift({ text: 'It could not be ruled out that a request is newly approved.', stands: true });
  if (!search.isComplete)
    open.push({ text: 'There were too many cases to try all, so there may be more differences.' });
  return { same: false, differences, doubts: told(open) };
}

/** By id, or else the two at which a run starts that names no trigger. */
function pairStarts(compiled: Both<CompiledFlow>): { paired: Both<Step>[]; doubts: Suspicion[] } {
  const starts = mapBoth(compiled, ({ flow }) => new Map(startsOf(flow).map((step) => [step.id, step])));
  const paired = [...starts[1].values()].flatMap((start): Both<Step>[] => {
    const old = starts[0].get(start.id);
    return old ? [[old, start]] : [];
  });
  const usual = mapBoth(compiled, ({ flow }) => usualStartsOf(flow));
  const [[old], [start]] = usual;
  if (old && start && old.id !== start.id && usual.every(({ length }) => length === 1)) paired.push([old, start]);
  const doubts = mapBoth(starts, (own, side) =>
    [...own.values()]
      .filter((step) => !paired.some((each) => each[side] === step))
      .map((step) => ({
        at: step.id,
        text: `Only the ${side === 0 ? 'old' : 'new'} version can start at “${stepName(step)}”.`,
        stands: true,
      })),
  );
  return { paired, doubts: doubts.flat() };
}

function weightOf(difference: Difference): number {
  return isNewlyApproved(difference) ? 2 : Number(difference.before.outcome !== difference.after.outcome);
}

/** Each once, and changed calls first. */
function told(doubts: Suspicion[]): Behaviour['doubts'] {
  const ordered = doubts.toSorted((a, b) => Number(b.stands ?? false) - Number(a.stands ?? false));
  return [...new Map(ordered.map(({ at, text }) => [text, { ...(at && { at }), text }])).values()];
}
