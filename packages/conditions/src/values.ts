export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** A failed step's result. It is a class so that no reply or tool result can pass for one. */
export class Failure {
  readonly error: string;
  /** What a server answered the failed call with. */
  readonly errorStatus: number | undefined;
  readonly errorBody: Json | undefined;

  constructor(error: string, errorStatus?: number, errorBody?: Json) {
    this.error = error;
    this.errorStatus = errorStatus;
    this.errorBody = errorBody;
  }

  /** The same failure in other words. */
  saying(error: string): Failure {
    return new Failure(error, this.errorStatus, this.errorBody);
  }

  toJSON(): JsonObject {
    const { error, errorStatus, errorBody } = this;
    return { error, ...(errorStatus !== undefined && { errorStatus }), ...(errorBody !== undefined && { errorBody }) };
  }
}

/** All that can be read of a failure. */
export const FAILURE_FIELDS = ['error', 'errorStatus', 'errorBody'] as const;
export type FailureField = (typeof FAILURE_FIELDS)[number];

export function isFailureField(key: unknown): key is FailureField {
  return FAILURE_FIELDS.includes(key as FailureField);
}

/** What a step can leave behind. Where a value may be missing, the type adds `undefined`. */
export type Value = Json | Failure;

export interface Scratchpad {
  get(key: string): Value | undefined;
  keys(): Iterable<string>;
}

/** All that a condition or template can read. */
export interface Scope {
  input: Json | undefined;
  previous: Value | undefined;
  stm: Scratchpad;
  /** The call that started the run, if a webhook did. */
  readonly request?: Json;
  /** The variables that the run started with. */
  readonly env?: JsonObject;
  /** What `now()` gives, in milliseconds since 1970. Without it, `now()` is missing. */
  readonly now?: number;
}

export type Verdict = 'true' | 'false' | 'undecided';
