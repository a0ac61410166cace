import type { FlowHealth } from '@signalbox/contracts/flow-health';
import type { FlowSummary } from '@signalbox/contracts/flows';

/** As a folder or an owner in the address. */
export const NONE = 'none';

export const SHOWN = {
  failing: { label: 'With failures', fits: ({ health }) => Boolean(health?.wentWrong) },
  published: { label: 'Published', fits: (flow) => flow.publishedVersion !== null },
  unpublished: { label: 'Not published', fits: (flow) => flow.publishedVersion === null },
  idle: { label: 'No runs', fits: ({ health }) => health?.lastRun === null },
} satisfies Record<string, { label: string; fits: (flow: ListedFlow) => boolean }>;

/** The list's part of the address. */
export interface FlowSearch {
  new?: true;
  folder?: string;
  tag?: string;
  owner?: string;
  show?: keyof typeof SHOWN;
}

export interface ListedFlow extends FlowSummary {
  /** Absent until it has been read. */
  health?: FlowHealth;
}

/** What doesn't fit is left out, so that an old link still opens. */
export function flowSearchOf(search: Record<string, unknown>): FlowSearch {
  const text = (value: unknown): string | undefined => String(value ?? '') || undefined;
  const show = Object.keys(SHOWN).find((key) => key === search.show) as FlowSearch['show'];
  return {
    new: search.new ? true : undefined,
    folder: text(search.folder),
    tag: text(search.tag),
    owner: text(search.owner),
    show,
  };
}

export function isIn(folder: string | undefined, { folderId }: FlowSummary): boolean {
  return folder === undefined || folder === (folderId ?? NONE);
}

export function matches(flow: ListedFlow, { tag, owner, show }: FlowSearch, words: string): boolean {
  const { name, description, tags, ownerId } = flow;
  return (
    (tag === undefined || tags.includes(tag)) &&
    (owner === undefined || owner === (ownerId ?? NONE)) &&
    (show === undefined || SHOWN[show].fits(flow)) &&
    [name, description, ...tags].join(' ').toLowerCase().includes(words.toLowerCase())
  );
}

export function tagsOf(flows: FlowSummary[]): string[] {
  return [...new Set(flows.flatMap(({ tags }) => tags))].sort();
}
