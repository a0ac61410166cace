import { type Needs, needsOf } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../../platform/database/database.ts';

export interface FlowNeeds {
  id: string;
  slug: string;
  name: string;
  draft?: Needs;
  published?: Needs;
}

/** What each flow needs. A document is read once, and again only when it has changed. */
export class StoredNeeds {
  readonly #db: Transaction;
  readonly #known = new LRUCache<string, Needs>({ max: 20_000 });

  constructor(db: Transaction) {
    this.#db = db;
  }

  /** By name. One document is held at a time. */
  async ofAllFlows(): Promise<FlowNeeds[]> {
    const select = { id: true, slug: true, name: true, draftHash: true, publishedVersion: true };
    const all: FlowNeeds[] = [];
    for (const row of await this.#db.flow.findMany({ select, orderBy: { name: 'asc' } })) {
      const { draftHash, publishedVersion, ...flow } = row;
      const draft = this.#known.get(draftHash) ?? (await this.#ofDraft(flow.id));
      const published = publishedVersion === null ? undefined : await this.#ofVersion(flow.id, publishedVersion);
      all.push({ ...flow, draft, published });
    }
    return all;
  }

  async #ofDraft(id: string): Promise<Needs | undefined> {
    const row = await this.#db.flow.findUnique({ where: { id }, select: { draft: true, draftHash: true } });
    return row ? this.#keep(row.draftHash, row.draft) : undefined;
  }

  async #ofVersion(flowId: string, number: number): Promise<Needs | undefined> {
    const key = `${flowId}/${number}`;
    if (this.#known.has(key)) return this.#known.get(key);
    const row = await this.#db.flowVersion.findUnique({ where: { flowId_number: { flowId, number } } });
    return row ? this.#keep(key, row.document) : undefined;
  }

  #keep(key: string, document: string): Needs {
    const needs = needsOf(JSON.parse(document));
    this.#known.set(key, needs);
    return needs;
  }
}
