import { mustApprove } from '@signalbox/engine';
import { definitionOf, type FlowShape, type Outcome, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Visit } from '../model/visit.ts';
import { whereTerm } from '../values/cases.ts';
import type { Runs } from './runs.ts';

/** Something that a step may do which bears on the outcome. `when` is over the runs of its own flow. */
export interface Ruling {
  node: StepNode;
  /** `decided` is an outcome that a person gives, or their standing down. `asked` is any Review that is reached. */
  kind: Outcome | 'asked' | 'decided';
  when: Formula;
  /** It may not happen even so. */
  isUnsure?: true;
}

const ANYTHING: Ruling['kind'][] = ['approve', 'deny', 'review', 'asked'];

/** Those of a flow, and of the flows that it calls. */
export function rulingsIn(runs: Runs, shape?: FlowShape): Ruling[] {
  return runs
    .nodesIn(shape)
    .flatMap((node) => rulingsAt(runs, node))
    .filter(({ when }) => when !== NEVER);
}

export function everRuled(runs: Runs, rulings: Ruling[], inside?: StepNode): Formula {
  return runs.logic.any(rulings.map(({ node, when }) => runs.ever(node, when, inside)));
}

export function surelyRuled(runs: Runs, rulings: Ruling[], inside?: StepNode): Formula {
  return runs.logic.any(
    rulings.map(({ node, when, isUnsure }) => (isUnsure ? NEVER : runs.surely(node, when, inside))),
  );
}

/** The runs in which a Review that is reached is approved. */
export function approvedAt({ logic, state, overtaken }: Visit): Formula {
  const approved = whereTerm(logic, state.previous, (term) => term.is === 'constant' && term.value === 'approved');
  return logic.without(approved, overtaken);
}

/** Holds in every run that has this outcome, where asking a person counts as `review`. */
export function mayHaveOutcome(runs: Runs, outcome: Outcome): Formula {
  const { logic, root } = runs;
  const rulings = rulingsIn(runs);
  const of = (...kinds: Ruling['kind'][]): Ruling[] => rulings.filter(({ kind }) => kinds.includes(kind));
  const ever = (...kinds: Ruling['kind'][]): Formula => everRuled(runs, of(...kinds));
  const surely = (...kinds: Ruling['kind'][]): Formula => surelyRuled(runs, of(...kinds));
  if (outcome === 'approve') return logic.without(ever('approve'), surely('deny', 'review', 'asked'));
  if (outcome === 'deny') {
    // In a request, nobody is asked at a Review that a deny overtakes.
    const asked = of('asked').map(({ node, when, isUnsure }) => {
      const overtaken = runs.visitOf(node)?.overtaken ?? NEVER;
      return { node, isUnsure, kind: 'asked' as const, when: logic.without(when, overtaken) };
    });
    return logic.without(ever('deny'), surelyRuled(runs, asked));
  }
  if (!root.failsClosed) return logic.or(ever('asked'), logic.without(ever('review'), surely('deny')));
  const atOnce = of('deny').filter(({ node }) => of('asked').length > 0 && !mayBeHeldUp(runs, node));
  return logic.or(
    logic.without(ever('asked'), surelyRuled(runs, atOnce)),
    logic.without(logic.or(ever('review'), logic.not(surely('approve'))), surely('deny')),
  );
}

function rulingsAt(runs: Runs, node: StepNode): Ruling[] {
  const { logic } = runs;
  const { model, rounds } = runs.partOf(node);
  const reach = runs.reachOf(node);
  const visit = runs.visitOf(node);
  const maybe = (kind: Ruling['kind'], when: Formula): Ruling => ({ node, kind, when, isUnsure: true });
  if (runs.isUnseen(node)) return ANYTHING.map((kind) => maybe(kind, reach));
  if (!visit) return [];
  const { step } = node;
  const rulings: Ruling[] = 'outcome' in step && step.outcome ? [{ node, kind: step.outcome, when: reach }] : [];
  if (mustApprove(step)) {
    const isWired = (exit: string): boolean => node.outgoing.some(({ connection }) => connection?.exit === exit);
    const approved = approvedAt(visit);
    const goesOn = logic.or(
      isWired('approved') ? approved : NEVER,
      isWired('denied') ? logic.not(logic.or(approved, visit.overtaken)) : NEVER,
    );
    rulings.push({ node, kind: 'asked', when: reach }, { node, kind: 'decided', when: logic.without(reach, goesOn) });
  }
  if (!model.failsClosed) return rulings;
  // Who should decide a Review may be undecided, which stops nothing.
  const checks = visit.checks.filter(({ link }) => link || !mustApprove(step));
  const halts = logic.any([visit.halted, ...checks.map(({ decided, halts }) => logic.and(decided, halts))]);
  const arrives = visit.entrance.state.reach;
  const mayBeCapped = rounds.doubts.has(node) && (model.repeatable.has(node) || rounds.delegators.size > 0);
  return [
    ...rulings,
    { node, kind: 'review', when: logic.or(logic.and(reach, halts), logic.and(arrives, visit.capped)) },
    maybe('review', logic.and(arrives, mayBeCapped ? ALWAYS : NEVER)),
  ];
}

/** Reviewers are asked once no model or tool is at work. A deny comes before that unless it waits for a person or a time. */
function mayBeHeldUp(runs: Runs, deny: StepNode): boolean {
  const parks = (node: StepNode): boolean => {
    const { pause, talks } = definitionOf(node.step);
    const inside = runs.calledBy(node)?.model.shape.nodes ?? node.body?.nodes ?? [];
    return Boolean(pause || talks) || mustApprove(node.step) || runs.isUnseen(node) || inside.some(parks);
  };
  return runs.tree.outward(deny).some((level) => {
    const { shape } = runs.partOf(level).model;
    runs.logic.budget.spend(shape.nodes.length);
    // An item may have to wait for another to end.
    return (level.body && parks(level)) || shape.nodes.some((node) => shape.isUpstream(node, level) && parks(node));
  });
}
