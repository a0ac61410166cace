import type { Flow } from '@signalbox/graph';

export interface StoredVersion {
  id: string;
  flowId: string;
  slug: string;
  number: number;
  /** The same object for as long as it is cached, so it can key a WeakMap. Never change it. */
  document: Flow;
}

/** Where the runtime reads flows. */
export interface FlowSource {
  /** Throws a 404 if there is none. */
  version(flowId: string, number: number): Promise<StoredVersion>;
  /** A version that a run calls, which outlasts its flow. */
  pinned(flowId: string, number: number): Promise<StoredVersion | undefined>;
  /** By slug, the published flows that this one calls, directly or through others. */
  calledBy(flow: Flow): Promise<Map<string, StoredVersion>>;
  published(where: { slug: string }): Promise<StoredVersion | undefined>;
  entryPolicy(): Promise<StoredVersion | undefined>;
}
