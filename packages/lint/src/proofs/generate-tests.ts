import {
  CannotRunError,
  compileFlow,
  type FindFlow,
  pathInFlow,
  pathOf,
  type RunEvent,
  runTest,
  testFromRun,
} from '@signalbox/engine';
import { type Connection, type Flow, type FlowTest, isBackward, type Link, stepName } from '@signalbox/graph';
import { impossibleIn } from './impossible.ts';
import { FAILING, PLAIN } from './logic/atoms.ts';
import { type Formula, NEVER } from './logic/formulas.ts';
import { modelsOf } from './model/build.ts';
import type { Model } from './model/model.ts';
import { Trials } from './witness/trials.ts';

export interface GeneratedTests {
  tests: FlowTest[];
  unreached: { connection: string; reason: string }[];
}

/** The engine events that may be played in search of scripts. */
const TRIAL_EVENTS = 500_000;

/**
 * Writes few tests that between them take the connections that the flow's own tests don't. It has no sandbox, so a
 * caller that has one says which are `taken`.
 */
export function generateTests(flow: Flow, findFlow?: FindFlow, taken?: string[]): GeneratedTests {
  const { hopeful, ...proved } = modelsOf(flow);
  const impossible = new Set(impossibleIn(flow, proved));
  const covered = new Set(taken ?? takenByOwnTests(flow, findFlow));
  const isWanted = ({ connection }: Link): boolean =>
    connection !== undefined && !covered.has(connection.id) && !impossible.has(connection.id);
  const trials = new Trials(flow, findFlow, TRIAL_EVENTS);
  const names = new Set(flow.tests?.map(({ name }) => name));
  const tests: FlowTest[] = [];
  for (const model of hopeful) {
    const { budget } = model.logic;
    // What the proofs above have spent must not cost a test.
    budget.refill();
    const links = model.shape.ranked.flatMap((node) => node.outgoing).filter((link) => !isBackward(link));
    for (const link of links) {
      const events =
        isWanted(link) &&
        budget.within(budget.shareFor(1, 1), () => runTaking(model, link, links.filter(isWanted), trials));
      if (!events) continue;
      const news = links.filter((each) => isWanted(each)).filter(isTakenIn(events));
      tests.push(testFromRun(freshName(news, names), events));
      for (const id of pathOf(events).taken) covered.add(id);
    }
  }
  const reasonFor = ({ id }: Connection): string =>
    impossible.has(id) ? 'No run can take it.' : 'No script was found that takes it.';
  const missing = (flow.connections ?? []).filter(({ id }) => !covered.has(id));
  return {
    tests,
    unreached: missing.map((connection) => ({ connection: connection.id, reason: reasonFor(connection) })),
  };
}

/** First tries for a run that also takes as many of the other wanted links as fit. */
function runTaking(model: Model, link: Link, wanted: Link[], trials: Trials): RunEvent[] | undefined {
  const { logic, search, taken, asked } = model;
  const takes = (each: Link): Formula => logic.or(taken.get(each) ?? NEVER, asked.get(each) ?? NEVER);
  const alongWith = (others: Formula[]): Formula | undefined =>
    logic.budget.within(logic.budget.shareFor(1, 40), () =>
      others.reduce((goal, other) => {
        const both = logic.and(goal, other);
        return search.isPossible(both, PLAIN) ? both : goal;
      }, takes(link)),
    );
  const goal = {
    model,
    node: link.from,
    allowed: FAILING,
    isShownBy: (events: RunEvent[]) => isTakenIn(events)(link),
  } as const;
  const findAlongWith = (others: Formula[]): RunEvent[] | undefined => {
    const formula = alongWith(others);
    return formula !== undefined && formula !== takes(link) ? trials.find({ ...goal, formula }) : undefined;
  };
  // The model can't see through a formula, and one over a list, such as a sum, often needs the list to have an item.
  const hasItems = (): Formula[] =>
    [...model.visits].flatMap(([{ step }, { reach }]) => (step.parent === undefined ? [] : [reach]));
  return (
    findAlongWith(wanted.map(takes)) ??
    trials.find({ ...goal, formula: takes(link) }) ??
    findAlongWith(hasItems()) ??
    trials.find({ ...goal, formula: takes(link), fillsLists: true })
  );
}

function isTakenIn(events: RunEvent[]): (link: Link) => boolean {
  const taken = new Set<string | undefined>(pathOf(events).taken);
  return ({ connection }) => taken.has(connection?.id);
}

function takenByOwnTests(flow: Flow, findFlow: FindFlow | undefined): string[] {
  try {
    const compiled = compileFlow(flow, findFlow);
    return (flow.tests ?? []).flatMap((test) => pathInFlow(pathOf(runTest(compiled, test).events)).taken);
  } catch (error) {
    if (error instanceof CannotRunError) return [];
    throw error;
  }
}

/** Named after the last choice that it is the first to make. */
function freshName(links: Link[], names: Set<string>): string {
  const { from, to, connection } = (links.findLast((link) => link.from.outgoing.length > 1) ?? links.at(-1)) as Link;
  const wanted = `${stepName(from.step)} to ${stepName(to.step)}${connection?.label ? ` (${connection.label})` : ''}`;
  let name = wanted;
  for (let copy = 2; names.has(name); copy++) name = `${wanted} ${copy}`;
  names.add(name);
  return name;
}
