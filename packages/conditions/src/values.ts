export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** A failed step's result. It is a class so that no reply or tool result can pass for one. */
export class Failure {
  readonly error: string;

  constructor(error: string) {
    this.error = error;
  }

  toJSON(): JsonObject {
    return { error: this.error };
  }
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
  /** What `now()` gives, in milliseconds since 1970. It is read only by `now()`, which is missing without it. */
  readonly now?: number;
}

export type Verdict = 'true' | 'false' | 'undecided';
