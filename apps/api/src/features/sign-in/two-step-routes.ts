import {
  backupCodesSchema,
  codeSchema,
  ownPasswordSchema,
  signInMethodsSchema,
  twoStepPeopleSchema,
  twoStepSetupSchema,
} from '@signalbox/contracts/sign-in';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { checkPassword, hasPassword } from '../accounts/credentials.ts';
import { about, PERSON } from '../accounts/people.ts';
import { SIGN_IN_RATE } from '../accounts/session-routes.ts';
import type { SignInDeps } from './deps.ts';
import { beginTwoStep, confirmTwoStep, replaceBackupCodes, spendCode, turnOffTwoStep } from './two-step.ts';

export function twoStepRoutes(app: App, deps: SignInDeps): void {
  ownRoutes(app, deps);
  adminRoutes(app, deps);
}

/** Each change asks for a password or a code, so that an open laptop is not enough. */
function ownRoutes(app: App, deps: SignInDeps): void {
  const { db, sessions } = deps;
  const config = { access: 'tester', rateLimit: SIGN_IN_RATE } as const;
  const givesCodes = { config, schema: { body: codeSchema, response: { 200: backupCodesSchema } } };

  app.get(
    '/api/session/methods',
    { config: { access: 'tester' }, schema: { response: { 200: signInMethodsSchema } } },
    async (request) => {
      const { id } = personOf(request);
      const row = await db.twoStep.findUnique({ where: { userId: id, confirmed: true } });
      return { hasPassword: await hasPassword(db, id), twoStep: row && { backupCodesLeft: row.backupHashes.length } };
    },
  );

  app.post(
    '/api/session/two-step',
    { config, schema: { body: ownPasswordSchema, response: { 200: twoStepSetupSchema } } },
    async (request) => {
      const person = personOf(request);
      if (await hasPassword(db, person.id)) await checkPassword(db, person.id, request.body.password);
      return beginTwoStep(deps, person);
    },
  );

  app.post('/api/session/two-step/confirm', givesCodes, async (request) => {
    const backupCodes = await confirmTwoStep(deps, personOf(request), request.body.code);
    await sessions.signOutElsewhere(request.headers);
    return { backupCodes };
  });

  app.post('/api/session/two-step/backup-codes', givesCodes, async (request) => {
    const person = personOf(request);
    await spendCode(deps, person, request.body.code);
    return db.$transaction(async (tx) => {
      await recordAudit(tx, { actor: person, action: 'person.backup-codes-replaced', ...about(person) });
      return { backupCodes: await replaceBackupCodes(tx, person) };
    });
  });

  app.post('/api/session/two-step/turn-off', { config, schema: { body: codeSchema } }, async (request, reply) => {
    const person = personOf(request);
    await spendCode(deps, person, request.body.code);
    await db.$transaction((tx) => turnOffTwoStep(tx, person, person));
    return reply.status(204).send();
  });
}

function adminRoutes(app: App, { db, access }: SignInDeps): void {
  const config = { access: 'admin' } as const;

  app.get('/api/people/two-step', { config, schema: { response: { 200: twoStepPeopleSchema } } }, async () => {
    const rows = await db.twoStep.findMany({ where: { confirmed: true }, select: { userId: true } });
    return { ids: rows.map(({ userId }) => userId) };
  });

  app.delete('/api/people/:id/two-step', { config, schema: { params: idParams } }, async (request, reply) => {
    const admin = personOf(request);
    if (request.params.id === admin.id)
      throw new ApiError(409, 'Turn off your own from the account menu, with a code.');
    await db.$transaction(async (tx) => {
      const person = (await tx.user.findUnique({ where: request.params, select: PERSON })) ?? notFound('person');
      // The lost phone may well be signed in.
      if (await turnOffTwoStep(tx, person, admin)) await tx.session.deleteMany({ where: { userId: person.id } });
    });
    access.changed();
    return reply.status(204).send();
  });
}
