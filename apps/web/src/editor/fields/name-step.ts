import {
  agentIdOf,
  definitionOf,
  type Edit,
  type Flow,
  namePool,
  namesIn,
  outputKey,
  readersOf,
  renameKey,
  renameStep,
  type Step,
  slugOf,
  stepName,
  writesOf,
} from '@signalbox/graph';

const stemOf = (key: string): string => key.replace(/(_\d+)+$/, '');

/** A name may be a sentence, but a key is typed into conditions. */
const MOST_WORDS = 4;

function shortSlugOf(step: Step): string {
  return slugOf(stepName(step)).split('_', MOST_WORDS).join('_');
}

function isNamedAfter(key: string, step: Step): boolean {
  return [shortSlugOf(step), slugOf(stepName(step))].map(stemOf).includes(stemOf(key));
}

/** A key that was made from the step's name follows it, until it is read or given a name of its own. */
export function nameStep(flow: Flow, step: Step, name: string | undefined): Edit[] {
  const naming: Edit = { type: 'change', id: step.id, place: ['name'], value: name };
  const key = outputKey(step);
  if (!hasOutput(step) || !isNamedAfter(key, step) || readersOf(flow, key).length > 0) return [naming];
  const fresh = namePool(namesIn(flow).filter((taken) => taken !== key && taken !== step.id));
  return [naming, ...renameKey(flow, key, fresh(shortSlugOf({ ...step, name })), step.id)];
}

/** For a step that nothing outside the flow knows yet: its id follows its name, and so does the key that the id is. */
export function nameNewStep(flow: Flow, step: Step, name: string | undefined): { edits: Edit[]; id: string } {
  if (name === undefined || !isNamedAfter(step.id, step)) return { edits: nameStep(flow, step, name), id: step.id };
  // A key that is only read is taken too, or its readers would be carried along by the next keystroke.
  const taken = [...namesIn(flow), ...readersOf(flow).map(({ key }) => key)].filter((it) => it !== step.id);
  const id = namePool(taken)(shortSlugOf({ ...step, name }));
  const isKey = !('output' in step && step.output) && hasOutput(step);
  const keyEdits: Edit[] = isKey
    ? [...renameKey(flow, step.id, id, step.id), { type: 'change', id: step.id, place: ['output'] }]
    : [];
  const naming: Edit = { type: 'change', id: step.id, place: ['name'], value: name };
  return { edits: [naming, ...keyEdits, ...renameStep(flow, step.id, id)], id };
}

/** An agent that works at this step alone, and is called as the step is, goes on being so. */
export function nameOwnAgent({ agents, steps }: Flow, step: Step, name: string | undefined): Edit[] {
  const agent = agents?.find(({ id }) => id === agentIdOf(step));
  if (agent?.name !== stepName(step) || steps.some((it) => it.id !== step.id && agentIdOf(it) === agent.id)) return [];
  return [{ type: 'changeAgent', id: agent.id, place: ['name'], value: stepName({ ...step, name }) }];
}

function hasOutput(step: Step): boolean {
  return writesOf(step).length > 0 && definitionOf(step).keysIn === undefined;
}
