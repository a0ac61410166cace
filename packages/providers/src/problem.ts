import { type CallError, isLastingRefusal } from '@signalbox/engine';

export const KNOWLEDGE_PAGE = '/knowledge';
export const MODELS_PAGE = '/models';
export const TOOLS_PAGE = '/tools';

/** What a server answered a failed call with. */
export type ErrorReply = Pick<CallError, 'status' | 'body' | 'retryAfterSeconds'>;

/** A call that failed for a reason that its message explains. `link` is the page where it can be put right. */
export class CallProblem extends Error {
  readonly link: string | undefined;
  reply: ErrorReply = {};

  constructor(message: string, link?: string) {
    super(message);
    this.link = link;
  }

  answeredWith(reply: ErrorReply): this {
    this.reply = Object.fromEntries(Object.entries(reply).filter(([, value]) => value !== undefined));
    return this;
  }

  toAnswer(): CallError {
    return { error: this.message, ...(this.link && { link: this.link }), ...this.reply };
  }
}

/** A problem that another attempt may not have. */
export class RetryableError extends CallProblem {}

/** What an answer with this status comes to. */
export function problemOfReply(message: string, reply: ErrorReply, link?: string): CallProblem {
  return new (isLastingRefusal(reply.status) ? CallProblem : RetryableError)(message, link).answeredWith(reply);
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
