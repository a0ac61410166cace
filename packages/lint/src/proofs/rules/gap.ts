import { type Condition, isValueCheck, junction, printTree, type Tree, treeOf } from '@signalbox/conditions';
import { type EventOf, eventsOf, type RunEvent, scriptFromRun } from '@signalbox/engine';
import { definitionOf } from '@signalbox/graph';
import { newBranch } from '../../new-branch.ts';
import type { Finding, Fix } from '../../problem.ts';
import { named } from '../../words.ts';
import { ODD, PLAIN } from '../logic/atoms.ts';
import type { Check } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { beforeFailure, told, valuesAt } from './in-runs.ts';
import { canHappen, type ProofContext, type ProofRule } from './rule.ts';

export const gap: ProofRule = {
  name: 'gap',
  atStep(visits, proof) {
    const open = visits.filter((visit) => hasOnlyValueChecks(visit) && canHappen(visit, [visit.stranded], ODD));
    for (const visit of open) {
      const finding = shown(visit, proof);
      if (finding) return [finding];
    }
    if (open.length > 0) proof.markUnproved();
    return [];
  },
};

function waysOut({ checks }: Visit): Check[] {
  return checks.filter(({ link }) => link && link.kind !== 'back');
}

function hasOnlyValueChecks(visit: Visit): boolean {
  const ways = waysOut(visit);
  return (
    definitionOf(visit.step).leaves !== 'one' &&
    ways.length >= 2 &&
    ways.every(({ condition }) => condition && isValueCheck(condition))
  );
}

function shown(visit: Visit, proof: ProofContext): Finding | undefined {
  const { model, node, logic, step } = visit;
  const formula = logic.and(visit.stranded, visit.reach);
  const events = proof.trials.find({
    model,
    node,
    formula,
    allowed: ODD,
    isShownBy: (run) => strandedIn(run, step.id) !== undefined,
  });
  const decisions = events && strandedIn(events, step.id);
  if (!events || !decisions?.[0]) return undefined;
  const ways = waysOut(visit);
  const values = valuesAt(visit, ways, events, decisions[0]);
  const spent = ways.find(
    ({ link }) =>
      eventsOf(events, 'moved').filter(({ connection }) => connection === link?.connection?.id).length ===
      link?.connection?.maxRepeats,
  );
  const once = spent?.link ? ` once the connection to ${named(spent.link.to.step)} has used up its repeats` : '';
  const fate = model.failsClosed
    ? 'passes none of its connections, so it goes to a person'
    : 'goes nowhere: it passes none of the connections';
  const message = `At ${named(step)}, a run ${values.length > 0 ? `in which ${told(values)} ` : ''}${fate}${once}.`;
  const isFixable = !spent && canHappen(visit, [visit.stranded, ...ways.map(({ truths }) => truths.no)], PLAIN);
  return {
    at: step.id,
    message,
    witness: scriptFromRun(events),
    fixes: isFixable ? fixesFor(visit, values, proof) : [],
  };
}

/** The decisions of an execution of the step that passed none of its ways, with no failure before it. */
function strandedIn(events: RunEvent[], stepId: string): EventOf<'decided'>[] | undefined {
  const byExecution = new Map<number, EventOf<'decided'>[]>();
  for (const decision of eventsOf(beforeFailure(events), 'decided')) {
    if (decision.step === stepId && decision.id !== stepId)
      byExecution.set(decision.execution, [...(byExecution.get(decision.execution) ?? []), decision]);
  }
  const passed = new Set(
    eventsOf(events, 'decided').flatMap(({ id, step, execution, verdict }) =>
      verdict === 'true' && id !== step ? [execution] : [],
    ),
  );
  return [...byExecution].find(([execution]) => !passed.has(execution))?.[1];
}

function fixesFor(visit: Visit, values: ReturnType<typeof valuesAt>, { context }: ProofContext): Fix[] {
  if (definitionOf(visit.step).leaves !== 'all') return [];
  const branch = (label: string, name: string, tree: Tree): Fix => {
    const when: Condition = { expression: printTree(tree) };
    const step = { id: context.freshId('end'), type: 'end' as const, name };
    return { label, edits: newBranch(visit.node, step, { when, label: name }, context) };
  };
  const trees = waysOut(visit).flatMap(
    ({ condition }) => (condition && isValueCheck(condition) && treeOf(condition)) || [],
  );
  const otherwise = branch('Add an Otherwise', 'Otherwise', { type: 'not', operand: junction('or', trees) });
  const [{ path, marker } = {}, ...others] = values;
  if (!path || !marker || others.length > 0) return [otherwise];
  const marked: Tree = {
    type: 'compare',
    op: 'in',
    left: { type: 'literal', value: marker },
    right: { type: 'path', path },
  };
  return [branch(`Add a branch for ${marker}`, marker, marked), otherwise];
}
