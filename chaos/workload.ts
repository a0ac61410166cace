import { setTimeout as sleep } from 'node:timers/promises';

import { Client as McpClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { bodyOf, type Visitors } from '@signalbox/api/testing';
import type { Review, ReviewPage } from '@signalbox/contracts/reviews';
import type { RunSummary } from '@signalbox/contracts/runs';
import type { Api } from './api.ts';
import type { Dice } from './dice.ts';
import type { Feeds } from './feeds.ts';
import { amountOf, CHAT, CLOCK, deservesApproval, POLICY, partsOf, pipeline, TIMEOUT_SECONDS } from './flows.ts';
import type { Outside } from './outside.ts';

export interface Installed {
  flows: Record<'pipeline' | 'policy' | 'clock' | 'chat', string>;
  agentKey: string;
}

const GATEWAY_PATIENCE_MS = 10_000;

/** Sets the installation up through its API, as an admin would. */
export async function install(visitors: Visitors, outside: Outside): Promise<Installed> {
  const admin = await visitors.as('admin');
  const timeoutSeconds = TIMEOUT_SECONDS;
  const address = { transport: 'http', url: outside.mcpUrl };
  await bodyOf(
    admin.put('/api/models/settings', { baseUrl: outside.modelUrl, defaultModel: 'main-model', timeoutSeconds }),
  );
  await bodyOf(admin.post('/api/tools/servers', { slug: 'pay', name: 'Payments', address, timeoutSeconds }));
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: true }));
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'outsider', name: 'Outsider' }));
  const flows = {
    pipeline: (await visitors.publish(pipeline(outside.httpUrl))).id,
    policy: (await visitors.publish(POLICY, { activate: true })).id,
    chat: (await visitors.publish(CHAT)).id,
    clock: (await visitors.publish(CLOCK)).id,
  };
  return { flows, agentKey: key };
}

/** The people and programs that use the installation while it is being broken. */
export class Workload {
  /** The ids of the runs that a server said it had started. */
  readonly accepted: string[] = [];
  /** How many runs have been watched to their end. */
  ended = 0;
  lastEndedAt = 0;
  readonly #api: Api;
  readonly #feeds: Feeds;
  readonly #dice: Dice;
  readonly #installed: Installed;

  constructor(api: Api, feeds: Feeds, dice: Dice, installed: Installed) {
    this.#api = api;
    this.#feeds = feeds;
    this.#dice = dice;
    this.#installed = installed;
  }

  /** Starts a run and watches it to its end. */
  async run(job: string): Promise<void> {
    const input = { job, reviewed: this.#dice.below(5, `reviewed ${job}`) === 0, parts: partsOf(this.#dice, job) };
    const path = `/api/flows/${this.#installed.flows.pipeline}/runs`;
    const { id } = (await this.#api.send('POST', path, { input }, { 'idempotency-key': job })).body as RunSummary;
    this.accepted.push(id);
    await this.#feeds.follow(id);
    this.ended++;
    this.lastEndedAt = Date.now();
  }

  /** Tried once, as a refund must be. What counts is what reaches the MCP server, not what this is told. */
  async callGateway(job: string): Promise<void> {
    const client = new McpClient({ name: 'chaos', version: '1' });
    const requestInit = { headers: { authorization: `Bearer ${this.#installed.agentKey}` } };
    const patience = { timeout: GATEWAY_PATIENCE_MS };
    const call = { name: 'refund', arguments: { job, amount: amountOf(this.#dice, job) } };
    await client
      .connect(
        new StreamableHTTPClientTransport(new URL('/api/mcp/pay', this.#api.nextUrl()), { requestInit }),
        patience,
      )
      .then(() => client.callTool(call, patience))
      .catch(() => {});
    await client.close();
  }

  async review(until: AbortSignal): Promise<void> {
    while (!until.aborted) {
      const { reviews } = await this.#api.get<ReviewPage>('/api/reviews');
      await Promise.all(
        reviews.map(async ({ id }) => {
          const { isRequest, input } = await this.#api.get<Review>(`/api/reviews/${id}`);
          const isApproved = !isRequest || deservesApproval((input.args as { amount: unknown }).amount);
          return this.#api.send('POST', `/api/reviews/${id}/decision`, {
            decision: isApproved ? 'approved' : 'denied',
          });
        }),
      );
      await sleep(200);
    }
  }
}
