import { API_LIMITS, type ApiDocument } from '@signalbox/contracts/apis';
import { sizeInWords, UnreadableError } from '@signalbox/graph';
import { fetchDocument } from '@signalbox/providers/openapi/fetch-document';
import type { Operation } from '@signalbox/providers/openapi/operation';
import { type Api, readApi } from '@signalbox/providers/openapi/read-api';
import { CallProblem } from '@signalbox/providers/problem';
import { ApiError } from '../../platform/http/api-error.ts';
import type { ToolDeps } from '../tools/deps.ts';

export async function openDocument({ toolbox }: ToolDeps, { text = '', url }: ApiDocument): Promise<Api> {
  try {
    const found = url ? await fetchDocument(url, await toolbox.network(), API_LIMITS.documentBytes) : { text, url };
    if (Buffer.byteLength(found.text) > API_LIMITS.documentBytes) {
      throw new UnreadableError(`The document is over the limit of ${sizeInWords(API_LIMITS.documentBytes)}.`);
    }
    return readApi(found.text, found.url);
  } catch (thrown) {
    if (!(thrown instanceof UnreadableError || thrown instanceof CallProblem)) throw thrown;
    throw new ApiError(422, thrown.message, { code: 'unreadable', field: 'document' });
  }
}

export function chosenOperations(api: Api, names: string[]): Operation[] {
  return [...new Set(names)].map((name) => {
    const operation = api.define(name);
    if (operation) return operation;
    const problem = api.operations.find((one) => one.name === name)?.problem ?? 'The document has no such operation.';
    throw new ApiError(422, `${name} can't be imported. ${problem}`, { field: 'operations' });
  });
}
