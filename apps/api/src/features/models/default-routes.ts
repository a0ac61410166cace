import {
  type ModelSettings,
  modelSettingsSchema,
  modelsSchema,
  saveModelSettingsSchema,
} from '@signalbox/contracts/models';
import { testResultSchema } from '@signalbox/contracts/tools';
import { CALL_LIMITS } from '@signalbox/providers/limits';
import { DEFAULT_MODEL, MAIN_PROVIDER, OPENAI_URL } from '@signalbox/providers/models/server';
import { personOf } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { modelsOf, testProvider } from './checks.ts';
import type { ModelDeps } from './deps.ts';
import { ProviderChanges } from './provider-changes.ts';
import { findProvider, knownProviders, viewOf } from './providers.ts';

const NO_SETTINGS: ModelSettings = {
  source: 'none',
  baseUrl: OPENAI_URL,
  hasKey: false,
  defaultModel: '',
  timeoutSeconds: CALL_LIMITS.modelSeconds,
};

/** The default provider, whatever its name. */
export function defaultProviderRoutes(app: App, deps: ModelDeps): void {
  const config = { access: 'admin' } as const;
  const response = { 200: modelSettingsSchema };
  const readSettings = async (): Promise<ModelSettings> => {
    const provider = await findProvider(deps);
    return provider ? viewOf(provider) : NO_SETTINGS;
  };

  app.get('/api/models', { config: { access: 'tester' }, schema: { response: { 200: modelsSchema } } }, async () => {
    const providers = await knownProviders(deps);
    const chosen = providers.find(({ isDefault }) => isDefault);
    return {
      ready: providers.length > 0,
      defaultModel: chosen?.defaultModel || DEFAULT_MODEL,
      names: chosen ? (await modelsOf(deps, chosen)).names : [],
      providers: providers.map(({ name, isDefault }) => ({ name, isDefault })),
    };
  });

  app.get('/api/models/settings', { config, schema: { response } }, readSettings);

  app.put('/api/models/settings', { config, schema: { body: saveModelSettingsSchema, response } }, async (request) => {
    const { body } = request;
    await ProviderChanges.make(deps, personOf(request), (changes) => {
      const current = changes.find();
      const preset = current?.baseUrl === body.baseUrl ? current.preset : undefined;
      return changes.save(current?.name ?? MAIN_PROVIDER, { ...body, preset });
    });
    return readSettings();
  });

  app.delete('/api/models/settings', { config, schema: { response } }, async (request) => {
    await ProviderChanges.make(deps, personOf(request), async (changes) => {
      const current = changes.find();
      if (current?.source === 'saved') await changes.remove(current);
    });
    return readSettings();
  });

  app.post('/api/models/test', { config, schema: { response: { 200: testResultSchema } } }, async () =>
    testProvider(deps, await findProvider(deps)),
  );
}
