import {
  saveMailServerSchema,
  savePostgresSchema,
  saveSlackSchema,
  toolAccountsSchema,
} from '@signalbox/contracts/tool-accounts';
import { slugParamsSchema, type TestResult, testResultSchema } from '@signalbox/contracts/tools';
import type { Network } from '@signalbox/providers/network/connections';
import { describeDatabase } from '@signalbox/providers/tools/postgres';
import { describeSlackAccount } from '@signalbox/providers/tools/slack';
import { checkMailAccount } from '@signalbox/providers/tools/smtp';
import type { FastifyRequest } from 'fastify';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { StoredSetting } from '../../platform/database/stored-setting.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import { enterAgain } from '../../platform/secrets/kept-secret.ts';
import { mailAccountOf, readAccounts, type Saved, savedMailServer, savedPostgres, savedSlack } from './accounts.ts';
import type { ToolDeps } from './deps.ts';

interface Account {
  tool: 'email' | 'slack' | 'postgres';
  subject: string;
}

interface Saving<Fields> extends Account {
  setting: StoredSetting<Saved<Fields>>;
  fields: Fields;
  /** With no `typed`, the saved one stays. */
  secret: { field: string; typed: string | undefined; isRequired?: boolean };
  /** Where the secret goes, and how it travels. */
  serverOf(fields: Fields): unknown[];
  check(secret: string, network: Network): Promise<string>;
}

export function accountRoutes(app: App, deps: ToolDeps): void {
  const config = { access: 'admin' } as const;
  const response = { 200: testResultSchema };
  const params = slugParamsSchema;

  app.get('/api/tools/accounts', { config, schema: { response: { 200: toolAccountsSchema } } }, () =>
    readAccounts(deps),
  );

  app.put('/api/tools/email', { config, schema: { body: saveMailServerSchema, response } }, (request) => {
    const { password, ...fields } = request.body;
    return save(deps, request, {
      ...{ tool: 'email', subject: fields.host, setting: savedMailServer, fields },
      secret: { field: 'password', typed: fields.user ? password : '', isRequired: fields.user !== '' },
      serverOf: ({ host, port, security, user }) => [host, port, security, user],
      async check(secret, network) {
        await checkMailAccount(mailAccountOf(fields, secret), network);
        return `Connected to ${fields.host}.`;
      },
    });
  });

  app.put('/api/tools/slack', { config, schema: { body: saveSlackSchema, response } }, (request) => {
    const { token, ...fields } = request.body;
    return save(deps, request, {
      ...{ tool: 'slack', subject: 'Slack', setting: savedSlack, fields },
      secret: { field: 'token', typed: token, isRequired: true },
      serverOf: ({ baseUrl }) => [new URL(baseUrl).origin],
      check: async (secret, network) =>
        `Connected as ${await describeSlackAccount({ ...fields, token: secret }, network)}.`,
    });
  });

  app.put(
    '/api/tools/postgres/:slug',
    { config, schema: { params, body: savePostgresSchema, response } },
    (request) => {
      const { password, ...fields } = request.body;
      return save(deps, request, {
        ...{ tool: 'postgres', subject: request.params.slug, setting: savedPostgres(request.params.slug), fields },
        secret: { field: 'password', typed: password },
        serverOf: ({ host, port, tls, user }) => [host, port, tls, user],
        check: (secret, network) => describeDatabase({ ...fields, password: secret }, network),
      });
    },
  );

  app.delete('/api/tools/email', { config }, async (request, reply) => {
    await remove(deps, request, savedMailServer, { tool: 'email', subject: 'E-mail' });
    return reply.status(204).send();
  });

  app.delete('/api/tools/slack', { config }, async (request, reply) => {
    await remove(deps, request, savedSlack, { tool: 'slack', subject: 'Slack' });
    return reply.status(204).send();
  });

  app.delete('/api/tools/postgres/:slug', { config, schema: { params } }, async (request, reply) => {
    const { slug } = request.params;
    await remove(deps, request, savedPostgres(slug), { tool: 'postgres', subject: slug });
    return reply.status(204).send();
  });
}

/** Saving checks the account, and sends nothing. One that fails the check is saved all the same. */
async function save<Fields extends Record<string, string | number | boolean>>(
  deps: ToolDeps,
  request: FastifyRequest,
  saving: Saving<Fields>,
): Promise<TestResult> {
  const { tool, subject, setting, fields } = saving;
  const secret = await secretToSave(deps, saving);
  const check = await testResultOf(async () => saving.check(secret, await deps.toolbox.network()));
  const sealedSecret = deps.secrets.seal(secret);
  await deps.db.$transaction(async (tx) => {
    await setting.write(tx, { fields, sealedSecret, problem: check.ok ? null : check.message });
    await tx.toolOutcome.deleteMany({ where: { tool } });
    await recordAudit(tx, { actor: personOf(request), action: `${tool}.saved`, subject, details: fields });
  });
  return check;
}

async function secretToSave<Fields>(
  deps: ToolDeps,
  { secret, setting, fields, serverOf }: Saving<Fields>,
): Promise<string> {
  const { field, typed, isRequired } = secret;
  if (typed !== undefined) return typed;
  const saved = await setting.read(deps.db);
  const kept = saved ? deps.secrets.open(saved.sealedSecret) : '';
  if (!kept && isRequired) throw new ApiError(400, `Enter the ${field}.`, { field });
  if (saved && kept && serverOf(saved.fields).join() !== serverOf(fields).join()) throw enterAgain(field);
  return kept;
}

async function remove(
  { db }: ToolDeps,
  request: FastifyRequest,
  setting: Pick<StoredSetting<unknown>, 'remove'>,
  { tool, subject }: Account,
): Promise<void> {
  await db.$transaction(async (tx) => {
    await setting.remove(tx);
    await tx.toolOutcome.deleteMany({ where: { tool } });
    await recordAudit(tx, { actor: personOf(request), action: `${tool}.removed`, subject });
  });
}
