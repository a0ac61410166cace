import { eventsOf, type RunEvent, scriptFromRun } from '@signalbox/engine';
import { responds } from '@signalbox/graph';
import type { Finding } from '../../problem.ts';
import { named } from '../../words.ts';
import { FAILING } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Visit } from '../model/visit.ts';
import { failureOf, respondsIn } from './responding.ts';
import type { ProofContext, ProofRule } from './rule.ts';

export const secondResponse: ProofRule = {
  name: 'second-response',
  atStep(visits, proof) {
    let isOpen = false;
    for (const visit of visits.filter(({ step, node }) => responds(step) && !node.parent)) {
      for (const formula of waysToBeSecond(visit)) {
        if (!visit.model.search.isPossible(formula)) continue;
        const finding = shown(visit, formula, proof);
        if (finding) return [finding];
        isOpen = true;
      }
    }
    if (isOpen) proof.markUnproved();
    return [];
  },
};

/** Another Respond has sent its response in the same round, or any has in a round that leads to another. */
function* waysToBeSecond(visit: Visit): Iterable<Formula> {
  const { logic, model, node } = visit;
  const sends = (each: Visit): Formula => logic.without(each.reach, failureOf(each));
  const all = respondsIn(model).flatMap((each) => model.visits.get(each) ?? []);
  for (const other of all) if (other.node.rank < node.rank) yield logic.and(sends(other), sends(visit));
  if (!model.repeatable.has(node)) return;
  const tails = [...model.loops.values()].flatMap((loop) => loop.tails);
  const goesRound = logic.any(tails.map((link) => model.taken.get(link) ?? NEVER));
  for (const other of all) yield logic.and(sends(other), goesRound, other.node.onLoop ? ALWAYS : NEVER);
}

function shown({ model, node, step }: Visit, formula: Formula, { trials }: ProofContext): Finding | undefined {
  /** Of two side by side either may come first, and the later in the flow is the one that is reported. */
  const rivalIn = (events: RunEvent[]): string | undefined => {
    const ids = respondsIn(model).map((each) => each.step.id);
    const done = eventsOf(events, 'step-finished').filter((each) => each.status === 'ok' && ids.includes(each.step));
    const own = done.findLast((each) => each.step === step.id);
    const isEarlier = (id: string): boolean => (model.shape.node(id)?.rank ?? 0) < node.rank;
    return own && done.find((each) => each !== own && (each.execution < own.execution || isEarlier(each.step)))?.step;
  };
  const isShownBy = (events: RunEvent[]): boolean => rivalIn(events) !== undefined;
  const events = trials.find({ model, node, formula, allowed: FAILING, isShownBy });
  const rival = events && model.shape.node(rivalIn(events) ?? '');
  if (!events || !rival) return undefined;
  const both = rival === node ? `${named(step)} twice` : `both ${named(rival.step)} and ${named(step)}`;
  return {
    at: step.id,
    message: `A run can come to ${both}. Its caller gets the first response, and the second is not sent.`,
    witness: scriptFromRun(events),
  };
}
