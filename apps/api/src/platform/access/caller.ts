import type { Person, Role } from '@signalbox/contracts/accounts';
import type { Account } from '@signalbox/contracts/run-log';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../http/api-error.ts';

export type SignedIn = Person & { kind: 'person' };
export type KeyHolder =
  { kind: 'api-key'; id: string; name: string } | { kind: 'agent-key'; id: string; slug: string; name: string };
export type Caller = SignedIn | KeyHolder;

/** A role stands for itself and those above it. A route for `anyone` is not told who calls. */
export type Audience = 'anyone' | Role | KeyHolder['kind'];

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

export function accountOf({ id, email }: Person): Account {
  return { id, email };
}
