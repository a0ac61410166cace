import { type FlowKind, type Step, type StepOf, type StepType, usesModel } from '@signalbox/graph';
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
  /** What else people type when they look for it. */
  keywords?: string;
  /** The kinds of flow whose toolbar shows it. In others it is under More. */
  shownIn?: FlowKind[];
  /** The kinds of flow that have another name for it, and so don't offer it. */
  renamedIn?: FlowKind[];
}

export interface EntryGroup {
  title: string;
  entries: Entry[];
}

export function entry(label: string, hint: string, step: Entry['step'], more?: Partial<Entry>): Entry {
  return { id: label, label, hint, step, ...more };
}

const PIPELINE: FlowKind[] = ['pipeline'];
const OUTSIDE_POLICY: FlowKind[] = ['pipeline', 'conversation'];

const HTTP: Entry['step'] = { type: 'action', tool: 'http', args: { method: 'GET' } };
const HTTP_WORDS = 'http https request webhook api rest url curl fetch get post';
const IF_WORDS = 'condition branch if else filter check rule';
const END_WORDS = 'end call outcome stop finish';
const CALL_WORDS = 'sub-flow subflow delegate workflow call';

export const STEPS: Entry[] = [
  entry(
    'Task',
    'An agent works from your instructions',
    { type: 'task', instructions: '' },
    { shownIn: PIPELINE, keywords: 'llm ai model classify extract summarise summarize' },
  ),
  entry('HTTP request', 'Calls a URL', HTTP, { shownIn: PIPELINE, renamedIn: ['conversation'], keywords: HTTP_WORDS }),
  entry(
    'Action',
    'Calls one tool with arguments that you set',
    { type: 'action' },
    { shownIn: OUTSIDE_POLICY, keywords: 'tool mcp integration' },
  ),
  entry(
    'Search knowledge',
    'Finds passages for the next agent to answer from',
    { type: 'search' },
    { shownIn: OUTSIDE_POLICY, keywords: 'rag retrieve retrieval documents lookup base sources cite citations' },
  ),
  entry(
    'Condition',
    'Goes on by Yes or by No',
    { type: 'condition', when: { expression: '' } },
    { shownIn: OUTSIDE_POLICY, renamedIn: ['policy'], keywords: IF_WORDS },
  ),
  entry(
    'Agents Route',
    'Sends the work to one of several',
    { type: 'route' },
    { name: 'Route', shownIn: PIPELINE, keywords: 'switch router case' },
  ),
  entry(
    'Set values',
    'Writes values to the scratchpad',
    { type: 'set', values: {} },
    { shownIn: OUTSIDE_POLICY, keywords: 'variable assign formula calculate sum filter map transform' },
  ),
  entry(
    'For each',
    'Repeats steps for every item of a list',
    { type: 'each' },
    { shownIn: PIPELINE, keywords: 'foreach loop iterate repeat list array items split map batch filter' },
  ),
  entry(
    'Code',
    'Runs JavaScript on the values that you give it',
    { type: 'code', language: 'javascript', code: 'function main(inputs) {\n  return {};\n}\n' },
    { shownIn: PIPELINE, keywords: 'javascript js script function transform' },
  ),
  entry(
    'Wait',
    'Pauses for a while, or until a time',
    { type: 'wait', seconds: 3600 },
    { shownIn: PIPELINE, keywords: 'delay sleep pause timer later until' },
  ),
  entry(
    'Respond',
    "Answers a webhook's caller, and goes on",
    { type: 'respond' },
    { keywords: 'response reply return answer webhook http status redirect' },
  ),
  entry(
    'Read memory',
    'Reads what earlier runs kept for this user, or under a key',
    { type: 'recall' },
    { name: 'Memory', keywords: 'recall remember load state store profile persistent' },
  ),
  entry(
    'Write memory',
    'Keeps values for later runs and chats',
    { type: 'remember' },
    { name: 'Remember', keywords: 'remember save forget state store profile persistent' },
  ),
  entry('Join', 'Waits until branches meet', { type: 'join' }, { keywords: 'merge combine' }),
  entry('Sub-flow', 'Runs another flow', { type: 'flow' }, { renamedIn: ['policy'], keywords: CALL_WORDS }),
  entry(
    'Review',
    'Asks people, in stages',
    { type: 'review' },
    { shownIn: ['policy'], keywords: 'approval approve human person sign-off' },
  ),
  entry(
    'End',
    'Stops its branch',
    { type: 'end' },
    { shownIn: PIPELINE, renamedIn: ['conversation', 'policy'], keywords: END_WORDS },
  ),
];

const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const TRIGGERS: Entry[] = [
  entry(
    'Manual trigger',
    'Starts when someone presses Run',
    { type: 'trigger', kind: 'manual' },
    { name: 'Start', shownIn: PIPELINE, keywords: 'start input' },
  ),
  entry(
    'Clock trigger',
    'Starts on a schedule',
    { type: 'trigger', kind: 'schedule', cron: '0 9 * * *', timezone },
    { name: 'Clock', shownIn: PIPELINE, keywords: 'schedule cron timer interval daily hourly weekly every' },
  ),
  entry(
    'Webhook trigger',
    'Starts when your system calls a URL',
    { type: 'trigger', kind: 'webhook' },
    { name: 'Incoming webhook', shownIn: PIPELINE, keywords: 'http incoming event' },
  ),
  entry(
    'Tool trigger',
    'Starts when an AI client or an agent calls it',
    { type: 'trigger', kind: 'tool' },
    { name: 'My tool', shownIn: PIPELINE, keywords: 'mcp server serve expose function' },
  ),
  entry(
    'Failure trigger',
    'Starts when a run goes wrong',
    { type: 'trigger', kind: 'failure' },
    { name: 'On failure', keywords: 'error alert failed catch' },
  ),
  entry(
    'Request trigger',
    'Makes this flow a policy that decides tool calls',
    { type: 'trigger', kind: 'request' },
    { name: 'Request', keywords: 'policy approval gateway' },
  ),
];

const IN_CONVERSATION: Partial<Entry> = { shownIn: ['conversation'] };
const ONLY_IN_CONVERSATION: Partial<Entry> = { ...IN_CONVERSATION, renamedIn: ['pipeline', 'policy'] };

export const CONVERSATION: Entry[] = [
  entry(
    'Start Call',
    'Greets the user and waits',
    { type: 'prompt', greeting: 'Hello! How can I help?' },
    { ...IN_CONVERSATION, keywords: 'chat conversation greeting' },
  ),
  entry(
    'Prompt',
    'An agent talks until a connection passes',
    { type: 'prompt', instructions: '' },
    { ...IN_CONVERSATION, keywords: 'chat conversation ask question' },
  ),
  entry('Webhook', 'Calls a URL, and succeeds or fails', HTTP, { ...ONLY_IN_CONVERSATION, keywords: HTTP_WORDS }),
  entry(
    'Hand over',
    'Gives the chat to a person',
    { type: 'handover' },
    { ...IN_CONVERSATION, keywords: 'handover human live support escalate operator inbox' },
  ),
  entry(
    'End Call',
    'Says goodbye and ends',
    { type: 'end', message: 'Goodbye!' },
    { ...ONLY_IN_CONVERSATION, keywords: END_WORDS },
  ),
];

const ONLY_IN_POLICY: Partial<Entry> = { shownIn: ['policy'], renamedIn: OUTSIDE_POLICY };

export const POLICY: Entry[] = [
  entry(
    'Branch',
    'Goes on when the request matches its rules',
    { type: 'condition', when: { rules: { all: [] } } },
    { ...ONLY_IN_POLICY, keywords: IF_WORDS },
  ),
  entry(
    'Delegate',
    'Hands the request to another policy',
    { type: 'flow' },
    { ...ONLY_IN_POLICY, keywords: CALL_WORDS },
  ),
  entry(
    'Outcome',
    'Approves, denies or sends to review',
    { type: 'end', outcome: 'review' },
    { ...ONLY_IN_POLICY, keywords: `${END_WORDS} approve deny` },
  ),
];

export const NEW_AGENTS: Entry[] = [
  entry(
    'Agent',
    'A new agent that works from its role and goal',
    { type: 'task' },
    { newAgent: true, shownIn: PIPELINE },
  ),
  entry(
    'Sub-agent',
    'One of a team that transfers and delegates',
    { type: 'subagent' },
    { newAgent: true, shownIn: PIPELINE, keywords: 'team hand-off handoff' },
  ),
];

export function lookOfEntry({ step, newAgent, shownIn }: Entry): { kind: StepKind; usesModel: boolean } {
  const sample = { id: '', ...step, ...(newAgent && { agent: 'new' }) } as Step;
  return { kind: kindOf(sample, shownIn?.[0]), usesModel: usesModel(sample) };
}
