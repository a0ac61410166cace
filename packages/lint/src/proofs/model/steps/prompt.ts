import { type Link, type StepOf, shapeOfField } from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { type Cases, either, MISSING, only } from '../../values/cases.ts';
import { anyOf } from '../../values/unknowns.ts';
import { cameBy, spent } from '../deciding.ts';
import { leaveByFirst, linksOf, sendBack } from '../leaving.ts';
import type { PromptModel, Visit } from '../visit.ts';

type Prompt = Visit<StepOf<'prompt'>>;

/**
 * Only the last message matters: those before it can leave nothing that it couldn't have left itself. Moving on by the
 * message that brought it here is like moving on by a later one at which no question passed.
 */
export function visitPrompt(visit: Prompt): void {
  const { logic, node, step, model } = visit;
  const greets = Boolean(step.greeting?.trim());
  const keys = Object.keys(step.extract ?? {});
  if (model.repeatable.has(node)) {
    const isRepeat = logic.free(node, ODD);
    for (const key of keys) visit.write(key, only(MISSING), isRepeat);
  }
  visit.fillTemplates(ALWAYS, greets ? 'greeting' : 'instructions');

  const atOpening = greets ? NEVER : logic.free(node);
  const extracted = new Map(keys.map((key) => [key, extract(visit, key, atOpening)]));
  const message = anyOf(logic, node, { type: 'text' });
  model.replies.set(node, message);
  visit.setResult(message);
  const unmoved = leaveByFirst(visit, waysOf(visit, 'other'), logic.not(atOpening));

  const speaks = logic.or(atOpening, unmoved);
  if (greets) visit.fillTemplates(speaks, 'instructions');
  const acts: PromptModel['acts'] = logic.choice(node, ['done', 'tool', 'goBack', 'stay'] as const);
  const does = (act: PromptModel['acts'][number]['option']): Formula =>
    logic.and(speaks, acts.find(({ option }) => option === act)?.when ?? NEVER);
  visit.talk = { atOpening, extracted, acts };
  visit.setResult(message, { toolFailed: logic.and(speaks, logic.free(node)) });
  leaveByFirst(visit, waysOf(visit, 'result'), does('tool'));
  leaveByFirst(visit, waysOf(visit, 'none'), does('done'));
  for (const link of linksOf(visit, 'goBack')) {
    sendBack(visit, link, logic.without(logic.and(does('goBack'), cameBy(visit, link)), spent(visit, link)));
  }
}

function extract(visit: Prompt, key: string, atOpening: Formula): Cases {
  const { logic, node, step } = visit;
  const value = anyOf(logic, node, shapeOfField(step.extract?.[key]));
  // Before it has spoken, only the message that brought it here can have given a value.
  const unread = logic.without(atOpening, logic.free(node, ODD));
  const said = logic.not(logic.or(unread, logic.free(node)));
  visit.write(key, value, said);
  return either(logic, said, value, only(MISSING));
}

/** Forward, then backward, by what kind of condition they have. */
function waysOf(visit: Prompt, kind: 'none' | 'result' | 'other'): Link[] {
  return [...linksOf(visit, 'connection'), ...linksOf(visit, 'back')].filter((link) => {
    const condition = link.kind === 'back' ? link.connection?.back?.when : link.connection?.when;
    return kind === (!condition ? 'none' : 'result' in condition ? 'result' : 'other');
  });
}
