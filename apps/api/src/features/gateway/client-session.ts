import type { IncomingHttpHeaders } from 'node:http';
import type { RequestId } from '@modelcontextprotocol/server';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { CallingAgent } from './agents.ts';
import type { GatewayDeps } from './deps.ts';

/** A call that is held looks for its cancellation every few seconds, so none is needed for this long. */
const KEEP_CANCELLATION_MS = 3_600_000;

/** One MCP client's session. Nothing of it is kept in memory, so any process can take any of its messages. */
export class ClientSession {
  readonly agent: CallingAgent;
  readonly #deps: GatewayDeps;
  readonly #headers: IncomingHttpHeaders;

  constructor(deps: GatewayDeps, agent: CallingAgent, headers: IncomingHttpHeaders) {
    this.#deps = deps;
    this.agent = agent;
    this.#headers = headers;
  }

  async cancel(requestId: RequestId): Promise<void> {
    const { cancelledCall } = this.#deps.db;
    await cancelledCall.createMany({ data: { key: this.#keyOf(requestId) }, skipDuplicates: true });
    await cancelledCall.deleteMany({ where: { at: { lt: new Date(Date.now() - KEEP_CANCELLATION_MS) } } });
  }

  async hasCancelled(requestId: RequestId): Promise<boolean> {
    // From revision 2026-07-28 on there are no sessions, and a client cancels by hanging up.
    if (!this.#headers['mcp-session-id']) return false;
    return (await this.#deps.db.cancelledCall.count({ where: { key: this.#keyOf(requestId) } })) > 0;
  }

  /** Throws if the agent's key has been taken away since the call came. */
  async checkKey(): Promise<void> {
    await this.#deps.access.admit(this.#headers, ['agent-key']);
  }

  #keyOf(requestId: RequestId): string {
    return hashOf(JSON.stringify([this.agent.id, this.#headers['mcp-session-id'], requestId]));
  }
}
