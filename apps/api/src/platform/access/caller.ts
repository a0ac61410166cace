import type { Person, Role } from '@signalbox/contracts/accounts';
import type { KeyScope } from '@signalbox/contracts/keys';
import type { Account } from '@signalbox/contracts/run-log';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../http/api-error.ts';

export type SignedIn = Person & { kind: 'person' };
interface ApiKeyHolder {
  kind: 'api-key';
  id: string;
  name: string;
  scopes: KeyScope[];
  /** The flows that it is limited to, if it is. */
  flowIds: string[] | null;
  expiresAt: Date | null;
}
export type KeyHolder = ApiKeyHolder | { kind: 'agent-key'; id: string; slug: string; name: string };
export type Caller = SignedIn | KeyHolder;

/**
 * A role stands for itself and those above it. `api-key` is an API key that may run flows, and `deploy-key` one that
 * may deploy them. A route for `anyone` is not told who calls.
 */
export type Audience = 'anyone' | Role | KeyHolder['kind'] | 'deploy-key';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use the route. One that doesn't say stops the server from starting. */
    access?: Audience | Audience[];
  }
  interface FastifyRequest {
    caller: Caller | null;
  }
}

export function callerOf({ caller }: FastifyRequest): Caller {
  if (!caller) throw new ApiError(401, 'Sign in first.');
  return caller;
}

export function personOf(request: FastifyRequest): SignedIn {
  const caller = callerOf(request);
  if (caller.kind !== 'person') throw new ApiError(403, 'This is for people, and not for keys.');
  return caller;
}

/** No key is: one that deploys may do what a developer may. */
export function isAdmin(caller: Caller): boolean {
  return caller.kind === 'person' && caller.role === 'admin';
}

export function accountOf({ id, email }: Person): Account {
  return { id, email };
}
