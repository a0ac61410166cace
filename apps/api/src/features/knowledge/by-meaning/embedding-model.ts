import { embed } from '@signalbox/providers/models/embed';
import type { Meter } from '@signalbox/providers/models/meter';
import { CallProblem, KNOWLEDGE_PAGE } from '@signalbox/providers/problem';
import { StoredSetting } from '../../../platform/database/stored-setting.ts';
import { KNOWLEDGE_PAYER, meterFor } from '../../costs/meter.ts';
import type { ModelDeps } from '../../models/deps.ts';
import { findModelServer } from '../../models/providers.ts';

interface ModelName {
  /** Always named, so that a new default provider is not sent the documents. */
  provider: string;
  model: string;
}

export interface EmbeddingModel extends ModelName {
  /** Of this choice. Embeddings from another can't be compared with its own. */
  id: string;
  dimensions: number;
  /** What its embeddings of all texts have in common. Their signs are taken from here. */
  centre: number[];
}

export const embeddingModel = new StoredSetting<EmbeddingModel>('embedding-model');

const LARGEST_SMALLINT = 32_767;

export async function vectorsOf(
  deps: ModelDeps,
  { provider, model, dimensions }: ModelName & { dimensions?: number },
  texts: string[],
  signal: AbortSignal,
  meter: Meter = meterFor(deps, KNOWLEDGE_PAYER, signal),
): Promise<number[][]> {
  const server = await findModelServer(deps, provider);
  if (!server)
    throw new CallProblem(`There is no provider "${provider}". Choose another embedding model.`, KNOWLEDGE_PAGE);
  const vectors = await embed({ server, model }, texts, signal, meter);
  const other = dimensions && vectors.find(({ length }) => length !== dimensions);
  if (!other) return vectors;
  throw new CallProblem(
    `"${model}" now gives ${other.length} numbers for a text, and gave ${dimensions}. Choose it again on the Knowledge page.`,
    KNOWLEDGE_PAGE,
  );
}

/** A vector as Postgres takes it: a `smallint[]` of the same direction. */
export function storedFormOf(vector: number[]): string {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return `{${vector.map((value) => Math.round((value / largest) * LARGEST_SMALLINT))}}`;
}
