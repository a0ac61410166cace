import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Json, JsonObject } from '@signalbox/conditions';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { type Fields, fileRefsIn, sizeInWords } from '@signalbox/graph';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import { convertFiles, fileNamedBy } from '../../runtime/flow-calls/file-arguments.ts';
import type { FlowToolDeps } from './deps.ts';

/** Of all the files in one answer. The rest are links, as clients hold a whole answer in memory and often refuse a large one. */
const EMBEDDED_BYTES = 4 * 2 ** 20;

const sentFileSchema = z
  .object({
    name: z.string().min(1),
    type: z.string().nullish(),
    text: z.string().nullish(),
    base64: z.string().nullish(),
  })
  .refine(({ text, base64 }) => (typeof text === 'string') !== (typeof base64 === 'string'));

/** Stores the files among a call's arguments as uploads of its key, and gives the input that refers to them. */
export async function receiveFiles(
  { files }: FlowToolDeps,
  keyId: string,
  fields: Fields,
  args: JsonObject,
): Promise<JsonObject> {
  const input = await convertFiles(fields, args, (given, path) => {
    const sent = sentFileSchema.safeParse(given).data;
    if (!sent) return fileNamedBy(given) ?? refuse(`"${path}" needs a name, and either text or base64`);
    const bytes = typeof sent.text === 'string' ? Buffer.from(sent.text) : decodeBase64(sent.base64 ?? '', path);
    return files.store({ name: sent.name, type: sent.type ?? undefined, bytes }, { uploadedBy: keyId });
  });
  const { requestBytes } = SERVER_LIMITS;
  if (Buffer.byteLength(JSON.stringify(input)) <= requestBytes) return input;
  return refuse(`apart from its files, it is over the limit of ${sizeInWords(requestBytes)}`);
}

/** Node's decoder skips what it can't read, which would give a damaged file and no error. */
function decodeBase64(text: string, path: string): Buffer {
  const digits = text.replace(/\s/g, '').replace(/==?$/, '');
  if (/[^A-Za-z0-9+/_-]/.test(digits) || digits.length % 4 === 1) refuse(`"${path}.base64" is not base64`);
  return Buffer.from(digits, 'base64');
}

function refuse(fault: string): never {
  throw new ApiError(400, `The input can't be used: ${fault}.`);
}

/** The files in a run's result, as parts of an answer. A reference to a file that the run doesn't hold gives none. */
export async function contentOfFiles(
  { files, publicUrl }: FlowToolDeps,
  runId: string,
  result: Json,
): Promise<CallToolResult['content']> {
  const content: CallToolResult['content'] = [];
  let room = EMBEDDED_BYTES;
  for (const { id } of fileRefsIn(result)) {
    const open = await files.openInRun(runId, id);
    if (!open) continue;
    const { name, type: mimeType, size } = open.file;
    const uri = `${publicUrl()}/api/files/${id}`;
    if (size > room) {
      content.push({ type: 'resource_link', uri, name, mimeType, size });
      continue;
    }
    room -= size;
    const bytes = await buffer(open.chunks());
    const isText = /^text\/|[/+](json|xml)$/.test(mimeType) && isUtf8(bytes);
    content.push({
      type: 'resource',
      resource: { uri, mimeType, ...(isText ? { text: bytes.toString() } : { blob: bytes.toString('base64') }) },
    });
  }
  return content;
}
