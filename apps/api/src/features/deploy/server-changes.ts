import type { Base } from '@signalbox/contracts/deploy';
import type { FlowRow } from '../flows/summary.ts';

/** The fingerprints of a flow's draft and published version. */
export interface Standing {
  draft: string;
  published: string | null;
}

/** Who pushes, and what their last pull gave. */
export interface Pusher {
  /** The key's name, so that a key can be replaced by a namesake. */
  by: string;
  base?: Base;
}

type LastPush = Standing & Pusher;

export function lastPushOf({ lastPush }: Pick<FlowRow, 'lastPush'>): LastPush | undefined {
  return lastPush ? JSON.parse(lastPush) : undefined;
}

/**
 * What has changed on the server that a pusher has not seen. They have seen what they pulled, and what they pushed
 * last. The server remembers the second, because a pipeline starts from a fresh checkout and writes nothing back. It
 * doesn't remember pulls: one person's pull would then let another's push overwrite an edit.
 */
export class ServerChanges {
  readonly #row: FlowRow;
  readonly #now: Standing;
  readonly #pusher: Pusher;
  readonly #last: LastPush | undefined;

  constructor(row: FlowRow, published: string | null, pusher: Pusher) {
    this.#row = row;
    this.#now = { draft: row.draftHash, published };
    this.#pusher = pusher;
    this.#last = lastPushOf(row);
  }

  get toDraft(): string | undefined {
    const { draft } = this.#now;
    const isAsPushed = draft === this.#last?.draft;
    if (draft === this.#pusher.base?.file || (isAsPushed && this.#pushedLast)) return undefined;
    if (isAsPushed) return `It was last pushed with the key "${this.#last?.by}", from other files or by another key.`;
    const { updatedBy, updatedAt } = this.#row;
    return `${updatedBy ?? 'Someone'} changed it on the server at ${updatedAt.toISOString().slice(0, 16).replace('T', ' ')} UTC.`;
  }

  /** As by a rollback, which the next run of a pipeline must not undo unasked. */
  get toPublished(): string | undefined {
    const { draft, published } = this.#now;
    const { base } = this.#pusher;
    const last = this.#last;
    const hasPushedSince =
      this.#pushedLast && last?.base?.file === base?.file && last?.base?.published === base?.published;
    const seen = [...(last ? [last.published] : []), ...(base?.isFromHere && !hasPushedSince ? [base.published] : [])];
    if (seen.length === 0 || seen.includes(published) || published === draft) return undefined;
    const { publishedVersion } = this.#row;
    return publishedVersion
      ? `It was switched to version ${publishedVersion} on the server.`
      : 'It was unpublished on the server.';
  }

  /** For the flow's `lastPush`. A push that changes nothing doesn't take the place of someone else's. */
  record(file: string, isPublishing: boolean): string | null {
    const { draft, published } = this.#now;
    const changes = file !== draft || (isPublishing && file !== published);
    if (!changes && this.#last && !this.#pushedLast) return this.#row.lastPush;
    const seen = this.toPublished ? ((this.#last ?? this.#pusher.base)?.published ?? null) : published;
    return JSON.stringify({ ...this.#pusher, draft: file, published: isPublishing ? file : seen } satisfies LastPush);
  }

  /** Files from elsewhere may be pulled into a new folder each time, so for those the key alone counts. */
  get #pushedLast(): boolean {
    const [now, last] = [this.#pusher, this.#last];
    if (now.by !== last?.by) return false;
    return now.base?.folder === last.base?.folder || !(now.base?.isFromHere || last.base?.isFromHere);
  }
}
