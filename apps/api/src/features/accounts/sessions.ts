import type { IncomingHttpHeaders } from 'node:http';
import {
  type PasswordChange,
  type Person,
  personSchema,
  type Session,
  type SignIn,
} from '@signalbox/contracts/accounts';
import { isAPIError } from 'better-auth/api';
import type { FastifyReply } from 'fastify';
import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Auth, type AuthDeps, cookieOf, createAuth, passCookies } from './auth.ts';
import { endOtherWaysIn, hasTwoStep } from './credentials.ts';
import { dropPending, holdSignIn } from './pending-sign-ins.ts';

type SessionsDeps = AuthDeps & Pick<Platform, 'database' | 'pubsub'>;

export class Sessions {
  readonly #api: Auth['api'];
  readonly #deps: SessionsDeps;

  constructor(deps: SessionsDeps) {
    this.#api = createAuth(deps).api;
    this.#deps = deps;
  }

  /** With a reply to carry the new cookie, a session that is in use is also made to last longer. */
  async personOf(headers: IncomingHttpHeaders, reply?: FastifyReply): Promise<Person | undefined> {
    return (await this.#find(headers, reply))?.person;
  }

  async signIn(body: SignIn, reply: FastifyReply): Promise<Session> {
    const { headers, response } = await this.#api
      .signInEmail({ body, returnHeaders: true })
      .catch(refuseAs(new ApiError(401, 'The e-mail address or the password is wrong.', { code: 'wrong-password' })));
    const person = personSchema.parse(response.user);
    if (!(await hasTwoStep(this.#deps.db, person.id))) return this.#handOver(person, headers, reply);
    await this.#deps.db.session.deleteMany({ where: { token: response.token } });
    return holdSignIn(this.#deps, { person, needs: 'code' }, reply);
  }

  /** Asks for nothing more: the caller has checked every step. */
  async start(person: Person, reply: FastifyReply): Promise<Session> {
    const { headers } = await this.#api.startSession({ body: { userId: person.id }, returnHeaders: true });
    return this.#handOver(person, headers, reply);
  }

  async signOut(reply: FastifyReply): Promise<void> {
    // better-auth reports success even when it could not delete the session, so it is left only the cookie to clear.
    const session = await this.#find(reply.request.headers);
    if (session) await this.#deps.db.session.deleteMany({ where: { id: session.id } });
    await dropPending(this.#deps.db, reply.request.headers);
    const { headers } = await this.#api.signOut({ headers: cookieOf(reply.request.headers), returnHeaders: true });
    passCookies(headers, reply);
    this.#deps.pubsub.publish(ACCESS_CHANGED);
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
    // changePassword's own option would close the caller's sockets too, and revokeOtherSessions stops at 100.
    await this.signOutElsewhere(reply.request.headers);
  }

  async signOutElsewhere(headers: IncomingHttpHeaders): Promise<void> {
    const kept = await this.#find(headers);
    if (kept) await endOtherWaysIn(this.#deps.db, kept.person.id, kept.id);
    this.#deps.pubsub.publish(ACCESS_CHANGED);
  }

  async #handOver(person: Person, cookies: Headers, reply: FastifyReply): Promise<Session> {
    passCookies(cookies, reply);
    // better-auth removes an expired session only if its cookie comes back.
    await this.#deps.db.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    return { person, needsSetup: false };
  }

  async #find(headers: IncomingHttpHeaders, reply?: FastifyReply): Promise<{ id: string; person: Person } | undefined> {
    if (!headers.cookie) return undefined;
    const query = { disableRefresh: !reply };
    try {
      const result = await this.#api.getSession({ headers: cookieOf(headers), query, returnHeaders: true });
      if (reply) passCookies(result.headers, reply);
      if (!result.response) return undefined;
      return { id: result.response.session.id, person: personSchema.parse(result.response.user) };
    } catch (error) {
      if (isRefusal(error)) return undefined;
      // better-auth drops the cause, which is nearly always the database. Asking that directly brings it back.
      await this.#deps.database.pool.query('select 1');
      throw error;
    }
  }
}

function isRefusal(error: unknown): boolean {
  return isAPIError(error) && error.statusCode < 500;
}

function refuseAs(refusal: ApiError): (error: unknown) => never {
  return (error) => {
    throw isRefusal(error) ? refusal : error;
  };
}
