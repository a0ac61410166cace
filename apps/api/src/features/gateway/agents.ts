import type { FastifyRequest } from 'fastify';
import { callerOf, type KeyHolder } from '../../platform/access/caller.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Platform } from '../../platform/platform.ts';

export const AGENT_KEY_PREFIX = 'sba_';

export type CallingAgent = Extract<KeyHolder, { kind: 'agent-key' }>;

/** Every decision begins here, so it is a prepared statement. */
export async function findAgent(
  { database }: Pick<Platform, 'database'>,
  keyHash: string,
): Promise<CallingAgent | undefined> {
  const { rows } = await database.pool.query<CallingAgent>({
    name: 'find-agent',
    text: `select 'agent-key' as kind, id, slug, name from gateway_agents where "keyHash" = $1`,
    values: [keyHash],
  });
  return rows[0];
}

export function agentOf(request: FastifyRequest): CallingAgent {
  const caller = callerOf(request);
  if (caller.kind !== 'agent-key') throw new ApiError(403, "This needs an agent's key.");
  return caller;
}
