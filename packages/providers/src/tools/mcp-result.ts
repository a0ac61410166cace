import { unescape as unescapeUrl } from 'node:querystring';
import type { CallToolResult } from '@modelcontextprotocol/client';
import { isObject, type Json, type JsonObject, parseJson } from '@signalbox/conditions';
import { RUN_LIMITS, sizeInWords } from '@signalbox/graph';
import type { RunFiles } from '../files/run-files.ts';
import { CALL_LIMITS } from '../limits.ts';
import { replyTooLarge } from '../network/faults.ts';
import { CallProblem, RetryableError } from '../problem.ts';
import { contained } from './contained.ts';

type Part = CallToolResult['content'][number];

/** Room for the largest file in base64, beside the rest. */
export const MCP_RESULT_BYTES = Math.ceil((RUN_LIMITS.fileBytes * 4) / 3) + CALL_LIMITS.toolReplyBytes;

/** But for its files, a result is held to the limit of any tool's reply. */
export function checkSizeOf(result: CallToolResult): void {
  const content = result.content.filter((part) => !fileIn(part));
  if (Buffer.byteLength(JSON.stringify({ ...result, content })) > CALL_LIMITS.toolReplyBytes) throw replyTooLarge();
  const sizes = result.content.map((part) => Buffer.byteLength(fileIn(part)?.base64 ?? '', 'base64'));
  if (sizes.reduce((sum, size) => sum + size, 0) > RUN_LIMITS.fileBytes) {
    throw new CallProblem(
      `The files in the result are over the limit of ${sizeInWords(RUN_LIMITS.fileBytes)} together.`,
    );
  }
}

/**
 * A result as a flow reads it: structured content, else its text, which is parsed if it is a JSON object or list. Its
 * files are stored, and listed beside that. Outside a run, as in a test from the Tools page, they are only described.
 */
export function valueOfMcpResult(
  { content, structuredContent, isError }: CallToolResult,
  store?: RunFiles,
): Promise<Json> {
  return contained([], async () => {
    const text = content.flatMap(textOf).join('\n');
    if (isError) throw new RetryableError(text || 'The tool reported an error, and gave no reason.');
    const value = (structuredContent as Json | undefined) ?? parsedOrAsItIs(text);
    const files: JsonObject[] = [];
    for (const { name, type, base64 } of content.flatMap((part) => fileIn(part) ?? [])) {
      const bytes = Buffer.from(base64, 'base64');
      const file = { name: name || nameFor(type, files.length + 1), type, bytes };
      files.push(store ? { ...(await store.write(file)) } : { name: file.name, type: type ?? '', size: bytes.length });
    }
    if (files.length === 0) return value;
    if (typeof value === 'string') return { text: value, files };
    return isObject(value) && !('files' in value) ? { ...value, files } : { value, files };
  });
}

function parsedOrAsItIs(text: string): Json {
  const parsed = parseJson(text);
  return typeof parsed === 'object' && parsed !== null ? parsed : text;
}

function textOf(part: Part): string[] {
  if (part.type === 'text') return [part.text];
  if (part.type === 'resource_link') return [part.uri];
  return part.type === 'resource' && 'text' in part.resource ? [part.resource.text] : [];
}

function fileIn(part: Part): { name?: string; type?: string; base64: string } | undefined {
  if (part.type === 'image' || part.type === 'audio') return { type: part.mimeType, base64: part.data };
  if (part.type !== 'resource' || !('blob' in part.resource)) return undefined;
  const { uri, mimeType, blob } = part.resource;
  const path = uri.replace(/[?#].*/s, '');
  return { name: unescapeUrl(path.slice(path.lastIndexOf('/') + 1)), type: mimeType, base64: blob };
}

/** Such as `image-1.png`. */
function nameFor(type: string | undefined, number: number): string {
  const [, kind, ending] = /^(image|audio)\/(?:x-)?([a-z0-9]+)/.exec(type ?? '') ?? [];
  return kind ? `${kind}-${number}.${ending === 'mpeg' ? 'mp3' : ending}` : `file-${number}`;
}
