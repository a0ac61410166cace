import type { Condition, JsonObject } from '@signalbox/conditions';
import type { Exit } from '../document/basics.ts';
import type { Field, Fields, FieldType, FormFields, ReviewFields } from '../document/fields.ts';
import type { ModelChoice } from '../document/models.ts';
import type { Step } from '../document/steps.ts';

/** Where something sits inside its step or connection, such as `['args', 'order', 0]`. */
export type Place = (string | number)[];

export type ValueType = Exclude<FieldType, 'file'>;

/** What is known of a value before any run. With no `type` it may be anything. */
export interface ValueShape {
  type?: ValueType;
  /** It is a file, which conditions and templates read as an object. */
  isFile?: boolean;
  options?: Field['options'];
  /** The declared fields of an object. */
  fields?: Fields;
  /** What each item of a list is. */
  items?: Field;
  /** All the fields that an object can have, where nothing is known of what they hold. */
  names?: string[];
  /** The same for each item of a list. */
  itemNames?: string[];
  /** It is kept as it came, so it may hold more than is declared, and null for a field that isn't required. */
  asGiven?: boolean;
  /** The text holds exactly one of these. */
  markers?: string[];
  /** A model's free text. */
  prose?: boolean;
  description?: string;
}

export interface KeyWrite extends ValueShape {
  key: string;
}

/**
 * How a step picks among its connections.
 * `all` that pass; those on one named `exit`; the `first` that passes, else Otherwise;
 * `one`, when the conversation moves on; or `nothing`.
 */
export type Leaving = 'all' | 'exit' | 'first' | 'one' | 'nothing';

/** Each has its own words for some steps. A flow with a request trigger is a policy, and one with a Prompt a conversation. */
export type FlowKind = 'pipeline' | 'conversation' | 'policy';

/** All that the editor, the linter and the engine's scheduler need to know of a step type. */
export interface StepDefinition<S extends Step = Step> {
  /** What people call it, unless it goes by an `alias`. */
  label: string;
  /** Another name that it has here: a Condition in a policy is a Branch. */
  alias?(step: S, standing: { flowKind: FlowKind; isFirst: boolean }): string | false | undefined;
  leaves: Leaving;
  exits?: readonly Exit[];
  /** May stand in a flow that runs top to bottom with no connections. */
  runsUnwired?: boolean;
  needsAgent?: boolean;
  /** In a chat it speaks with the user, so its questions are asked of the transcript. */
  talks?: boolean;
  /** For a step that doesn't talk, whether it has something to say to the user all the same. */
  announces?(step: S): boolean;
  /** It may act on the world outside, and its result is whatever comes back. */
  acts?: boolean;
  /** Its result holds passages that an answer may cite. */
  searches?: boolean;
  /** It holds the conversation over many messages and gathers its keys from them, anew at each entry. */
  converses?: boolean;
  /** A connection between two such steps is a hand-off, and not a way onward. */
  handsOff?: boolean;
  /** It gives the chat to a person. */
  handsOver?: boolean;
  /** It is there for branches to meet, whatever their conditions. */
  gathersBranches?: boolean;
  /** It fails on a placeholder with no value, where others leave a blank. */
  refusesBlanks?: boolean;
  /** Its templates have names, and one with a placeholder that has no value is left out. */
  leavesOutBlanks?: boolean;
  /** It takes `retry`. */
  retries?: boolean;
  /** The length of its pause, or when that ends, as written. */
  pause?(step: S): { seconds?: number | string; until?: string };
  /** What it answers a webhook's caller with, as written, but for the body. */
  response?(step: S): { status?: number | string; headers?: JsonObject };
  /** What it reads from the flow's memory or writes to it, and under which key. With none, it is the run's user's. */
  memory?(step: S): { key?: string; reads?: FormFields; writes?: JsonObject };
  /** What has yet to be chosen before it can run, such as `a tool`. */
  lacks?(step: S): string | undefined;
  /** It only stands in for a step that is yet to be made, so no real run can have it. */
  standsIn?: boolean;
  usesModel?(step: S): boolean;
  /** What it says of the model, ahead of its agent and the flow. */
  modelChoice?(step: S): ModelChoice;
  /** Its result, or `previous` or `input` where it hands that on unchanged. */
  result(step: S): ValueShape | 'previous' | 'input';
  writes?(step: S): KeyWrite[];
  /** For a step that writes several keys, the field that names them. Any other names its key in `output`. */
  keysIn?: string;
  /** The keys that it fills in from templates, with no call that could fail. Together they are its result. */
  assigns?(step: S): JsonObject;
  /** What it asks a model's reply, or a tool's, to hold. Edits find these in its `markers` and `fields`. */
  replyFormat?(step: S): { markers?: string[]; fields?: Fields };
  /** What it asks a person to fill in. Their answers are the `values` in its key. */
  form?(step: S): ReviewFields;
  /** Those that it offers its agent, beside the agent's own. */
  tools?(step: S): string[];
  /** The tools whose accounts its notices to people go through. */
  notifiesBy?(step: S): string[];
  /** The templates of the files that it shows its model. They count among its `templates` too. */
  attachments?(step: S): { place: Place; text: string }[];
  /** The fields whose values its model writes, and the field of the step that declares them. */
  asksModelFor?(step: S): { declaredIn: string; fields?: Fields };
  /** The tool that it calls itself, and with what. */
  toolCall?(step: S): { tool?: string; args?: JsonObject };
  /** The name of the flow that it runs. */
  calls?(step: S): string | undefined;
  /** The condition that chooses between its `yes` and `no` exits. */
  branchesOn?(step: S): Condition | undefined;
  /** It runs a body of steps for each item of the list that `over` gives. The body reads these two keys. */
  items?(step: S): { over: string; as: string; indexAs: string };
  /** The field whose templates are filled in from what one item wrote. */
  collectsIn?: string;
  /** The fields that only say how it is drawn, besides `position`. */
  layout?: string[];
  /** Those that stand alone, with no braces round them. */
  formulas?(step: S): { place: Place; formula: string }[];
  templates?(step: S): { place: Place; text: string }[];
  conditions?(step: S): { place: Place; condition: Condition | undefined }[];
}
