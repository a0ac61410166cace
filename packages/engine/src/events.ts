import type { Json, JsonObject, Verdict } from '@signalbox/conditions';
import type {
  FileValue,
  GivenRequest,
  LinkKind,
  Outcome,
  TriggerKind,
  Variables,
  WebhookRequest,
} from '@signalbox/graph';
import type { Answer, Call, ModelReport } from './calls.ts';
import type { Citation } from './citations/citations.ts';

/** A run is the list of these. Whoever stores them numbers them. */
export type RunEvent = OutsideEvent | EngineEvent;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/**
 * What happens to a run. All other events follow from these and the flow.
 * `at` is when, in milliseconds since 1970, and is all that the run knows of the time. One without it takes no time.
 */
export type OutsideEvent =
  /** `trigger` is the kind of the step at `start`, where that is a trigger. */
  | ({
      type: 'run-started';
      start: string;
      trigger?: TriggerKind;
      input: JsonObject;
      /** Only at a webhook trigger. */
      request?: WebhookRequest;
      /** The variables that it can read, as they stood then. */
      env?: Variables;
      /** Whom the run is for: an id that a site signed, or that the caller's key vouches for. No input can set it. */
      user?: string;
      chat: boolean;
      at?: number;
    } & StandIns)
  | ({ type: 'call-answered'; call: string; answer: Answer; at?: number } & ModelReport)
  /** Held, in order, until the run waits for a message. */
  | { type: 'message-sent'; text: string; file?: FileValue; at?: number }
  | { type: 'cancel-requested'; by?: string };

/** What a preview has in place of running steps. No other run has any. */
export interface StandIns {
  /** By step, the result that it gives without doing its work. */
  pinned?: JsonObject;
  given?: Given;
}

/** What a step that runs alone is handed, for the steps upstream of it. */
export interface Given {
  stm: (GivenValue & { name: string })[];
  previous?: GivenValue;
  request?: GivenRequest;
  /** The results that a model is told of, nearest first. */
  earlier: (GivenValue & { name: string })[];
}

export interface GivenValue {
  value: Json;
  /** The value is a failure's fields. */
  failed?: boolean;
}

export type FinalStatus = 'completed' | 'failed' | 'capped' | 'cancelled' | 'aborted';
export type RunStatus = 'running' | 'waiting' | FinalStatus;

/** An item is `left-out` if it has nothing to collect. `failedAt` is the step that failed it, unless `collect` did. */
export type ItemEnding =
  { status: 'ok'; result: Json } | { status: 'left-out' } | { status: 'failed'; error: string; failedAt?: string };

/** Step and connection ids are `<step id>/<id>` inside a called flow, and `<step id>[<index>]/<id>` inside an item. */
export type EngineEvent =
  /**
   * `execution` numbers the starts in a run, from 1. `caller` is the execution that delegated, called this flow, or
   * runs this `item`.
   * `round` counts the loop-backs on the way, if any.
   */
  | {
      type: 'step-started';
      step: string;
      execution: number;
      previous?: Json;
      caller?: number;
      item?: number;
      task?: string;
      round?: number;
    }
  /** `link` is where the cause of a failure can be put right. The run's result is that of the last which isn't `aside`. */
  | {
      type: 'step-finished';
      step: string;
      execution: number;
      status: 'ok' | 'failed';
      result: Json;
      args?: JsonObject;
      link?: string;
      aside?: true;
      pinned?: true;
    }
  /** These three are a For each's own. Its items start in order. */
  | { type: 'items-found'; step: string; execution: number; count: number; as: string; indexAs: string }
  | { type: 'item-started'; step: string; execution: number; index: number; item: Json }
  | ({ type: 'item-finished'; step: string; execution: number; index: number } & ItemEnding)
  /** One turn of a prompt or sub-agent failed. The step stays, and takes the next message. */
  | { type: 'turn-failed'; step: string; execution: number; error: string; link?: string }
  | { type: 'step-skipped'; step: string; reason: string }
  /** `id` is the connection, `<connection>.back`, or the step that carries the condition. */
  | { type: 'decided'; id: string; step: string; execution: number; verdict: Verdict; reason: string }
  /** `connection` is absent for an unwired flow's order. `why` is an agent's reason for a transfer, which may be of a `subTask` only. */
  | { type: 'moved'; from: string; to: string; by: LinkKind; connection?: string; why?: string; subTask?: true }
  /** No `value` clears the key. Of two writes the higher `order` stands, or else the later. `nested` is a called flow's or an item's. */
  | { type: 'wrote'; step: string; execution: number; key: string; value?: Json; order: number; nested?: true }
  /** Something worth knowing that failed nothing: a missing value, work left out, a refused hand-off. */
  | { type: 'noted'; step: string; execution: number; text: string }
  | { type: 'call-made'; call: Call }
  | { type: 'call-withdrawn'; call: string }
  /** A line of the conversation. A user's is logged when the run takes it up. `by` is a person who has the chat. */
  | {
      type: 'said';
      step: string;
      role: 'user' | 'assistant';
      text: string;
      file?: FileValue;
      cited?: Citation[];
      by?: string;
      /** It says how the chat stands, and answers nothing. */
      notice?: true;
    }
  /** What an answer cites that isn't said to a user, such as a task's. */
  | { type: 'cited'; step: string; execution: number; cited: Citation[] }
  /** A chat's user is left without a reply, and no `turn-failed` says so. With `isOver` the chat ends here. */
  | { type: 'no-reply'; reason: string; isOver: boolean }
  /** What a webhook's caller is sent. A run has at most one. */
  | { type: 'responded'; step: string; execution: number; response: FlowResponse }
  | { type: 'outcome-reached'; step: string; outcome: Outcome; reason: string; message?: string }
  | { type: 'cap-reached'; step: string; reason: string }
  /** Nothing is left to do until a person acts or, where none is waited for, until a time. */
  | { type: 'run-waiting'; for: 'message' | 'handover' | 'review' | 'timer'; outcome: Outcome | null }
  /** `step` is the one whose failure made the run `failed`. */
  | {
      type: 'run-finished';
      status: FinalStatus;
      outcome: Outcome | null;
      message?: string;
      step?: string;
      outputs?: FilledOutputs;
    };

export interface FlowResponse {
  status: number;
  /** With names in lower case. */
  headers: Record<string, string>;
  /** Null for none. */
  body: Json;
}

/** What a flow's declared outputs came to. The `notes` say why any was left out. */
export interface FilledOutputs {
  values: JsonObject;
  notes: string[];
}

const OUTSIDE_TYPES = new Set<RunEvent['type']>(['run-started', 'call-answered', 'message-sent', 'cancel-requested']);

export function isOutsideEvent(event: RunEvent): event is OutsideEvent {
  return OUTSIDE_TYPES.has(event.type);
}
