import { type Link, outputKey, type StepNode, type StepOf } from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { type Formula, NEVER } from '../../logic/formulas.ts';
import type { Cases } from '../../values/cases.ts';
import { anyOf, orFailure } from '../../values/unknowns.ts';
import { leaveByFirst, linksOf, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

export function visitSubagent(visit: Visit<StepOf<'subagent'>>): void {
  const { logic, node, step, model } = visit;
  delegate(visit);
  const reply = answerOf(visit);
  model.replies.set(node, reply);
  const [own, ...transfers] = logic.choice<Link | undefined>(node, [undefined, ...linksOf(visit, 'transfer')]);
  // In a chat it may have answered earlier messages, and the cap may stop it while it delegates.
  const answers = logic.or(own?.when ?? NEVER, logic.free(node, ODD));
  const goesOn = logic.not(logic.free(node, ODD));
  visit.write(outputKey(step), reply, answers, {});
  const failure = visit.setResult(reply, { when: answers, toolFailed: logic.free(node, ODD) });
  for (const { when, option } of transfers) visit.send(option as Link, logic.and(goesOn, when));
  const leaves = logic.and(goesOn, own?.when ?? NEVER, survives(visit, failure));
  leaveByFirst(visit, [...linksOf(visit, 'connection'), ...linksOf(visit, 'back')], leaves);
}

/** Each sub-agent that a sub-task can get to may leave its answer in the caller's scratchpad. */
function delegate(visit: Visit): void {
  const { logic, node, model } = visit;
  const helpers = new Map<StepNode, Formula>();
  const ask = (link: Link, when: Formula): void => {
    const asked = logic.and(when, logic.free(node));
    model.asked.set(link, logic.or(model.asked.get(link) ?? NEVER, asked));
    if (!helpers.has(link.to)) helpers.set(link.to, asked);
  };
  for (const link of linksOf(visit, 'delegate')) ask(link, visit.reach);
  for (const [helper, asked] of helpers) {
    const reply = answerOf(visit);
    if (!model.replies.has(helper)) model.replies.set(helper, reply);
    visit.write(outputKey(helper.step), reply, logic.without(asked, logic.free(node, ODD)), {});
    for (const link of helper.outgoing) {
      if ((link.kind === 'delegate' || link.kind === 'transfer') && link.to !== node) ask(link, asked);
    }
  }
}

function answerOf({ logic, node }: Visit): Cases {
  return orFailure(logic, node, anyOf(logic, node, { type: 'text' }));
}
