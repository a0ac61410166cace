import type { Used } from '@signalbox/contracts/used-by';
import { type ModelName, qualifiedModelName } from '@signalbox/graph';
import { embeddingModel } from '../knowledge/by-meaning/embedding-model.ts';
import { speechModels } from '../models/speech-models.ts';
import { savedSlack } from '../tools/accounts.ts';
import { savedWebhook } from '../tools/whatsapp-account.ts';
import type { UsedByDeps } from './deps.ts';
import type { FlowNeeds } from './stored-needs.ts';

type Use = [kind: Used['kind'], name: string | undefined, feature: string];

/** What the installation's own settings name, each with the feature that would stop without it. */
export async function featureUses({ db }: UsedByDeps, flows: FlowNeeds[]): Promise<{ used: Used; feature: string }[]> {
  const speech = await speechModels.read(db);
  const whatsApp = await savedWebhook.read(db);
  const answering = flows.find(({ id }) => id === whatsApp?.flowId);
  const reviewChannel = (await savedSlack.read(db))?.fields.reviewChannel;
  const uses: Use[] = [
    ...ofModel(await embeddingModel.read(db), 'Search by meaning'),
    ...ofModel(speech?.listening, 'Listening in chats'),
    ...ofModel(speech?.speaking, 'Speaking in chats'),
    ['tool', reviewChannel && 'slack', 'Review notices'],
    ['tool', answering && 'whatsapp', 'WhatsApp chats'],
    ['flow', answering?.slug, 'WhatsApp chats'],
  ];
  return uses.flatMap(([kind, name, feature]) => (name ? { used: { kind, name }, feature } : []));
}

function ofModel(model: ModelName | null | undefined, feature: string): Use[] {
  if (!model) return [];
  return [
    ['provider', model.provider, feature],
    ['model', qualifiedModelName(model), feature],
  ];
}
