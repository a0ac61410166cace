import { conditionSchema, isObject, type Json, sameContent } from '@signalbox/conditions';
import { codeChange } from './code-change.ts';
import { conditionChanges } from './condition-changes.ts';
import { declarationWords } from './declaration-words.ts';
import { valueChange } from './value-change.ts';

/** What people call a field, where that isn't "the" and its name. */
const FIELD_WORDS = new Map(
  Object.entries({
    'settings.model': 'the model',
    'settings.judgeModel': 'the model that answers questions',
    'settings.fallbackModel': 'the fallback model',
    'settings.temperature': 'the temperature',
    'settings.maxTokens': 'the length limit',
    'settings.reasoningEffort': 'the reasoning effort',
    fallbackModel: 'the fallback model',
    maxTokens: 'the length limit',
    reasoningEffort: 'the reasoning effort',
    'settings.maxLoopSteps': 'the loop cap',
    'settings.contextBudget': 'the context budget',
    'settings.maxToolCalls': 'the limit on tool calls',
    'settings.attachments': 'whether files may be attached',
    'settings.maxRunsAtOnce': 'the limit on runs at once',
    'settings.maxQueuedRuns': 'the limit on queued runs',
    'settings.onFailure': 'what a failure does',
    onFailure: 'what a failure does',
    output: 'the output key',
    files: 'the list of files',
    knowledge: 'the list of knowledge bases',
    limit: 'the number of passages',
    maxRepeats: 'the repeat limit',
    timeoutSeconds: 'the time limit',
    timeoutMinutes: 'the timeout in minutes',
    people: 'who may take the chat',
    from: 'the source',
    to: 'the target',
    by: 'what it chooses by',
    'retry.attempts': 'the number of attempts',
    'retry.delaySeconds': 'the seconds before a retry',
    seconds: 'the seconds to wait',
    until: 'the time to wait until',
    cron: 'the schedule',
    timezone: 'the time zone',
    allowGet: 'starting from a link',
    request: 'the request',
    overlap: 'the overlap of runs',
    flow: 'the called flow',
    hasOwnInput: 'passing its own arguments',
    over: 'the list',
    as: "the item's key",
    indexAs: "the index's key",
    concurrency: 'the number of items at once',
    collect: 'what is collected',
    onItemFailure: 'what a failed item does',
    path: 'the escalation path',
    when: 'the condition',
    'back.when': "the backward path's condition",
    'back.never': 'the ban on going back',
    'back.label': "the backward path's label",
    'back.message': "the backward path's message",
    'back.maxRepeats': "the backward path's repeat limit",
    'routing.transfer': 'transfer',
    'routing.transferBack': 'transfer the other way',
    'routing.delegate': 'delegation',
    'routing.delegateBack': 'delegation the other way',
  }),
);

/** Fields that hold the designer's own names, and what one of their entries is called. */
const ENTRY_WORDS = new Map(
  Object.entries({
    inputs: 'the input',
    input: 'the input',
    outputs: 'the output',
    fields: 'the field',
    extract: 'the variable',
    args: 'the argument',
    headers: 'the header',
    body: "the body's field",
    details: 'the detail',
    reviews: 'the review at',
    values: 'the value of',
    replies: 'the replies of',
    expect: 'the expected',
    path: "the escalation path's entry",
  }),
);

const DECLARATIONS = ['inputs', 'fields', 'extract'];

/** In these, an empty value is a value. Anywhere else it says the same as leaving the field out. */
const DATA_FIELDS = ['args', 'values', 'input', 'outputs', 'replies', 'expect', 'collect', 'body', 'reviews'];

/** Clauses for what differs between two objects of a flow, unknown fields included. */
export function fieldChanges(before: object, after: object): string[] {
  return changesAt([], before as Json, after as Json);
}

function changesAt(place: string[], before: Json | undefined, after: Json | undefined): string[] {
  const isDefault = place[0] === 'fields' && place[2] === 'default';
  const isData = isDefault || (place.length > 1 && DATA_FIELDS.includes(place[0] ?? ''));
  // With no key, values are kept for the user. An empty one is another matter.
  if (place.join() === 'key' && (before === undefined) !== (after === undefined))
    return [
      after === undefined ? "its memory is now the user's" : `its memory is now under the key ${JSON.stringify(after)}`,
    ];
  if (sameContent(before, after) || (!isData && isUnset(before) && isUnset(after))) return [];
  const subject = wordsFor(place);
  if (!isData && ['when', 'if'].includes(place.at(-1) ?? '')) {
    const [old, now] = [before, after].map((value) => conditionSchema.safeParse(value).data);
    if (old || now) return conditionChanges(subject, old, now);
  }
  if (place.join() === 'code' && typeof before === 'string' && typeof after === 'string')
    return [codeChange(before, after) ?? valueChange(subject, before, after)];
  const [olds, news] = [before, after].map((value) => membersOf(place, value));
  const isOneEntry =
    place.length > 1 && ENTRY_WORDS.has(place[0] ?? '') && (before === undefined || after === undefined);
  if (olds && news && !isOneEntry) {
    const names = new Set([...olds.keys(), ...news.keys()]);
    return [...names].flatMap((name) => changesAt([...place, name], olds.get(name), news.get(name)));
  }
  const isSwitch = !isData && [before, after].every((value) => value === undefined || typeof value === 'boolean');
  return [isSwitch ? `${subject} was turned ${after ? 'on' : 'off'}` : valueChange(subject, before, after)];
}

/** What to compare one by one: an object's fields, or the stages of an escalation path, counted from 1. */
function membersOf(place: string[], value: Json | undefined): Map<string, Json> | undefined {
  const holdsStages = place[0] === 'path' && ['path', 'then', 'else'].includes(place.at(-1) ?? '');
  if (holdsStages && Array.isArray(value)) return new Map(value.map((stage, at) => [String(at + 1), stage]));
  return value === undefined || isObject(value) ? new Map(Object.entries(value ?? {})) : undefined;
}

function isUnset(value: Json | undefined): boolean {
  return value === undefined || value === false || value === '' || sameContent(value, []) || sameContent(value, {});
}

function wordsFor(place: string[]): string {
  const [field = '', ...rest] = place;
  const entry = rest.length > 0 ? ENTRY_WORDS.get(field) : undefined;
  if (entry && DECLARATIONS.includes(field)) return declarationWords(entry, rest);
  return entry ? `${entry} ${rest.join('.')}` : (FIELD_WORDS.get(place.join('.')) ?? `the ${place.join('.')}`);
}
