import { type Flow, LIMITS } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import { usableBy } from '../../platform/access/visible-flows.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { FlowDocument, FlowSource, StoredVersion } from '../../runtime/programs/flow-source.ts';
import { callsOf } from './facts.ts';

export interface StoredDraft {
  flowId: string;
  slug: string;
  document: Flow;
}

const PUBLISHED = { id: true, slug: true, publishedVersion: true } as const;

/** How other features read flows. It uses the pool, so call it outside any transaction. */
export class FlowStore implements FlowSource {
  readonly #db: Db;
  readonly #versions = new LRUCache<string, StoredVersion>({ maxSize: 2 * LIMITS.fileBytes });

  constructor(db: Db) {
    this.#db = db;
  }

  async draft(flowId: string): Promise<StoredDraft> {
    const row = await this.#db.flow.findUnique({ where: { id: flowId }, select: { slug: true, draft: true } });
    const { slug, draft } = row ?? notFound('flow');
    return { flowId, slug, document: JSON.parse(draft) };
  }

  async version(flowId: string, number: number): Promise<StoredVersion> {
    return (await this.#find(flowId, number)) ?? notFound('version');
  }

  async pinned(flowId: string, number: number): Promise<StoredVersion | undefined> {
    const version = (await this.#find(flowId, number)) ?? this.#versions.get(`kept ${flowId} ${number}`);
    if (version) return version;
    const kept = await this.#db.keptVersion.findUnique({
      where: { flowId_number: { flowId, number } },
      omit: { keptAt: true },
    });
    return kept ? this.#remember(`kept ${flowId} ${number}`, kept) : undefined;
  }

  async published(where: Prisma.FlowWhereInput): Promise<StoredVersion | undefined> {
    const row = await this.#db.flow.findFirst({ where, select: PUBLISHED });
    return row?.publishedVersion ? this.version(row.id, row.publishedVersion) : undefined;
  }

  usable(slug: string, flowId: string | undefined): Promise<StoredVersion | undefined> {
    return this.published({ slug, ...usableBy(flowId) });
  }

  entryPolicy(): Promise<StoredVersion | undefined> {
    return this.published({ isEntryPolicy: true });
  }

  /** `instead` has versions that are about to be published, and count as if they were. */
  calledBy({ flowId, document }: FlowDocument, instead?: StoredVersion[]): Promise<Map<string, StoredVersion>> {
    return this.reachedFrom(callsOf(document), usableBy(flowId), instead);
  }

  async reachedFrom(
    slugs: string[],
    among: Prisma.FlowWhereInput,
    instead: StoredVersion[] = [],
  ): Promise<Map<string, StoredVersion>> {
    const found = new Map<string, StoredVersion>();
    const wanted = new Set(slugs);
    for (const slug of wanted) {
      const version = instead.find((each) => each.slug === slug) ?? (await this.published({ slug, ...among }));
      if (!version) continue;
      found.set(slug, version);
      for (const next of callsOf(version.document)) wanted.add(next);
    }
    return found;
  }

  async #find(flowId: string, number: number): Promise<StoredVersion | undefined> {
    const key = `${flowId} ${number}`;
    const cached = this.#versions.get(key);
    if (cached) return cached;
    const row = await this.#db.flowVersion.findUnique({
      where: { flowId_number: { flowId, number } },
      select: { id: true, document: true, flow: { select: { slug: true } } },
    });
    if (!row) return undefined;
    return this.#remember(key, { id: row.id, flowId, slug: row.flow.slug, number, document: row.document });
  }

  #remember(key: string, row: Omit<StoredVersion, 'document'> & { document: string }): StoredVersion {
    const version = { ...row, document: JSON.parse(row.document) };
    this.#versions.set(key, version, { size: row.document.length });
    return version;
  }
}
