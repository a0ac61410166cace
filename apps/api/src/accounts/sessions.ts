import type { IncomingHttpHeaders } from 'node:http';
import {
  type PasswordChange,
  type Person,
  personSchema,
  type Session,
  type SignIn,
} from '@signalbox/contracts/accounts';
import { APIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply } from 'fastify';
import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';
import { type Auth, createAuth } from './auth.ts';

export class Sessions {
  readonly #api: Auth['api'];
  readonly #context: Context;

  constructor(context: Context) {
    this.#api = createAuth(context).api;
    this.#context = context;
  }

  /** With a reply to carry the new cookie, a session that is in use is also made to last longer. */
  async personOf(headers: IncomingHttpHeaders, reply?: FastifyReply): Promise<Person | undefined> {
    if (!headers.cookie) return undefined;
    const query = { disableRefresh: !reply };
    try {
      const result = await this.#api.getSession({ headers: cookieOf(headers), query, returnHeaders: true });
      if (reply) passCookies(result.headers, reply);
      return result.response ? personSchema.parse(result.response.user) : undefined;
    } catch (error) {
      if (isRefusal(error)) return undefined;
      // better-auth drops the cause, which is nearly always the database. Asking that directly brings it back.
      await this.#context.database.pool.query('select 1');
      throw error;
    }
  }

  async signIn(body: SignIn, reply: FastifyReply): Promise<Session> {
    const { headers, response } = await this.#api
      .signInEmail({ body, returnHeaders: true })
      .catch(refuseAs(new ApiError(401, 'The e-mail address or the password is wrong.', { code: 'wrong-password' })));
    passCookies(headers, reply);
    return { person: personSchema.parse(response.user), needsSetup: false };
  }

  async signOut(reply: FastifyReply): Promise<void> {
    const { headers } = await this.#api.signOut({ headers: cookieOf(reply.request.headers), returnHeaders: true });
    passCookies(headers, reply);
    this.#context.access.changed();
  }

  async changePassword({ current, password }: PasswordChange, reply: FastifyReply): Promise<void> {
    const { headers } = await this.#api
      .changePassword({
        body: { currentPassword: current, newPassword: password },
        headers: cookieOf(reply.request.headers),
        returnHeaders: true,
      })
      .catch(
        refuseAs(new ApiError(400, 'The current password is wrong.', { code: 'wrong-password', field: 'current' })),
      );
    passCookies(headers, reply);
    // Not changePassword's own option for this, which replaces the caller's session too and so closes their sockets.
    await this.#api.revokeOtherSessions({ headers: cookieOf(reply.request.headers) });
    this.#context.access.changed();
  }
}

function cookieOf({ cookie }: IncomingHttpHeaders): Headers {
  return fromNodeHeaders({ cookie });
}

function passCookies(headers: Headers | undefined, reply: FastifyReply): void {
  for (const cookie of headers?.getSetCookie() ?? []) reply.header('set-cookie', cookie);
}

function isRefusal(error: unknown): boolean {
  return error instanceof APIError && error.statusCode < 500;
}

function refuseAs(refusal: ApiError): (error: unknown) => never {
  return (error) => {
    throw isRefusal(error) ? refusal : error;
  };
}
