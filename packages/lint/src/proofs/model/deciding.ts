import { type Condition, type Path, treeOf } from '@signalbox/conditions';
import { definitionOf, type Link, type Place, repeatLimitOf, type StepNode } from '@signalbox/graph';
import { ODD } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { type Cases, type Truths, twoValued } from '../values/cases.ts';
import { truthsOf } from '../values/evaluate.ts';
import type { Check } from './model.ts';
import type { Visit } from './visit.ts';

type Site = Pick<Check, 'id' | 'at' | 'place' | 'condition' | 'link'>;

/** Decides a condition that the step itself carries. */
export function decideOwn(visit: Visit, condition: Condition | undefined, place: Place, when: Formula = ALWAYS): Check {
  const { id } = visit.step;
  // One that is still to be written may come to anything.
  return decide(visit, { id, at: id, place, condition: condition ?? { question: '' } }, when, NEVER);
}

export function decideWay(visit: Visit, link: Link, runs: Formula): Check {
  const { id = '', when: forward, back, exit } = link.connection ?? {};
  const own = link.kind === 'back' ? back?.when : forward;
  const isForFailure = own !== undefined && 'result' in own && own.result === 'failure';
  const when = isForFailure ? runs : visit.logic.without(runs, visit.onlyFailure);
  if (link.kind === 'back') {
    const site = { id: `${id}.back`, at: id, place: ['back', 'when'], condition: back?.when, link };
    return decide(visit, site, visit.logic.and(when, cameBy(visit, link)), spent(visit, link));
  }
  const isOtherwise = exit === 'otherwise' && definitionOf(visit.step).leaves === 'first';
  return decide(
    visit,
    { id, at: id, place: ['when'], condition: isOtherwise ? undefined : forward, link },
    when,
    spent(visit, link),
  );
}

/** The runs in which a backward path is open, because its connection led here. */
export function cameBy({ model, logic, node, entrance }: Visit, backward: Link): Formula {
  const forward = node.incoming.find((link) => link.kind === 'connection' && link.connection === backward.connection);
  const arrived = forward && !forward.loopsBack ? (model.taken.get(forward) ?? NEVER) : NEVER;
  if (entrance.unclear === NEVER) return arrived;
  return logic.or(logic.without(arrived, entrance.unclear), logic.and(entrance.unclear, logic.free(node)));
}

/** The runs in which the connection has passed as often as it may. */
export function spent({ model, logic, node }: Visit, link: Link): Formula {
  const limit = repeatLimitOf(link);
  if (limit === 0) return ALWAYS;
  return limit !== undefined && model.repeatable.has(node) ? logic.free(node, ODD) : NEVER;
}

function decide(visit: Visit, site: Site, when: Formula, isSpent: Formula): Check {
  const { logic, model } = visit;
  const reads: Check['reads'] = [];
  const read = (path: Path): Cases => {
    const cases = visit.read(path);
    reads.push({ path, cases });
    return cases;
  };
  const truths = truthsOfCondition(visit, site, read);
  const halts = model.failsClosed ? logic.without(when, logic.or(truths.yes, truths.no, isSpent)) : NEVER;
  const rough = reads.some(({ path }) => visit.isRough(path));
  const check = {
    ...site,
    truths,
    passes: logic.without(truths.yes, isSpent),
    offered: when,
    decided: when,
    reads,
    rough,
    halts,
  };
  visit.checks.push(check);
  return check;
}

function truthsOfCondition(visit: Visit, { id, place, condition, link }: Site, read: (path: Path) => Cases): Truths {
  const { logic, node, state, model } = visit;
  if (!condition) return { yes: ALWAYS, no: NEVER };
  if ('result' in condition)
    return twoValued(logic, condition.result === 'failure' ? state.failed : logic.not(state.failed));
  const tree = 'question' in condition ? undefined : treeOf(condition);
  if (tree) {
    const moment = link && isLeftAtOnce(node) ? node : undefined;
    return truthsOf(tree, { logic, node, read, moment, occasion: moment ? 'ways' : [id, place] });
  }
  // Outside a request, a judge that fails leads where a "no" does.
  const unanswered = model.failsClosed ? visit.chance(['unanswered', id, place], ODD) : NEVER;
  const yes = visit.chance(['yes', id, place]);
  return { yes, no: logic.not(logic.or(yes, unanswered)) };
}

/** It is asked for each of a step's connections, of which there may be thousands. */
const leftAtOnce = new WeakMap<StepNode, boolean>();

/** Whether all its ways out are weighed at one time, as no judge's answer comes between them. */
function isLeftAtOnce(node: StepNode): boolean {
  const isAtOnce = leftAtOnce.get(node) ?? asksNoJudge(node);
  leftAtOnce.set(node, isAtOnce);
  return isAtOnce;
}

function asksNoJudge({ outgoing }: StepNode): boolean {
  return outgoing.every(({ connection }) =>
    [connection?.when, connection?.back?.when].every((when) => !when || !('question' in when)),
  );
}
