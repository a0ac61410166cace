import type { Json, JsonObject } from '@signalbox/conditions';
import type { Agent, Fields, FileValue, Form, HandoverAct, ModelChoice, ReviewDecision } from '@signalbox/graph';

/** Everything that a run asks of the world is a call. Models, tools, scripts, testers and reviewers answer them. */
export type Call =
  | AgentCall
  | ToolCall
  | CodeCall
  | PlaceholderCall
  | MemoryCall
  | JudgeCall
  | ChoiceCall
  | ExtractCall
  | ReviewCall
  | HandoverCall
  | TimerCall;
export type CallKind = Call['kind'];
export type CallOf<Kind extends CallKind> = Extract<Call, { kind: Kind }>;

interface CallBase {
  /** Its address, such as `pay@1.tool.1`: the step, the visit, and which call of its kind. Unique in its run. */
  id: string;
  /** The step that asks. Inside a called flow, every id is `<step id>/<id>`. */
  step: string;
  /** The number that the step's `step-started` event gave. */
  execution: number;
}

/** Where a script keeps the answer: in the list under `key`, at the index `turn`, as logs name it. */
export interface ScriptSlot {
  key: string;
  turn: number;
}

export interface ToolUse {
  /** Pairs a use with its result in `messages`. */
  id: string;
  tool: string;
  args: JsonObject;
  echo?: Echo;
}

/** What a model's server attached to a tool use and wants back with it, such as a signature. Only the server reads it. */
type Echo = JsonObject;

export type ModelMessage =
  | { role: 'user'; text: string; files?: FileValue[] }
  | { role: 'assistant'; text: string; toolUses?: ToolUse[]; echo?: Echo }
  | { role: 'tool'; toolUseId: string; text: string };

export interface HandOff {
  kind: 'transfer' | 'delegate';
  /** The step, as an answer must name it. */
  to: string;
  name: string;
  /** The other agent's role and goal. */
  about: string;
}

/** A model is `provider::model`, or a bare name for the default provider. */
export interface ModelCall {
  /** Absent where the installation's default applies. */
  model?: string;
  /** Asked when `model` or its provider fails. */
  fallbackModel?: string;
}

export type ModelSettings = Omit<ModelChoice, keyof ModelCall>;

/** An agent's turn to speak. The engine has written all of the prompt. */
export interface AgentCall extends CallBase, ScriptSlot, ModelCall {
  kind: 'agent';
  settings?: ModelSettings;
  agent: Agent;
  /** What the designer wrote for this step, with its templates filled in. A reply is only good for these. */
  instructions: string;
  system: string;
  messages: ModelMessage[];
  tools: string[];
  knowledge: string[];
  handOffs: HandOff[];
  /** What it may report beside its text. */
  signals: ('done' | 'goBack')[];
  /** The reply must hold exactly one. The engine asks for that and checks it. */
  markers?: string[];
  /** The reply must be a JSON object that fits. The engine asks for that and checks it. */
  fields?: Fields;
  /** The text goes to the user of a chat, so it may be streamed to them. */
  spoken: boolean;
  /** The text may hold the marks of passages, which nobody is to be shown. */
  cites?: true;
  attempt?: Attempt;
}

export interface ToolCall extends CallBase, ScriptSlot {
  kind: 'tool';
  tool: string;
  args: JsonObject;
  /** Set when an agent chose the call. Whoever runs it must refuse a tool that the agent was not offered. */
  usedBy?: { agent: Agent; tools: string[]; knowledge: string[]; position: number };
  repeats?: Repeat;
  attempt?: Attempt;
}

/** Set where the step has `retry`, and so makes all of the attempts itself. `number` counts from 1. */
export interface Attempt {
  number: number;
  of: number;
}

export interface CodeCall extends CallBase, ScriptSlot {
  kind: 'code';
  /** JavaScript that defines `main(inputs)`. */
  code: string;
  inputs: JsonObject;
  /** What the code's clock says, in milliseconds since 1970. */
  now: number;
  timeoutSeconds?: number;
}

/** Asks what a step that is yet to be made would give. Only a script or a tester can say. */
export interface PlaceholderCall extends CallBase, ScriptSlot {
  kind: 'placeholder';
  inputs: JsonObject;
  /** A made-up result that fits the step's fields. */
  example: Json;
  attempt?: Attempt;
}

/** Reads or writes what a flow keeps between runs. It names no user: whoever answers it knows the run's. */
export interface MemoryCall extends CallBase, ScriptSlot {
  kind: 'memory';
  /** The called flow that the step is in, if it is not in the run's own. */
  flow?: string;
  /** The designer's key. Without one, the values are the user's. */
  under?: string;
  read: string[];
  /** Null forgets a value. */
  write?: JsonObject;
}

/** A run is trying again what an earlier `call` of its own failed to do. */
export interface Repeat {
  call: string;
  /** That call may have taken effect, so this one may go out only if its tool is safe to repeat. */
  outcomeUnknown: boolean;
}

export interface TranscriptEntry {
  role: 'user' | 'assistant';
  text: string;
  /** What the user attached. */
  file?: FileValue;
  step: string;
  /** The person who wrote it, in the assistant's place. */
  by?: string;
}

/** What a user sends in a chat. With a file, the text may be empty. */
export type UserMessage = Pick<TranscriptEntry, 'text' | 'file'>;

export interface Question extends ScriptSlot {
  question: string;
  /** Set on a fallback, which is true only when none of these is. */
  siblings?: string[];
}

/** What a judge or a route's model looks at. */
export type Subject = { previous: string } | { transcript: TranscriptEntry[] };

export interface JudgeCall extends CallBase, ModelCall {
  kind: 'judge';
  questions: Question[];
  subject: Subject;
  /** Answers past the first `true` are not read, and may be left out. */
  firstOnly: boolean;
}

export interface ChoiceCall extends CallBase, ScriptSlot, ModelCall {
  kind: 'choice';
  /** `id` is the connection's. */
  options: { id: string; name: string; about: string }[];
  subject: Subject;
}

export interface ExtractCall extends CallBase, ModelCall {
  kind: 'extract';
  /** By scratchpad key. A dot in a name is part of the key. */
  fields: Fields;
  transcript: TranscriptEntry[];
  /** Which of the run's user messages came last, from 0. */
  message: number;
}

/** A wait for a person. The run holds no worker meanwhile. */
export interface ReviewCall extends CallBase, ScriptSlot, Form {
  kind: 'review';
  /** Empty for the admins. */
  reviewers: string[];
  timeoutMinutes?: number;
  slackChannel?: string;
  title?: string;
  details?: Json;
  /** Why it came here. */
  reason: string;
}

/** A wait for the next thing that a person does with a chat. The run holds no worker meanwhile. */
export interface HandoverCall extends CallBase, ScriptSlot {
  kind: 'handover';
  title: string;
  /** Empty for the admins. */
  people: string[];
  timeoutMinutes: number;
  /** A connection goes on from handing it back. */
  mayReturn: boolean;
  /** The first of its visit, which asks for a person. */
  opens?: true;
  /** Who has the chat. */
  person?: string;
}

/** A wait for a time. The run holds no worker meanwhile. */
export interface TimerCall extends CallBase {
  kind: 'timer';
  /** In milliseconds since 1970. */
  until: number;
  /** How long that is, by the run's clock. */
  seconds: number;
  /** Set on the delay of a retry. */
  before?: Attempt;
}

/** What happened and what to do about it. `link` is a path in the app, such as the page where a tool is set up. */
export interface CallError {
  error: string;
  link?: string;
  /** What a server answered with. */
  status?: number;
  body?: Json;
  /** How long the server asked to be left alone. */
  retryAfterSeconds?: number;
  /** Another attempt would fail too, or must not be made. */
  final?: boolean;
}

export interface AnswersByKind {
  agent:
    | { text: string; done?: boolean; goBack?: boolean }
    | { toolUses: ToolUse[]; text?: string; echo?: Echo }
    | { transfer: string; text?: string; why?: string }
    | { delegations: { to: string; task: string }[]; text?: string }
    | CallError;
  /** `outcomeUnknown`: the request may have arrived and been acted on. */
  tool: { result: Json } | (CallError & { outcomeUnknown?: true });
  /** `repeatable`: the code ran, and read neither the clock nor a random number, so it would give the same again. */
  code: ({ result: Json } | (CallError & { line?: number })) & { logs?: string[]; repeatable?: true };
  placeholder: { result: Json } | CallError;
  /** Those of the names in `read` that have a value. */
  memory: { result: JsonObject } | CallError;
  /** In the order of the questions. */
  judge: { answers: ({ yes: boolean; why?: string } | CallError)[] } | CallError;
  choice: { choice: string; why?: string } | CallError;
  /** What wasn't said is left out, or null. */
  extract: { values: JsonObject } | CallError;
  /** `values` take the place of the defaults, and null empties a field. */
  review: { decision: ReviewDecision; by?: string; comment?: string; values?: JsonObject };
  /**
   * `text` is what is said or, with `return`, a note for the steps that follow. An answer that is played again comes at
   * once, so it waits until the step `hears` the user's messages that came before it.
   */
  handover: { act: HandoverAct; text?: string; by?: string; hears?: number };
  timer: { elapsed: true } | { skipped: true; by?: string };
}
export type AnswerTo<Kind extends CallKind> = AnswersByKind[Kind];
export type Answer = AnswersByKind[CallKind];

export interface ModelUsage {
  provider?: string;
  /** As the provider reports it, often with a date. */
  model?: string;
  /** The name that it was asked by, where that is another. */
  requested?: string;
  inputTokens: number;
  /** Those of `inputTokens` that the provider read from its cache. */
  cachedInputTokens?: number;
  /** Reasoning included. */
  outputTokens: number;
}

/** Of all of a call's requests, failed ones too. It names the last model that counted any tokens. */
export interface Usage extends ModelUsage {
  /** Each model's share, where a fallback makes them several. */
  byModel?: ModelUsage[];
}

/** In US dollars. Null is unknown. */
export type Cost = number | null;

/** How a model call went. It is for the trace, and nothing in a run reads it. */
export interface ModelReport {
  usage?: Usage;
  /** Of all of its requests, at the prices of the time. For a flow that is used as a tool, that of its run. */
  cost?: Cost;
  /** What the model wrote before its answer. */
  reasoning?: string;
  /** Set when the fallback answered. */
  fallback?: { model: string; insteadOf: string; why: string };
  /** The settings that the model doesn't take. */
  ignored?: (keyof ModelSettings)[];
}
