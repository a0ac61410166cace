import type { JsonObject } from '@signalbox/conditions';
import { pagingSchema } from '../tools/http-paging.ts';
import { inputSchemaOf, type Tool } from '../tools/tool.ts';
import { objectIn } from './document.ts';
import type { Operation } from './operation.ts';
import { requestOf } from './operation-request.ts';

/** What an admin set for an imported API. */
export interface ApiSetup {
  slug: string;
  baseUrl: string;
  credential: string | null;
  /** Unless set, true of GET and HEAD. */
  safeToRepeat: boolean | null;
}

const PAGING = inputSchemaOf(pagingSchema);

/** It sends through the HTTP tool, and so has its guard, its limits and its handling of secrets. */
export function operationTool(operation: Operation, api: ApiSetup, http: Tool): Tool {
  const { method, inputSchema, givesFile, replyHeaders } = operation;
  const safeToRepeat = api.safeToRepeat ?? http.isSafeToRepeat({ method });
  const pages = method === 'GET' && !givesFile;
  return {
    name: `${api.slug}.${operation.name}`,
    title: operation.title,
    description: operation.description,
    inputSchema: pages
      ? { ...inputSchema, properties: { ...objectIn(inputSchema.properties), paging: PAGING } }
      : inputSchema,
    outputSchema: operation.outputSchema,
    authorOnly: ['paging'],
    isSafeToRepeat: () => safeToRepeat,
    async call(given, context) {
      const { paging, ...others } = given;
      const request: JsonObject = {
        ...requestOf(operation, api.baseUrl, pages ? others : given),
        ...(api.credential && { auth: api.credential }),
        ...(givesFile && { replyAs: 'file' }),
        ...(paging !== undefined && { paging }),
      };
      const reply = await http.call({ ...request, safeToRepeat, replyHeaders: true }, context);
      const { headers, body = '', ...result } = objectIn(reply);
      const named = Object.entries(objectIn(headers)).filter(([name]) => replyHeaders.includes(name));
      // Unlike empty text, null fits whatever the body is declared as.
      return {
        ...result,
        body: body === '' ? null : body,
        ...(replyHeaders.length > 0 && { headers: Object.fromEntries(named) }),
      };
    },
  };
}
