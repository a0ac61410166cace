import { sessionSchema } from '@signalbox/contracts/accounts';
import { codeSchema, ownPasswordSchema } from '@signalbox/contracts/sign-in';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { checkPassword } from '../accounts/credentials.ts';
import { dropPending, findPending, type Pending } from '../accounts/pending-sign-ins.ts';
import { SIGN_IN_RATE } from '../accounts/session-routes.ts';
import type { SignInDeps } from './deps.ts';
import { afterFirstStep, afterLastStep } from './finish-sign-in.ts';
import { spendCode } from './two-step.ts';

/** The steps that finish a sign-in which a password or the provider began. */
export function pendingRoutes(app: App, deps: SignInDeps): void {
  const { db } = deps;
  const config = { access: 'anyone', rateLimit: SIGN_IN_RATE } as const;
  const response = { 200: sessionSchema };

  async function pass(
    { headers }: FastifyRequest,
    step: Pending['needs'],
    check: (pending: Pending) => Promise<void>,
  ): Promise<Pending> {
    const pending = await findPending(db, headers);
    if (pending?.needs !== step) throw ended();
    await check(pending);
    if (!(await dropPending(db, headers))) throw ended();
    return pending;
  }

  app.post(
    '/api/sign-in/password',
    { config, schema: { body: ownPasswordSchema, response } },
    async (request, reply) => {
      const passed = await pass(request, 'password', ({ person }) =>
        checkPassword(db, person.id, request.body.password),
      );
      return afterFirstStep(deps, passed, reply);
    },
  );

  app.post('/api/sign-in/code', { config, schema: { body: codeSchema, response } }, async (request, reply) => {
    const passed = await pass(request, 'code', ({ person }) => spendCode(deps, person, request.body.code));
    return afterLastStep(deps, passed, reply);
  });
}

function ended(): ApiError {
  return new ApiError(409, 'This sign-in has ended or took too long. Go back and start again.', {
    code: 'sign-in-ended',
  });
}
