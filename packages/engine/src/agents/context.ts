import { Failure, type JsonObject, textOf, type Value } from '@signalbox/conditions';
import { converses, definitionOf, isTrigger, type Step, stepName } from '@signalbox/graph';
import { withoutPrivateNames } from '../citations/private-names.ts';
import { sizeOf } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import type { Contribution } from '../machine/view.ts';
import { latestEntries, transcriptText } from './transcript.ts';

interface Section {
  title: string;
  text: string;
}

/** How far back to look, so that a step costs the same at the end of a long flow as at its start. */
const RESULTS_LOOKED_AT = 100;
/** About how many characters of earlier work, and again of the input, go into the prompt of every item. */
const SHARED_WITH_ITEMS = 6_000;

/** The work of the steps upstream, nearest first, within the flow's budget. The trace says what was left out. */
export function upstreamWork(execution: Execution, { withConversation }: { withConversation: boolean }): string {
  const budget = execution.frame.compiled.limits.contextBudget;
  const { nearest, goesOn } = nearestFirst(execution.trail);
  const transcript = withConversation ? latestEntries(execution.run.conversation.transcript, budget / 2) : [];
  const input = sharesInput(execution) ? sharedInput(execution.input) : execution.input;
  const sections: Section[] = [
    ...(transcript.length > 0 ? [{ title: 'The conversation', text: transcriptText(transcript) }] : []),
    // A trigger's result is the input, and a prompt's is in the conversation.
    ...nearest.filter(({ step }) => !isTrigger(step) && !converses(step)).map((each) => sectionOf(execution, each)),
    ...(Object.keys(input).length > 0 ? [{ title: 'The input', text: textOf(input) }] : []),
  ];
  const { shown, leftOut } = withinBudget(sections, budget);
  if (leftOut.length > 0)
    execution.note(`Left out of the context, to keep to ${budget} characters: ${leftOut.join(', ')}.`);
  if (goesOn) execution.note(`Left out of the context: all before the nearest ${RESULTS_LOOKED_AT} results.`);
  if (shown.length === 0) return '';
  return ['# Earlier work, nearest first', ...shown.map(({ title, text }) => `## ${title}\n${text}`)].join('\n\n');
}

/**
 * The work before a For each that its items are shown: what is short and holds no list. So no item's prompt repeats
 * the whole list, or grows with it.
 */
export function sharedWork(each: Execution): Contribution[] {
  const { nearest } = nearestFirst(each.trail);
  return worthSharing(nearest, ({ result }) => result).map((contribution) => ({ ...contribution, earlier: [] }));
}

const sharedInputs = new WeakMap<JsonObject, JsonObject>();

/** The same goes for the input's fields. */
function sharedInput(input: JsonObject): JsonObject {
  const shared =
    sharedInputs.get(input) ?? Object.fromEntries(worthSharing(Object.entries(input), ([, value]) => value));
  sharedInputs.set(input, shared);
  return shared;
}

/** Whether all items have this step's input: it is in an item, or in a flow that an item called with no arguments. */
function sharesInput({ frame, input }: Execution): boolean {
  const { item, caller } = frame.options;
  return item !== undefined || (caller?.input === input && sharesInput(caller));
}

export function worthSharing<Entry>(entries: Entry[], valueIn: (entry: Entry) => Value): Entry[] {
  let left = SHARED_WITH_ITEMS;
  return entries.filter((entry) => {
    const value = valueIn(entry);
    const size = typeof value === 'string' ? value.length : sizeOf(value);
    if (size > left || holdsList(value)) return false;
    left -= size;
    return true;
  });
}

function holdsList(value: unknown): boolean {
  return Array.isArray(value) || (typeof value === 'object' && value !== null && Object.values(value).some(holdsList));
}

/** Each step's latest result only. */
function nearestFirst(trail: Contribution[]): { nearest: Contribution[]; goesOn: boolean } {
  const queue = new Set(trail);
  const byStep = new Map<Step, Contribution>();
  let looked = 0;
  for (const contribution of queue) {
    if (looked++ === RESULTS_LOOKED_AT) break;
    if (!byStep.has(contribution.step)) byStep.set(contribution.step, contribution);
    for (const earlier of contribution.earlier) queue.add(earlier);
  }
  return { nearest: [...byStep.values()], goesOn: queue.size > RESULTS_LOOKED_AT };
}

function sectionOf(execution: Execution, { step, title = stepName(step), result }: Contribution): Section {
  if (result instanceof Failure) return { title, text: `This step failed: ${result.error}` };
  return { title, text: textOf(definitionOf(step).searches ? withoutPrivateNames(execution, result) : result) };
}

function withinBudget(sections: Section[], budget: number): { shown: Section[]; leftOut: string[] } {
  const shown: Section[] = [];
  const leftOut: string[] = [];
  let left = budget;
  for (const { title, text } of sections) {
    if (text.length <= left) shown.push({ title, text });
    else if (left > 0) {
      shown.push({ title, text: `${text.slice(0, left).replace(/[\ud800-\udbff]$/, '')}\n(cut short)` });
      leftOut.push(`the end of "${title}"`);
    } else leftOut.push(`"${title}"`);
    left -= text.length;
  }
  return { shown, leftOut };
}
