import { modelServerIn } from '@signalbox/providers/environment';
import type { ModelServer } from '@signalbox/providers/models/server';
import { MODELS_PAGE } from '@signalbox/providers/problem';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import type { ModelDeps } from './deps.ts';

export interface SavedModelServer {
  baseUrl: string;
  sealedKey?: string;
  defaultModel: string;
  timeoutSeconds: number;
  streamChatsAtOnce?: boolean;
}

export const savedModelServer = new StoredSetting<SavedModelServer>('model server');

/** What an admin saved, or else what the environment says. The two are never mixed. */
export async function findModelServer({ db, env, secrets }: ModelDeps): Promise<ModelServer | undefined> {
  const saved = await savedModelServer.read(db);
  if (!saved) return modelServerIn(env);
  const { sealedKey, ...server } = saved;
  return { ...server, apiKey: sealedKey && unseal(secrets, sealedKey, MODELS_PAGE) };
}
