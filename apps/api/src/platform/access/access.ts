import type { IncomingHttpHeaders } from 'node:http';
import { hasRole, ROLES } from '@signalbox/contracts/accounts';
import type { KeyScope } from '@signalbox/contracts/keys';
import { ApiError } from '../http/api-error.ts';
import type { PubSub } from '../pubsub/pubsub.ts';
import type { Topic } from '../pubsub/topic.ts';
import { hashOf } from '../secrets/tokens.ts';
import { bearerOf } from './bearer.ts';
import type { Audience, Caller, KeyHolder, SignedIn } from './caller.ts';

/** A role, session or key was taken away, or who sees a flow has changed. */
export const ACCESS_CHANGED: Topic = 'access-changed';

/** How callers are recognised. The features that own sessions and keys supply it. */
export interface Directory {
  findPerson(headers: IncomingHttpHeaders): Promise<SignedIn | undefined>;
  /** By the prefix that `newToken` gave the key. */
  findKey: Record<string, (hash: string) => Promise<KeyHolder | undefined>>;
}

const NAMES: Record<Audience, string> = {
  anyone: 'anyone',
  tester: 'someone who is signed in',
  developer: 'a developer or an admin',
  admin: 'an admin',
  'api-key': 'an API key that may run flows',
  'deploy-key': 'an API key that may deploy',
  'agent-key': "an agent's key",
};

const AUDIENCE_OF: Record<KeyScope, Audience> = { run: 'api-key', deploy: 'deploy-key' };

/** Finds out who is calling, and whether they may. Nothing is cached, so what is taken away is gone at once. */
export class Access {
  readonly #pubsub: PubSub;
  readonly #directory: Directory;

  constructor(pubsub: PubSub, directory: Directory) {
    this.#pubsub = pubsub;
    this.#directory = directory;
  }

  /** Call it after taking a role, session, key or flow away. Every process then checks its open sockets again. */
  changed(): void {
    this.#pubsub.publish(ACCESS_CHANGED);
  }

  /** Throws the 401 or 403 where the caller is not among the audiences. */
  async admit(headers: IncomingHttpHeaders, audiences: Audience[]): Promise<Caller | null> {
    if (audiences.includes('anyone')) return null;
    const key = bearerOf(headers);
    // A proxy in front may add a bearer token of its own to a person's request.
    const caller = (key && (await this.#holderOf(key))) || (await this.#directory.findPerson(headers));
    if (caller?.kind === 'api-key' && caller.expiresAt && caller.expiresAt.getTime() <= Date.now()) {
      throw new ApiError(401, `This key expired at ${caller.expiresAt.toISOString()}. An admin can make a new one.`);
    }
    if (caller && audiences.some((audience) => includes(audience, caller))) return caller;
    const needs = `This needs ${audiences.map((audience) => NAMES[audience]).join(', or ')}.`;
    if (caller) throw new ApiError(403, needs);
    throw new ApiError(401, key ? 'This key is not known. It may have been revoked.' : needs);
  }

  async #holderOf(key: string): Promise<KeyHolder | undefined> {
    const [, find] = Object.entries(this.#directory.findKey).find(([prefix]) => key.startsWith(prefix)) ?? [];
    return find?.(hashOf(key));
  }
}

function includes(audience: Audience, caller: Caller): boolean {
  if (caller.kind === 'api-key') return caller.scopes.some((scope) => AUDIENCE_OF[scope] === audience);
  if (caller.kind !== 'person') return audience === caller.kind;
  return ROLES.some((role) => role === audience && hasRole(caller.role, role));
}
