import { Failure, isObject, type JsonObject, textOf } from '@signalbox/conditions';
import { DEFAULT_STATUS, RUN_LIMITS, responseFault, type StepOf, statusIn } from '@signalbox/graph';
import type { FlowResponse } from '../events.ts';
import { refuseDeepValue, sizeOf } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import { contentTypeOf, mediaTypeIn } from '../templates/content-type.ts';
import { fillCsv } from '../templates/csv-text.ts';
import { Filler } from '../templates/fill.ts';
import { fillHttpArgs } from '../templates/http-args.ts';
import { type Ending, failedAtLimit, failedWith } from './behaviour.ts';

export function runRespond(execution: Execution<StepOf<'respond'>>): Ending {
  try {
    const response = fillResponse(execution);
    if ('fault' in response) return failedWith({ error: `"${execution.name}" sent no response. ${response.fault}` });
    const { frame, run } = execution;
    // A flow that is called may have a webhook of its own, whose response is not meant for this run's caller.
    if (frame.prefix) execution.note('Nothing was sent: a called flow or an item has no caller to answer.');
    else if (run.respondedAt) execution.note(`Nothing was sent: "${run.respondedAt}" has responded already.`);
    else execution.respond(response);
    return {};
  } catch (thrown) {
    return failedAtLimit(thrown);
  }
}

function fillResponse(execution: Execution<StepOf<'respond'>>): FlowResponse | { fault: string } {
  const { step } = execution;
  const filler = new Filler(execution);
  const status = step.status === undefined || step.status === '' ? undefined : filler.data(step.status);
  const written = Object.entries(step.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value] as const);
  const { location, ...others } = Object.fromEntries(written);
  // Values are escaped as in a request, where a redirect's address is a URL like any other.
  const csv = csvBodyOf(filler, step);
  const parts = {
    headers: others,
    body: csv === undefined ? (step.body ?? null) : null,
    ...(location !== undefined && { url: location }),
  };
  const filled = fillHttpArgs(filler, parts);
  if (filler.missing.length > 0) {
    const advice = filler.missing[0]?.path ? 'end the placeholder with "?"' : "write coalesce(…, '')";
    return { fault: `No value for ${filler.missingNames()}. To send a blank there, ${advice}.` };
  }
  if (filled instanceof Failure) return { fault: filled.error.replace(/, so the request.*/, '.') };
  const wrong = responseFault(status, step.headers);
  if (wrong) return wrong;
  const headers = headersOf({ ...(isObject(filled.headers) && filled.headers), location: filled.url ?? null });
  if (sizeOf(headers) > RUN_LIMITS.responseHeaderBytes) {
    return { fault: `Its headers are over the limit of ${RUN_LIMITS.responseHeaderBytes / 1024} kB.` };
  }
  const body = csv ?? filled.body ?? null;
  if (typeof body === 'object' && body !== null) refuseDeepValue(body);
  return { status: statusIn(status) ?? DEFAULT_STATUS, headers, body };
}

/** A person opens this in a spreadsheet, unlike the body of a request. */
function csvBodyOf(filler: Filler, { headers, body }: StepOf<'respond'>): string | undefined {
  if (typeof body !== 'string' || filler.isLonePlaceholder(body)) return undefined;
  return mediaTypeIn(contentTypeOf(headers, '')) === 'text/csv' ? fillCsv(filler, body) : undefined;
}

/** A header is one line of ASCII, and any other character goes as it would in a URL. An empty one is left out. */
function headersOf(filled: JsonObject): Record<string, string> {
  const lines = Object.entries(filled).map(([name, value]) => {
    const line = (value === null ? '' : textOf(value)).replace(/\p{Cc}+/gu, ' ').trim();
    return [name, line.replace(/\p{Surrogate}/gu, '\uFFFD').replace(/[^ -~]+/g, encodeURIComponent)];
  });
  return Object.fromEntries(lines.filter(([, line]) => line !== ''));
}
