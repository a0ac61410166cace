import type { CallError } from '@signalbox/engine';

export const KNOWLEDGE_PAGE = '/knowledge';
export const MODELS_PAGE = '/models';
export const TOOLS_PAGE = '/tools';

/** A call that failed for a reason that its message explains. `link` is the page where it can be put right. */
export class CallProblem extends Error {
  readonly link: string | undefined;

  constructor(message: string, link?: string) {
    super(message);
    this.link = link;
  }

  toAnswer(): CallError {
    return this.link ? { error: this.message, link: this.link } : { error: this.message };
  }
}

/** The innermost cause. `fetch` says only "fetch failed" on the outside. */
export function rootCauseOf(thrown: unknown): Error {
  if (!(thrown instanceof Error)) return new Error(String(thrown));
  const inner = thrown instanceof AggregateError ? thrown.errors[0] : thrown.cause;
  return inner instanceof Error ? rootCauseOf(inner) : thrown;
}

export function excerptOf(text: string, length = 500): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
