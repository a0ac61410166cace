import type { Condition } from '@signalbox/conditions';
import { pathOf, type RunEvent, scriptFromRun } from '@signalbox/engine';
import {
  ancestorsOf,
  type Connection,
  converses,
  type Edit,
  flowCalledBy,
  type Link,
  responds,
  type StepNode,
  withBodies,
} from '@signalbox/graph';
import type { LintContext } from '../../context.ts';
import { newBranch } from '../../new-branch.ts';
import type { Finding, Fix } from '../../problem.ts';
import { changeFix } from '../../reading/pointing.ts';
import { named } from '../../words.ts';
import { FAILING } from '../logic/atoms.ts';
import { type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { whereTerm } from '../values/cases.ts';
import type { ProofContext, ProofRule } from './rule.ts';
import { acts, isUnchecked, UncheckedWays } from './unchecked-ways.ts';

const SUCCESS: Condition = { result: 'success' };

const waysByModel = new WeakMap<Model, UncheckedWays>();

export const ignoredFailure: ProofRule = {
  name: 'ignored-failure',
  atStep(visits, proof) {
    let isOpen = false;
    for (const visit of visits) {
      const ways = waysByModel.get(visit.model) ?? new UncheckedWays(visit.model);
      waysByModel.set(visit.model, ways);
      const formula = ignoredIn(visit, ways);
      if (!visit.model.search.isPossible(formula)) continue;
      const finding = shown(visit, formula, ways, proof);
      if (finding) return [finding];
      // Whether a called flow or an item can fail is beyond the analyser.
      isOpen ||= flowCalledBy(visit.step) === undefined && !visit.node.body;
    }
    if (isOpen) proof.markUnproved();
    return [];
  },
};

/** The runs in which this step fails, no other does, and the work goes on to an Action. */
function ignoredIn({ logic, node, step, state }: Visit, ways: UncheckedWays): Formula {
  // The work after a Respond doesn't depend on it.
  if (converses(step) || responds(step) || ways.from(node).length === 0) return NEVER;
  const fails = whereTerm(logic, state.previous, (term) => term.is === 'failure' && term.error.owner === node);
  if (fails === NEVER) return NEVER;
  return logic.assumingFalse(
    logic.and(fails, ways.leadOnFrom(node)),
    ({ oddness, owner }) => oddness === FAILING && owner !== node,
  );
}

function shown(
  { model, node, step }: Visit,
  formula: Formula,
  ways: UncheckedWays,
  proof: ProofContext,
): Finding | undefined {
  const isShownBy = (events: RunEvent[]): boolean => actionAfter(node, events) !== undefined;
  const events = proof.trials.find({ model, node, formula, allowed: FAILING, isShownBy });
  const action = events && actionAfter(node, events);
  if (!events || !action) return undefined;
  return {
    at: step.id,
    message: `If ${named(step)} fails, ${named(action.step)} still calls its tool, as nothing on the way checks for a failure.`,
    witness: scriptFromRun(events),
    fixes: [
      ...fixesFor(node, ways.from(node), proof.context),
      changeFix('Stop on a failure', { at: step.id, place: ['onFailure'] }, 'stop'),
    ],
  };
}

/** The Action that the step's failure led to by unchecked ways, in a run where no other step of this flow failed. */
function actionAfter(failing: StepNode, events: RunEvent[]): StepNode | undefined {
  const { id } = failing.step;
  // A For each fails with a step in its body.
  const alike = [...withBodies([failing]), ...ancestorsOf(failing)].map(({ step }) => step.id);
  const isAlike = (other: string): boolean => alike.some((own) => other === own || other.startsWith(`${own}/`));
  if (!pathOf(events).failed.every(isAlike)) return undefined;
  const reached = new Map<string, StepNode>();
  let hasFailed = false;
  for (const event of events) {
    if (event.type === 'step-finished' && event.step === id) hasFailed = event.status === 'failed';
    else if (event.type === 'moved') {
      const from = event.from === id ? hasFailed && failing : reached.get(event.from);
      const isTaken = ({ kind, connection }: Link): boolean => kind === event.by && connection?.id === event.connection;
      const link = from ? from.outgoing.find(isTaken) : undefined;
      if (link && isUnchecked(link)) reached.set(event.to, link.to);
    } else if (event.type === 'call-made' && event.call.kind === 'tool') {
      const caller = reached.get(event.call.step);
      if (caller && acts(caller)) return caller;
    }
  }
  return undefined;
}

function fixesFor(node: StepNode, ways: Link[], context: LintContext): Fix[] {
  if (!ways.every(({ kind }) => kind === 'order' || kind === 'connection')) return [];
  const connections = ways.flatMap(({ connection }) => connection ?? []);
  const guarding = [
    ...drawnOrder(node, context),
    ...connections.flatMap(({ id, when }): Edit[] =>
      when ? [] : [{ type: 'change', id, place: ['when'], value: SUCCESS }],
    ),
    ...behindSuccess(
      node,
      connections.filter(({ when }) => when),
      context,
    ),
  ];
  const fixes = [{ label: 'Go on only on Success', edits: guarding }];
  if (
    node.outgoing.some(
      ({ connection }) => connection?.when && 'result' in connection.when && connection.when.result === 'failure',
    )
  )
    return fixes;
  const end = { id: context.freshId('failed'), type: 'end' as const, name: 'Failed' };
  const added = guarding.filter(({ type }) => type === 'addStep').length;
  const failureWay = newBranch(node, end, { when: { result: 'failure' } }, context, added);
  return [...fixes, { label: 'Add a Failure way', edits: [...guarding, ...failureWay] }];
}

/** A connection has room for one condition, so those that have one move behind a Join that only Success leads to. */
function behindSuccess(node: StepNode, connections: Connection[], context: LintContext): Edit[] {
  if (connections.length === 0) return [];
  const gate = { id: context.freshId('succeeded'), type: 'join' as const, name: 'Succeeded' };
  return [
    ...newBranch(node, gate, { when: SUCCESS }, context),
    ...connections.map(({ id }): Edit => ({ type: 'change', id, place: ['from'], value: gate.id })),
  ];
}

/** The first condition ends a flow's top-to-bottom order, so all of that order becomes connections. */
function drawnOrder(guarded: StepNode, context: LintContext): Edit[] {
  if (!guarded.outgoing.some(({ kind }) => kind === 'order')) return [];
  const links = (guarded.parent?.body?.nodes ?? context.shape.top).flatMap(({ outgoing }) =>
    outgoing.filter(({ kind }) => kind === 'order'),
  );
  return links.map(({ from: { step }, to }) => {
    const connection = { id: context.freshId(`${step.id}-${to.step.id}`), from: step.id, to: to.step.id };
    return { type: 'addConnection', connection: step === guarded.step ? { ...connection, when: SUCCESS } : connection };
  });
}
