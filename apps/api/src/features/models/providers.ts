import type { Provider } from '@signalbox/contracts/models';
import { modelServersIn } from '@signalbox/providers/environment';
import { CALL_LIMITS } from '@signalbox/providers/limits';
import { type PresetName, presetNameOf } from '@signalbox/providers/models/presets';
import { MAIN_PROVIDER, type ModelServer } from '@signalbox/providers/models/server';
import { MODELS_PAGE } from '@signalbox/providers/problem';
import type { Transaction } from '../../platform/database/database.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import type { ModelDeps } from './deps.ts';

/** A saved provider has `sealedKey`, and one from the environment `apiKey`. */
export type KnownProvider = ModelServer & Pick<Provider, 'source' | 'isDefault'> & { sealedKey?: string };

type Sources = Pick<ModelDeps, 'env'> & { db: Transaction };

/** What admins saved, and what the environment adds to that. The two are never mixed in one provider. */
export async function knownProviders({ db, env }: Sources): Promise<KnownProvider[]> {
  const saved = (await db.modelProvider.findMany()).map(
    (row): KnownProvider => ({
      ...row,
      source: 'saved',
      preset: (row.preset as PresetName | null) ?? undefined,
      sealedKey: row.sealedKey ?? undefined,
      streamChatsAtOnce: row.streamChatsAtOnce ?? undefined,
      isDefault: row.isDefault === true,
    }),
  );
  const hasDefault = saved.some(({ isDefault }) => isDefault);
  const given = modelServersIn(env)
    .filter(({ name }) => !saved.some((each) => each.name === name))
    .map(
      (server): KnownProvider => ({
        ...server,
        source: 'environment',
        isDefault: !hasDefault && server.name === MAIN_PROVIDER,
      }),
    );
  return [...saved, ...given].sort((a, b) => a.name.localeCompare(b.name));
}

/** With no name, the default one. */
export async function findProvider(sources: Sources, name?: string): Promise<KnownProvider | undefined> {
  return (await knownProviders(sources)).find((each) => (name === undefined ? each.isDefault : each.name === name));
}

export async function findModelServer(deps: ModelDeps, name?: string): Promise<ModelServer | undefined> {
  const provider = await findProvider(deps, name);
  return provider && serverOf(deps, provider);
}

export function serverOf({ secrets }: ModelDeps, { sealedKey, ...server }: KnownProvider): ModelServer {
  return sealedKey ? { ...server, apiKey: unseal(secrets, sealedKey, MODELS_PAGE) } : server;
}

export function viewOf(provider: KnownProvider): Provider {
  const { name, source, isDefault, baseUrl, streamChatsAtOnce } = provider;
  return {
    name,
    preset: presetNameOf(provider),
    source,
    isDefault,
    baseUrl,
    hasKey: Boolean(provider.sealedKey || provider.apiKey),
    defaultModel: provider.defaultModel ?? '',
    timeoutSeconds: provider.timeoutSeconds ?? CALL_LIMITS.modelSeconds,
    streamChatsAtOnce,
  };
}
