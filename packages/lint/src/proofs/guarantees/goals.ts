import { resolvePath, treeOf, type ValueCheck } from '@signalbox/conditions';
import { type Claim, isBackward, OUTCOMES, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { MISSING, only } from '../values/cases.ts';
import { truthsOf } from '../values/evaluate.ts';
import { descend } from '../values/unknowns.ts';
import type { CallTree } from './call-tree.ts';
import { whenEnded, whenOver } from './constraints.ts';
import { mayRunAgain, mayRunUnguarded } from './guarded.ts';
import type { Guard } from './guards.ts';
import { mayHaveOutcome } from './outcomes.ts';
import type { Runs } from './runs.ts';

/** The runs whose input passes the check. */
export function givenIn({ root, logic }: Runs, given: ValueCheck | undefined): Formula {
  if (!given) return ALWAYS;
  const tree = treeOf(given);
  if (!tree) return NEVER;
  return truthsOf(tree, {
    logic,
    node: root.shape.starts[0] as StepNode,
    read(path) {
      const { root: from, keys } = resolvePath(path, root.hiddenRoots);
      if (from === 'env') return root.env.read(keys);
      return from === 'input' || from === 'request' ? descend(logic, root[from], keys) : only(MISSING);
    },
  }).yes;
}

/** The ids of the steps that a claim is about. */
export function subjectsOf(claim: Claim): string[] {
  return 'step' in claim ? [claim.step] : 'steps' in claim ? claim.steps : [];
}

export function nodeAt(tree: CallTree, id: string): StepNode | undefined {
  const { shape, id: own } = tree.locate(id);
  return shape.node(own);
}

/** Holds in every run that breaks the claim, and perhaps in more. */
export function mayBreak(runs: Runs, claim: Claim): Formula {
  const { logic, tree } = runs;
  const named = subjectsOf(claim).map((id) => nodeAt(tree, id));
  // A step of a flow that no run from this start calls never runs.
  const nodes = named.flatMap((node) => (node && runs.isModelled(node) ? [node] : []));
  const [node] = nodes;
  switch (claim.kind) {
    case 'guarded': {
      const guards = claim.after.flatMap((id) => guardsAt(tree, id)).filter((guard) => runs.isModelled(guard.node));
      return node ? mayRunUnguarded(runs, node, guards, claim.requires) : NEVER;
    }
    case 'once':
      return node ? mayRunAgain(runs, node) : NEVER;
    case 'never':
      return nodes.length < named.length ? NEVER : logic.and(...nodes.map((each) => runs.everRuns(each)));
    case 'always':
      return logic.without(
        logic.and(whenOver(runs), whenEnded(runs)),
        logic.any(nodes.map((each) => runs.surelyRuns(each))),
      );
    case 'outcome': {
      const others = OUTCOMES.filter((outcome) => !claim.outcomes.includes(outcome));
      return logic.and(whenOver(runs), logic.any(others.map((outcome) => mayHaveOutcome(runs, outcome))));
    }
  }
}

function guardsAt(tree: CallTree, id: string): Guard[] {
  const { shape, id: own } = tree.locate(id);
  const node = shape.node(own);
  if (node) return [{ node }];
  const connection = shape.flow.connections?.find((each) => each.id === own);
  const links = (connection && shape.node(connection.from)?.outgoing) ?? [];
  return links.flatMap((link) =>
    link.connection === connection && !isBackward(link) && link.kind !== 'delegate' ? [{ node: link.from, link }] : [],
  );
}
