import { isObject, type Json, textOf } from '@signalbox/conditions';
import { isLastingRefusal } from '@signalbox/engine';
import { APIConnectionError, APIConnectionTimeoutError, APIError, APIUserAbortError } from 'openai';
import { secondsAskedBy } from '../network/retry-after.ts';
import { CallProblem, excerptOf, MODELS_PAGE, RetryableError, rootCauseOf } from '../problem.ts';
import { redactText } from '../redact.ts';

/** The server doesn't take the request as it is. */
export class RejectedRequestError extends CallProblem {
  /** The parameter that it names, and its words. */
  said = '';
}

/** The model was reached, and would not or could not say it all. Asking another would only go round that. */
export class DeclinedError extends CallProblem {}

/** The codes with which OpenAI and Azure refuse a prompt for what it says. */
const POLICY = /content_filter|invalid_prompt|_policy/;

/** In a stream an error has no status. With these codes it would come again. */
const LASTING = /^(invalid|unsupported)_|image|_mismatch/;

/** Groq checks what the model wrote, and answers 400 where a call or an object is malformed. */
const MALFORMED_REPLY = ['tool_use_failed', 'json_validate_failed', 'output_parse_failed'];

/** OpenAI has a code for each kind of spent credit or budget, and may or may not give them a common type. */
const BILLING = /insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded/;

export function timeoutError(): RetryableError {
  return new RetryableError('The model server did not answer in time. Try again, or raise its timeout.', MODELS_PAGE);
}

/** The SDK reads only `{ error }`. Gemini puts that in a list, and Mistral and vLLM send a bare `message` or `detail`. */
export function errorIn(body: unknown, status?: number, headers?: Headers): APIError {
  const [first] = [body as Json].flat();
  const error = isObject(first) ? (first.error ?? first) : first;
  const details = isObject(error) ? { ...error, message: error.message ?? error.detail } : { message: error };
  // Some servers give the kind of error as `error`, and its text beside it.
  if (isObject(first) && typeof first.error === 'string' && typeof first.message === 'string') {
    details.message = `${first.error}: ${first.message}`;
  }
  // OpenRouter has one message for all that the servers behind it say.
  const relayed = isObject(error) && isObject(error.metadata) ? error.metadata.raw : undefined;
  if (relayed) details.message = `${details.message}: ${textOf(relayed)}`;
  return new APIError(status, details, undefined, headers);
}

export function problemOf(thrown: unknown, { name, apiKey }: { name?: string; apiKey?: string }): CallProblem {
  if (thrown instanceof CallProblem) return thrown;
  if (thrown instanceof DOMException && thrown.name === 'AbortError') return timeoutError();
  if (thrown instanceof APIConnectionTimeoutError || thrown instanceof APIUserAbortError) return timeoutError();
  const tell = (error: Error): string => excerptOf(redactText(error.message, apiKey ? [apiKey] : []));
  // There may be several, and the admin must know which to mend. One that is being added has no name yet.
  const whose = name ? ` for the provider "${name}"` : '';
  if (thrown instanceof APIConnectionError) {
    const cause = tell(rootCauseOf(thrown));
    return new RetryableError(`The model server can't be reached (${cause}). Check the base URL${whose}.`, MODELS_PAGE);
  }
  if (thrown instanceof APIError) {
    const problem = problemOfStatus(thrown, tell(thrown), whose);
    // The status of a malformed reply is 400, which would keep it from being tried again.
    const status = MALFORMED_REPLY.includes(thrown.code ?? '') ? undefined : thrown.status;
    return problem.answeredWith({ status, retryAfterSeconds: waitAskedBy(thrown.headers) });
  }
  return new RetryableError(`The model's reply broke off (${tell(rootCauseOf(thrown))}). Try again.`);
}

function problemOfStatus(error: APIError, said: string, whose: string): CallProblem {
  const { status, code, type } = error;
  // A 401 quotes part of the key, so its words are left out.
  if (status === 401)
    return new CallProblem(`The model server refused the API key. Enter a valid one${whose}.`, MODELS_PAGE);
  if (POLICY.test(String(code)) || (status === 403 && /moderation|flagged/i.test(said))) {
    return new DeclinedError(
      `The model server's content filter refused the prompt (${said}). Reword the instructions or input.`,
    );
  }
  if (status === 403 || status === 404) {
    return new CallProblem(
      `The model is not available (${said}). Check its name, and the base URL${whose}.`,
      MODELS_PAGE,
    );
  }
  // This 429 is about billing, and waiting doesn't cure it.
  if (status === 402 || BILLING.test(`${type} ${code}`)) {
    return new CallProblem(
      `The model account is out of credit or over its budget (${said}). Check the account${whose}.`,
      MODELS_PAGE,
    );
  }
  if (MALFORMED_REPLY.includes(code ?? '')) {
    return new RetryableError(`The model wrote a malformed reply (${said}). Try again, or use another model.`);
  }
  if (code === 'context_length_exceeded' || type === 'exceed_context_size_error') {
    return new CallProblem(`The prompt is too long for the model (${said}). Lower the flow's context budget.`);
  }
  if (status === undefined ? !LASTING.test(String(code)) : status >= 400 && !isLastingRefusal(status)) {
    const what = status === 429 ? 'is limiting the rate of calls' : 'failed';
    return new RetryableError(`The model server ${what} (${said}). Try again later.`);
  }
  const refusal = new RejectedRequestError(
    said.includes('reasoning_effort') && /tools|'none'/i.test(said)
      ? `This model can't call tools through Chat Completions (${said}). Use another model, or the OpenAI preset for its provider.`
      : `The model server refused the request (${said}).`,
  );
  refusal.said = `${error.param ?? ''} ${said}`;
  return refusal;
}

function waitAskedBy(headers: Headers | undefined): number | undefined {
  const milliseconds = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  return Number.isFinite(milliseconds) && milliseconds >= 0
    ? milliseconds / 1000
    : secondsAskedBy(headers?.get('retry-after'));
}
