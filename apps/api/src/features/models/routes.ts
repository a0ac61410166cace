import {
  type ModelSettings,
  modelSettingsSchema,
  modelsSchema,
  type SaveModelSettings,
  saveModelSettingsSchema,
} from '@signalbox/contracts/models';
import { testResultSchema } from '@signalbox/contracts/tools';
import { modelServerIn } from '@signalbox/providers/environment';
import { CALL_LIMITS } from '@signalbox/providers/limits';
import { greetModel } from '@signalbox/providers/models/greet';
import { FALLBACK_MODEL, listModels, OPENAI_URL } from '@signalbox/providers/models/server';
import { CallProblem } from '@signalbox/providers/problem';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { App } from '../../platform/http/app.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import { requireSameServer } from '../../platform/secrets/kept-secret.ts';
import type { ModelDeps } from './deps.ts';
import { findModelServer, savedModelServer } from './model-server.ts';

export function modelRoutes(app: App, deps: ModelDeps): void {
  const { db } = deps;
  const config = { access: 'admin' } as const;
  const response = { 200: modelSettingsSchema };

  app.get('/api/models', { config: { access: 'tester' }, schema: { response: { 200: modelsSchema } } }, async () => {
    const { source, defaultModel } = await readSettings(deps);
    return { ready: source !== 'none', defaultModel: defaultModel || FALLBACK_MODEL, names: await namesOf(deps) };
  });

  app.get('/api/models/settings', { config, schema: { response } }, () => readSettings(deps));

  app.put('/api/models/settings', { config, schema: { body: saveModelSettingsSchema, response } }, async (request) => {
    const { apiKey, ...server } = request.body;
    const sealedKey = await keyToSave(deps, request.body);
    await db.$transaction(async (tx) => {
      await savedModelServer.write(tx, { ...server, sealedKey });
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'model-server.saved',
        subject: new URL(server.baseUrl).host,
        details: { defaultModel: server.defaultModel, keyChanged: apiKey !== undefined },
      });
    });
    return readSettings(deps);
  });

  app.delete('/api/models/settings', { config, schema: { response } }, async (request) => {
    await db.$transaction(async (tx) => {
      await savedModelServer.remove(tx);
      await recordAudit(tx, { actor: personOf(request), action: 'model-server.removed', subject: 'Model server' });
    });
    return readSettings(deps);
  });

  app.post('/api/models/test', { config, schema: { response: { 200: testResultSchema } } }, () =>
    testResultOf(async () => {
      const server = await findModelServer(deps);
      if (!server) throw new CallProblem('No model server is set up.');
      return `${await greetModel(server)} answered.`;
    }),
  );
}

async function readSettings({ db, env }: ModelDeps): Promise<ModelSettings> {
  const saved = await savedModelServer.read(db);
  if (saved) {
    const { sealedKey, ...server } = saved;
    return { ...server, source: 'saved', hasKey: sealedKey !== undefined };
  }
  const server = modelServerIn(env);
  return {
    source: server ? 'environment' : 'none',
    baseUrl: server?.baseUrl ?? OPENAI_URL,
    hasKey: Boolean(server?.apiKey),
    defaultModel: server?.defaultModel ?? '',
    timeoutSeconds: CALL_LIMITS.modelSeconds,
    streamChatsAtOnce: server?.streamChatsAtOnce,
  };
}

async function keyToSave(
  { db, env, secrets }: ModelDeps,
  { apiKey, baseUrl }: SaveModelSettings,
): Promise<string | undefined> {
  if (apiKey !== undefined) return apiKey === null ? undefined : secrets.seal(apiKey);
  const given = modelServerIn(env);
  const current =
    (await savedModelServer.read(db)) ??
    (given?.apiKey ? { ...given, sealedKey: secrets.seal(given.apiKey) } : undefined);
  if (!current?.sealedKey) return undefined;
  requireSameServer(current.baseUrl, baseUrl, 'apiKey');
  return current.sealedKey;
}

/** The names are only suggestions, and not every server lists its models. */
async function namesOf(deps: ModelDeps): Promise<string[]> {
  try {
    const server = await findModelServer(deps);
    return server ? await listModels(server) : [];
  } catch (thrown) {
    if (thrown instanceof CallProblem) return [];
    throw thrown;
  }
}
