import type { CatalogueTool } from '@signalbox/contracts/tools';
import { type Flow, type FlowKind, fieldsOfSchema } from '@signalbox/graph';
import {
  CONVERSATION,
  type Entry,
  type EntryGroup,
  entry,
  NEW_AGENTS,
  POLICY,
  STEPS,
  TRIGGERS,
} from './toolbar-entries.ts';

/** What a new agent is called until its step is named. Listed, it would pass for the entry that makes one. */
const UNNAMED = new RegExp(`^(${NEW_AGENTS.map(({ label }) => label).join('|')})( \\d+)?$`);

/** All that a flow of this kind can be given, with its own words first. */
export function groupsFor(agents: Flow['agents'], kind: FlowKind): EntryGroup[] {
  const own = (agents ?? [])
    .filter(({ name = '' }) => !UNNAMED.test(name))
    .map(({ id, name, role }) =>
      entry(
        name || id,
        role || 'Works from its role and goal',
        { type: 'task', agent: id },
        { id: `agent ${id}`, shownIn: ['pipeline'] },
      ),
    );
  const conversation = { title: 'Conversation', entries: CONVERSATION };
  const usual = [
    { title: 'Policy', entries: POLICY },
    { title: 'Steps', entries: STEPS },
    { title: 'Agents', entries: [...NEW_AGENTS, ...own] },
    { title: 'Triggers', entries: TRIGGERS },
  ];
  const all = kind === 'conversation' ? [conversation, ...usual] : [...usual, conversation];
  return keeping(all, ({ renamedIn }) => !renamedIn?.includes(kind));
}

export function keeping(groups: EntryGroup[], keeps: (entry: Entry) => boolean): EntryGroup[] {
  return groups
    .map(({ title, entries }) => ({ title, entries: entries.filter(keeps) }))
    .filter(({ entries }) => entries.length > 0);
}

export function toolEntries(tools: CatalogueTool[]): Entry[] {
  return tools
    .filter(({ name }) => name !== 'http')
    .map(({ name, title, server, outputSchema }) => {
      const fields = fieldsOfSchema(outputSchema);
      const step = { type: 'action', tool: name, ...(fields && { fields }) } as const;
      return entry(title, server?.name ?? 'Tool', step, { id: `tool ${name}`, keywords: name });
    });
}

/** The entries in which each word typed begins a word, the best match first. */
export function searchEntries(entries: Entry[], typed: string): Entry[] {
  const wanted = wordsOf(typed);
  const holds = (text: string): boolean =>
    wanted.every((start) => wordsOf(text).some((word) => word.startsWith(start)));
  const rankOf = ({ label, keywords = '', hint }: Entry): number =>
    [
      wordsOf(label).join() === wanted.join(),
      holds(label),
      holds(`${label} ${keywords}`),
      label.toLowerCase().includes(typed.trim().toLowerCase()),
      typed.trim().length > 2 && holds(`${label} ${hint}`),
    ].indexOf(true);
  return entries.filter((entry) => rankOf(entry) >= 0).toSorted((a, b) => rankOf(a) - rankOf(b));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
