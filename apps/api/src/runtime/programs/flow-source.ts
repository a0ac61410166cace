import type { Flow } from '@signalbox/graph';

export interface StoredVersion {
  id: string;
  flowId: string;
  slug: string;
  number: number;
  /** The same object for as long as it is cached, so it can key a WeakMap. Never change it. */
  document: Flow;
}

/** A version or a draft, with the flow that it is of. */
export type FlowDocument = Pick<StoredVersion, 'flowId' | 'document'>;

/** Where the runtime reads flows. */
export interface FlowSource {
  /** Throws a 404 if there is none. */
  version(flowId: string, number: number): Promise<StoredVersion>;
  /** A version that a run calls, which outlasts its flow. */
  pinned(flowId: string, number: number): Promise<StoredVersion | undefined>;
  /** By slug, the published flows that this one calls, directly or through others, and may use. */
  calledBy(flow: FlowDocument): Promise<Map<string, StoredVersion>>;
  /** The published flow of this slug, if the flow `flowId` may use it. */
  usable(slug: string, flowId: string | undefined): Promise<StoredVersion | undefined>;
  entryPolicy(): Promise<StoredVersion | undefined>;
}
