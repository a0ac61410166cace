import { placeholdersOf } from '@signalbox/conditions';
import { converses, definitionOf, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { Visit } from '../model/visit.ts';
import { isMissing, isSide, whereTerm } from '../values/cases.ts';
import { everRuled, rulingsIn } from './outcomes.ts';
import type { Part, Runs } from './runs.ts';

// The model leaves some things to chance that follow from others. Each of these rules out truths that no run has.

/** What holds at every execution. */
export function whatIsReal(runs: Runs): Formula {
  const { logic } = runs;
  const nodes = runs.nodesIn();
  const inLoops = partsOf(runs).flatMap((part) => [
    ...repeatsFollowRounds(runs, part),
    ...capsFollowRepeats(runs, part),
  ]);
  return logic.and(
    ...inLoops,
    ...overtakingFollowsOutcomes(runs, nodes),
    ...nodes.map((node) => memoryNeedsItsKey(runs, node)),
    ...nodes
      .flatMap((node) => runs.visitOf(node) ?? [])
      .map(({ reach, real }) => logic.not(logic.without(reach, real))),
  );
}

/** What holds too where the truths stand for a whole run. Any item of a list can stand for it, so the first does. */
export function whenOver(runs: Runs): Formula {
  const { logic } = runs;
  const nodes = runs.nodesIn();
  const goingRound = partsOf(runs).flatMap(({ rounds }) => rounds.circuits.map(({ goesRound }) => goesRound));
  const laterItems = nodes.map((node) => runs.visitOf(node)?.laterItem ?? NEVER);
  return logic.not(logic.any([...goingRound, ...laterItems]));
}

/** A run doesn't end by itself while a prompt of its own flow waits, unless an End closes it. */
export function whenEnded(runs: Runs): Formula {
  const { logic, root } = runs;
  if (root.failsClosed) return ALWAYS;
  const prompts = root.shape.top.filter((node) => converses(node.step) && !runs.doubtAt(node));
  if (prompts.length === 0) return ALWAYS;
  return logic.not(logic.without(logic.any(prompts.map((node) => runs.staysAt(node))), runs.everEnded(root)));
}

function partsOf(runs: Runs): Part[] {
  return [...new Set(runs.nodesIn().map((node) => runs.partOf(node)))];
}

/** A later round needs a first that went round. */
function repeatsFollowRounds(runs: Runs, { rounds }: Part): Formula[] {
  const { logic } = runs;
  return rounds.circuits.map(({ head, repeats, goesRound }) =>
    logic.or(logic.not(repeats), runs.before(head, logic.without(goesRound, repeats))),
  );
}

/** The cap stops only a step that has run before. */
function capsFollowRepeats({ logic }: Runs, { model, rounds }: Part): Formula[] {
  const mayReachCap = model.loops.size > 0 && rounds.mayReachCap();
  return [...model.visits.values()].flatMap(({ node, capped }) => {
    if (capped === NEVER || rounds.doubts.has(node)) return [];
    const isRepeat = mayReachCap ? logic.any(rounds.around(node).map(({ repeats }) => repeats)) : NEVER;
    return logic.or(logic.not(capped), isRepeat);
  });
}

/** A memory step fails where a part of its key has no value, even one that is marked optional. */
function memoryNeedsItsKey(runs: Runs, node: StepNode): Formula {
  const { logic } = runs;
  const key = definitionOf(node.step).memory?.(node.step).key;
  const visit = runs.visitOf(node);
  if (!key || !visit) return ALWAYS;
  const atStart = new Visit(visit.model, node, visit.entrance);
  const blanks = placeholdersOf(key).map(({ path }) =>
    path ? whereTerm(logic, atStart.read(path), (term) => !isSide(term) || isMissing(term)) : NEVER,
  );
  return logic.or(logic.not(logic.and(visit.reach, logic.any(blanks))), visit.failure);
}

/** A For each stops a request only for what its items reach. A Review stands down only where the request goes wrong. */
function overtakingFollowsOutcomes(runs: Runs, nodes: StepNode[]): Formula[] {
  const { logic, tree } = runs;
  const overtakable = nodes.flatMap((node) => runs.visitOf(node) ?? []).filter(({ overtaken }) => overtaken !== NEVER);
  if (overtakable.length === 0) return [];
  const rulings = rulingsIn(runs).filter(({ kind }) => kind !== 'approve' && kind !== 'asked');
  return overtakable.flatMap(({ node, overtaken }) => {
    const isInOneRound = tree.outward(node).every((level) => !runs.partOf(level).model.repeatable.has(level));
    if (!isInOneRound || runs.doubtAt(node) || tree.holderOf(node)) return [];
    logic.budget.spend(rulings.length);
    const causes = rulings.filter(
      (ruling) => ruling.node !== node && (!node.body || tree.outward(ruling.node).includes(node)),
    );
    return logic.or(logic.not(overtaken), everRuled(runs, causes));
  });
}
