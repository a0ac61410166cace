import type { CallToolResult } from '@modelcontextprotocol/server';
import { isObject, type Json, textOf } from '@signalbox/conditions';
import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import { checkFields, RUN_TOOLS, withoutOptionalNulls } from '@signalbox/graph';
import { toolAnswerOf } from '../../runtime/flow-calls/tool-answer.ts';
import type { FlowToolDeps } from './deps.ts';
import { UNFINISHED } from './mcp-definitions.ts';
import { contentOfFiles } from './mcp-files.ts';

const WAITS_FOR = {
  review: 'is waiting for a person to decide',
  handover: 'is in the hands of a person',
  message: 'is waiting for a message from a person',
};

export function textResult(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

export function errorResult(text: string): CallToolResult {
  return { ...textResult(text), isError: true };
}

/** How a run stands, as the answer to a tool call. All of it is in the text too, as many clients show a model only that. */
export async function resultOf(deps: FlowToolDeps, run: RunSummary): Promise<CallToolResult> {
  const result = await (hasEnded(run.status) ? endedResult(deps, run) : unfinishedResult(deps, run));
  return { ...result, _meta: { 'signalbox/run': run.id } };
}

async function endedResult(deps: FlowToolDeps, run: RunSummary): Promise<CallToolResult> {
  const answer = await toolAnswerOf(deps, run);
  if ('error' in answer) return errorResult(answer.error);
  const [tool] = deps.published.of(await deps.flows.version(run.flowId, Number(run.version)));
  let result: Json = answer.result;
  if (tool?.outputs && isObject(result)) {
    result = withoutOptionalNulls(tool.outputs.fields, result);
    const faults = checkFields(tool.outputs.fields, result).map(({ message }) => message);
    // A client would throw the whole answer away.
    if (faults.length > 0)
      return errorResult(
        `The flow completed, but its outputs don't fit their schema: ${faults.join('; ')}. They are: ${textOf(result)}`,
      );
  }
  return {
    content: [
      { type: 'text', text: result === null ? 'The flow completed, with no result.' : textOf(result) },
      ...(await contentOfFiles(deps, run.id, result)),
    ],
    ...(isObject(result) && { structuredContent: result }),
  };
}

async function unfinishedResult({ runs }: FlowToolDeps, run: RunSummary): Promise<CallToolResult> {
  const { id, status, waitingUntil } = run;
  const needs = status === 'waiting' ? await runs.waitsFor(run) : undefined;
  const delay = needs && waitingUntil ? `is waiting until ${waitingUntil}` : 'is still at work';
  const standing = needs && needs !== 'timer' ? WAITS_FOR[needs] : delay;
  const message = `There is no result yet: the run ${standing}. Call ${RUN_TOOLS.get} with run_id "${id}" later. Don't repeat the first call, which would start another run.`;
  return { ...textResult(message), structuredContent: { [UNFINISHED]: { run_id: id, status, message } } };
}
