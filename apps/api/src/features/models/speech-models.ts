import type { SpeechModels } from '@signalbox/contracts/speech';
import type { Transaction } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { ModelDeps } from './deps.ts';
import { knownProviders } from './providers.ts';

export const speechModels = new StoredSetting<SpeechModels>('speech-models');

/** One whose provider has left the environment counts as none. */
export async function readSpeechModels(deps: ModelDeps): Promise<SpeechModels> {
  const [stored, providers] = await Promise.all([speechModels.read(deps.db), knownProviders(deps)]);
  return only(stored, (provider) => providers.some(({ name }) => name === provider));
}

export async function forgetSpeechModelsOf(tx: Transaction, removed: string): Promise<void> {
  const stored = await speechModels.read(tx);
  const kept = only(stored, (provider) => provider !== removed);
  if (stored) await speechModels.write(tx, kept);
}

function only(stored: SpeechModels | undefined, keeps: (provider: string) => boolean): SpeechModels {
  const { listening, speaking } = stored ?? {};
  return {
    listening: listening && keeps(listening.provider) ? listening : null,
    speaking: speaking && keeps(speaking.provider) ? speaking : null,
  };
}
