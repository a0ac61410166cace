import {
  converses,
  type Flow,
  isPolicy,
  isTrigger,
  type Step,
  type StepOf,
  type StepType,
  usesModel,
} from '@signalbox/graph';
import { kindOf, type StepKind } from './step-look.tsx';

/** One thing that can be added to a flow. */
export interface Entry {
  id: string;
  label: string;
  /** What the step is called at first, if not by its label. */
  name?: string;
  hint: string;
  step: { [Type in StepType]: Omit<StepOf<Type>, 'id'> }[StepType];
  /** It comes with an agent of its own. */
  newAgent?: boolean;
}

export interface EntryGroup {
  title: string;
  entries: Entry[];
}

function entry(label: string, hint: string, step: Entry['step'], more?: Partial<Entry>): Entry {
  return { id: label, label, hint, step, ...more };
}

const STEPS: EntryGroup = {
  title: 'Steps',
  entries: [
    entry('Task', 'An agent works from your instructions', { type: 'task', instructions: '' }),
    entry('Action', 'Calls one tool with arguments that you set', { type: 'action' }),
    entry('Condition', 'Goes on by Yes or by No', { type: 'condition', when: { expression: '' } }),
    entry('Agents Route', 'Sends the work to one of several', { type: 'route' }, { name: 'Route' }),
    entry('Set values', 'Writes values to the scratchpad', { type: 'set', values: {} }),
    entry('Join', 'Waits until branches meet', { type: 'join' }),
    entry('Sub-flow', 'Runs another flow', { type: 'flow' }),
    entry('End', 'Stops its branch', { type: 'end' }),
  ],
};

const TRIGGERS: EntryGroup = {
  title: 'Triggers',
  entries: [
    entry('Manual trigger', 'Starts when someone presses Run', { type: 'trigger', kind: 'manual' }, { name: 'Start' }),
    entry(
      'Clock trigger',
      'Starts on a schedule',
      {
        type: 'trigger',
        kind: 'schedule',
        cron: '0 9 * * *',
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      },
      { name: 'Clock' },
    ),
    entry(
      'Webhook trigger',
      'Starts when your system calls a URL',
      { type: 'trigger', kind: 'webhook' },
      { name: 'Incoming webhook' },
    ),
    entry(
      'Request trigger',
      'Makes this flow a policy that decides tool calls',
      { type: 'trigger', kind: 'request' },
      { name: 'Request' },
    ),
  ],
};

const CONVERSATION: EntryGroup = {
  title: 'Conversation',
  entries: [
    entry('Start Call', 'Greets the user and waits', { type: 'prompt', greeting: 'Hello! How can I help?' }),
    entry('Prompt', 'An agent talks until a connection passes', { type: 'prompt', instructions: '' }),
    entry('Webhook', 'Calls a URL, and succeeds or fails', {
      type: 'action',
      tool: 'http',
      args: { method: 'GET', url: '' },
    }),
    entry('End Call', 'Says goodbye and ends', { type: 'end', message: 'Goodbye!' }),
  ],
};

const POLICY: EntryGroup = {
  title: 'Policy',
  entries: [
    entry('Branch', 'Goes on when the request matches its rules', { type: 'condition', when: { rules: { all: [] } } }),
    entry('Delegate', 'Hands the request to another policy', { type: 'flow' }),
    entry('Outcome', 'Approves, denies or sends to review', { type: 'end', outcome: 'review' }),
    entry('Review', 'Asks people, in stages', { type: 'review' }),
  ],
};

const NEW_AGENT = entry('Agent', 'A new agent that works from its role and goal', { type: 'task' }, { newAgent: true });
const SUB_AGENT = entry(
  'Sub-agent',
  'One of a team that transfers and delegates',
  { type: 'subagent' },
  { newAgent: true },
);

/** What a new agent is called until its step is named. Listed, it would pass for the entry that makes one. */
const UNNAMED = new RegExp(`^(${NEW_AGENT.label}|${SUB_AGENT.label})( \\d+)?$`);

/** The groups that a flow of this sort needs come first. */
export function groupsFor(agents: Flow['agents'], sort: FlowSort): EntryGroup[] {
  const named = (agents ?? []).filter(({ name = '' }) => !UNNAMED.test(name));
  const own = named.map(({ id, name, role }) =>
    entry(name || id, role || 'Works from its role and goal', { type: 'task', agent: id }, { id: `agent ${id}` }),
  );
  const team = { title: 'Agents', entries: [NEW_AGENT, SUB_AGENT, ...own] };
  if (sort === 'policy') return [POLICY, STEPS, TRIGGERS, team, CONVERSATION];
  return sort === 'conversation'
    ? [CONVERSATION, STEPS, team, TRIGGERS, POLICY]
    : [STEPS, team, TRIGGERS, CONVERSATION, POLICY];
}

export type FlowSort = 'policy' | 'conversation' | 'other';

export function sortOf(flow: Flow): FlowSort {
  if (isPolicy(flow)) return 'policy';
  // By its first step alone, so that the toolbar doesn't change under the pointer later on.
  return converses(flow.steps.find((step) => !isTrigger(step))) ? 'conversation' : 'other';
}

export function lookOfEntry({ step, newAgent }: Entry): { kind: StepKind; usesModel: boolean } {
  const sample = { id: '', ...step, ...(newAgent && { agent: 'new' }) } as Step;
  return { kind: kindOf(sample), usesModel: usesModel(sample) };
}
