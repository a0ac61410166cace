import type { IncomingHttpHeaders } from 'node:http';
import type { JsonObject } from '@signalbox/conditions';
import type { RunSummary } from '@signalbox/contracts/runs';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Caller, callerOf } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { Asker } from '../../runtime/log/asker.ts';
import { isRunId } from '../../runtime/log/run-id.ts';
import { cancelPage } from '../../runtime/runs/cancel.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import type { FlowToolDeps } from './deps.ts';
import { receiveFiles } from './mcp-files.ts';
import type { FlowTool } from './published-tools.ts';

type RequestId = string | number;

const cancellationSchema = z.object({
  method: z.literal('notifications/cancelled'),
  params: z.object({ requestId: z.union([z.string(), z.number()]) }),
});

/** One that overtook its call is looked for as that starts, so none is needed for this long. */
const KEEP_CANCELLATION_MS = 3_600_000;

/** What one MCP client may do with runs: start them, and follow or cancel those that its key started. */
export class Client {
  readonly #deps: FlowToolDeps;
  readonly #key: Caller;
  readonly #headers: IncomingHttpHeaders;

  constructor(deps: FlowToolDeps, request: FastifyRequest) {
    this.#deps = deps;
    this.#key = callerOf(request);
    this.#headers = request.headers;
  }

  async tools(): Promise<FlowTool[]> {
    const { db, published } = this.#deps;
    const hidden = await hiddenFlowIds(db, this.#key);
    return (await published.all()).filter(({ flowId }) => !hidden.includes(flowId));
  }

  /** `callKey` is the same each time that a call is repeated. Signalbox's own begins with the id of the run that calls. */
  async start(tool: FlowTool, args: JsonObject, requestId: RequestId, callKey?: string): Promise<RunSummary> {
    const { db, runs } = this.#deps;
    const { flowId, version, servedAs: trigger } = tool;
    const request = this.#requestOf(requestId);
    const input = await receiveFiles(this.#deps, this.#key.id, tool.inputs, args);
    const run = await runs.start({
      ...{ flowId, version, trigger, input, startedBy: this.#key.name },
      source: 'tool',
      files: { uploadedBy: this.#key.id },
      asker: this.#askerOf(request),
      depth: await depthOf(db, callKey ? { ...this.#headers, 'idempotency-key': callKey } : this.#headers),
      idempotencyKey: callKey && hashOf(JSON.stringify(['tool', this.#key.id, trigger, callKey])),
    });
    if (request && (await db.cancelledCall.count({ where: { key: request } }))) await this.cancel(run.id);
    return run;
  }

  /** Another key's run is answered as one that doesn't exist. */
  async find(id: string): Promise<RunSummary> {
    const { db, runs } = this.#deps;
    const row = isRunId(id) ? await db.run.findUnique({ where: { id }, select: { asker: true } }) : null;
    if (row?.asker && JSON.parse(row.asker).keyId === this.#key.id) return runs.summary(id);
    throw new ApiError(404, 'No call with this API key started a run with that id, or the run has been deleted since.');
  }

  cancel(id: string): Promise<void> {
    return this.#cancel({ id });
  }

  async heedCancellations(body: unknown): Promise<void> {
    const { cancelledCall } = this.#deps.db;
    for (const message of [body].flat()) {
      const requestId = cancellationSchema.safeParse(message).data?.params.requestId;
      const key = requestId === undefined ? undefined : this.#requestOf(requestId);
      if (!key) continue;
      await cancelledCall.createMany({ data: { key }, skipDuplicates: true });
      await cancelledCall.deleteMany({ where: { at: { lt: new Date(Date.now() - KEEP_CANCELLATION_MS) } } });
      await this.#cancel({ source: 'tool', asker: JSON.stringify(this.#askerOf(key)) });
    }
  }

  async #cancel(where: Prisma.RunWhereInput): Promise<void> {
    const { db, runs } = this.#deps;
    const { posted } = await db.$transaction((tx) => cancelPage(tx, this.#key, where));
    for (const lease of posted) await runs.deliver(lease, { isUrgent: true });
  }

  #askerOf(request: string | undefined): Asker {
    return { keyId: this.#key.id, request };
  }

  /** Nothing without a session, as two clients with one key number their requests alike. */
  #requestOf(requestId: RequestId): string | undefined {
    const session = this.#headers['mcp-session-id'];
    return session ? hashOf(JSON.stringify([this.#key.id, session, requestId])) : undefined;
  }
}
