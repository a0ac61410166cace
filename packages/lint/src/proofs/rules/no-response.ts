import { type EventOf, eventsOf, pathOf, type RunEvent, scriptFromRun, standingOf } from '@signalbox/engine';
import { type Link, responds, type StepNode, triggerKindOf } from '@signalbox/graph';
import type { Finding } from '../../problem.ts';
import { named } from '../../words.ts';
import { FAILING } from '../logic/atoms.ts';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { movesWork } from '../model/loops.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { told, valuesAt } from './in-runs.ts';
import { failureOf, respondsIn } from './responding.ts';
import type { ProofContext, ProofRule } from './rule.ts';

const hopefulByModel = new WeakMap<Model, Set<StepNode>>();

/** It is reported where a run turns away from its last chance of a Respond, and not at every end after that. */
export const noResponse: ProofRule = {
  name: 'no-response',
  atStep(visits, proof) {
    let isOpen = false;
    for (const visit of visits) {
      const { model, node, step } = visit;
      const hopeful = leadingToRespond(model);
      if (!hopeful.has(node) || responds(step)) continue;
      const onward = node.outgoing.filter((link) => movesWork(link) && hopeful.has(link.to));
      const formula = turnsAway(visit, onward);
      if (!model.search.isPossible(formula)) continue;
      const finding = shown(visit, formula, onward, proof);
      if (finding) return [finding];
      isOpen = true;
    }
    if (isOpen) proof.markUnproved();
    return [];
  },
};

/** In a webhook's runs, the Respond steps and all that can lead to one. */
function leadingToRespond(model: Model): Set<StepNode> {
  const known = hopefulByModel.get(model);
  if (known) return known;
  const hasCaller = model.shape.starts.some(({ step }) => triggerKindOf(step) === 'webhook');
  const nodes = new Set(hasCaller ? respondsIn(model) : []);
  for (const node of nodes) for (const link of node.incoming) if (movesWork(link)) nodes.add(link.from);
  hopefulByModel.set(model, nodes);
  return nodes;
}

/** A failure that no connection is drawn for is no path: its caller gets a 500, as it should. */
function turnsAway(visit: Visit, onward: Link[]): Formula {
  const { logic, model, node } = visit;
  const taken = (links: Link[]): Formula => logic.any(links.map((link) => model.taken.get(link) ?? NEVER));
  // A conversation stays at its step until it can leave.
  const stays = visit.talk ? visit.reach : failureOf(visit);
  const leaves = logic.without(visit.reach, logic.or(taken(onward), logic.without(stays, taken(node.outgoing))));
  if (leaves === NEVER) return NEVER;
  const responded = logic.any(respondsIn(model).map((each) => model.visits.get(each)?.reach ?? NEVER));
  return logic.assumingFalse(
    logic.without(leaves, responded),
    ({ oddness, owner }) => oddness === FAILING && owner !== node,
  );
}

function shown(visit: Visit, formula: Formula, onward: Link[], { trials }: ProofContext): Finding | undefined {
  const { model, node, step, checks } = visit;
  const responders = respondsIn(model).map((each) => each.step.id);
  const lastTurn = (events: RunEvent[]): EventOf<'step-finished'> | undefined => {
    const { ran, failed } = pathOf(events);
    if (standingOf(events).status !== 'completed' || responders.some((id) => ran.includes(id))) return undefined;
    if (failed.some((id) => id !== step.id)) return undefined;
    const finished = eventsOf(events, 'step-finished').findLast((event) => event.step === step.id);
    if (!finished) return undefined;
    const moves = eventsOf(events.slice(events.indexOf(finished)), 'moved').filter(({ from }) => from === step.id);
    const goesOn = moves.some(({ to }) => onward.some((link) => link.to.step.id === to));
    return goesOn || (finished.status === 'failed' && moves.length === 0) ? undefined : finished;
  };
  const isShownBy = (events: RunEvent[]): boolean => lastTurn(events) !== undefined;
  const events = trials.find({ model, node, formula, allowed: FAILING, isShownBy });
  const finished = events && lastTurn(events);
  if (!events || !finished) return undefined;
  const decision = eventsOf(events, 'decided').find(({ execution }) => execution === finished.execution);
  const values =
    finished.status === 'failed' ? 'it fails' : decision && told(valuesAt(visit, checks, events, decision));
  const run = values ? `a run in which ${values}` : 'a run can go on so that it';
  return {
    at: step.id,
    message: `After ${named(step)}, ${run} comes to no Respond. Its caller waits until it ends, and gets only the standard answer.`,
    witness: scriptFromRun(events),
  };
}
