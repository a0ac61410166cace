import { type ClientMessage, LIVE_CLOSE, type ServerMessage } from '@signalbox/live';
import pLimit from 'p-limit';
import type { SignedIn } from '../../platform/access/caller.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { RECONNECTED } from '../../platform/pubsub/topic.ts';
import { type FlowRow, holdFlow } from '../flows/summary.ts';
import { DRAFT_CHANGED, FLOW_SAVED, PUBLISHED_CHANGED } from '../flows/topics.ts';
import { admitUpdate, RefusedError } from './admit-update.ts';
import type { EditingDeps } from './deps.ts';
import type { Editor } from './editor.ts';
import { Presence } from './presence.ts';
import { StoredDocument } from './stored-document.ts';

/** For when word of another server's change was lost. */
const LOOK_EVERY_MS = 5_000;

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** The editors that have one flow open on this server. They are only ever sent what is committed. */
export class Room {
  readonly presence: Presence;
  readonly #deps: EditingDeps;
  readonly #flowId: string;
  readonly #editors = new Set<Editor>();
  /** Those that have been sent all that `#stored` holds. */
  readonly #inStep = new Set<Editor>();
  readonly #inTurn = pLimit(1);
  readonly #stops: (() => void)[];
  #stored: StoredDocument | undefined;
  #isLookDue = false;
  #isAnnouncing = false;

  constructor(deps: EditingDeps, flowId: string, onEmpty: () => void) {
    const { pubsub } = deps;
    this.#deps = deps;
    this.#flowId = flowId;
    this.presence = new Presence(pubsub, flowId);
    const look = (changed = { flowId }): void => {
      if (changed.flowId === flowId && !this.#isAnnouncing) this.#look();
    };
    const timer = setInterval(look, LOOK_EVERY_MS);
    this.#stops = [
      pubsub.subscribe(DRAFT_CHANGED, look),
      pubsub.subscribe(PUBLISHED_CHANGED, look),
      pubsub.subscribe(RECONNECTED, () => look()),
      pubsub.subscribe(FLOW_SAVED, ({ flowId: saved, by, version }) => {
        if (saved === flowId) this.#tell(this.#editors, { type: 'notice', notice: { type: 'saved', by, version } });
      }),
      () => clearInterval(timer),
      () => this.presence.stop(),
      onEmpty,
    ];
  }

  enter(editor: Editor): void {
    this.#editors.add(editor);
    this.presence.enter(editor);
  }

  leave(editor: Editor): void {
    this.#editors.delete(editor);
    this.#inStep.delete(editor);
    if (this.#editors.size === 0) for (const stop of this.#stops) stop();
  }

  greet(editor: Editor, has: Extract<ClientMessage, { type: 'hello' }>['has']): Promise<void> {
    return this.#inTurn(async () => {
      this.#inStep.delete(editor);
      const { document, lineage } = await this.#withDocument(async (_tx, _flow, stored) => stored);
      const theirs = has?.lineage === lineage ? Buffer.from(has.summary, 'base64') : undefined;
      editor.send({
        type: 'welcome',
        lineage,
        summary: base64(document.summary()),
        data: base64(document.encode(theirs)),
      });
      this.#inStep.add(editor);
    });
  }

  /** An update from an editor that is out of step gets no answer: it is part of what that sends after its `hello`. */
  submit(editor: Editor, by: SignedIn, update: Uint8Array): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#inStep.has(editor)) return;
      try {
        const reverted = await this.#withDocument(
          async (tx, flow, stored) =>
            this.#inStep.has(editor) ? admitUpdate(tx, flow, stored, { update, by }) : undefined,
          editor,
        );
        if (this.#inStep.has(editor)) editor.send({ type: 'stored', reverted });
        this.#announce();
        if (this.#stored?.isSuperseded) this.#forget();
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        editor.send({ type: 'refused', message: error.message });
      }
    });
  }

  async refuse(editor: Editor, message: string): Promise<void> {
    this.#inStep.delete(editor);
    editor.send({ type: 'refused', message });
  }

  /** Does the work on the document as it now is, and after the commit sends the editors what it gained. */
  async #withDocument<T>(
    work: (tx: Transaction, flow: FlowRow, stored: StoredDocument) => Promise<T>,
    submitter?: Editor,
  ): Promise<T> {
    try {
      const result = await this.#deps.db.$transaction(async (tx) => {
        const flow = await holdFlow(tx, this.#flowId);
        if (this.#stored && !(await this.#stored.catchUp(tx, flow))) this.#forget();
        this.#stored ??= await StoredDocument.load(tx, flow);
        return work(tx, flow, this.#stored);
      });
      for (const { update, isSubmitted } of this.#stored?.takeGains() ?? []) {
        const others = [...this.#inStep].filter((editor) => !isSubmitted || editor !== submitter);
        this.#tell(others, { type: 'update', data: base64(update) });
      }
      return result;
    } catch (error) {
      // A sender that is refused starts again by itself, and one whose update failed is disconnected.
      if (submitter) this.#inStep.delete(submitter);
      this.#forget();
      throw error;
    }
  }

  /** Yjs can't take an update out again, so a document that the rows don't bear out is read anew. */
  #forget(): void {
    this.#stored = undefined;
    this.#tell(this.#inStep, { type: 'again' });
    this.#inStep.clear();
  }

  #announce(): void {
    this.#isAnnouncing = true;
    this.#deps.pubsub.publish(DRAFT_CHANGED, { flowId: this.#flowId });
    this.#isAnnouncing = false;
  }

  #look(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    this.#inTurn(async () => {
      this.#isLookDue = false;
      if (this.#inStep.size === 0 || (await this.#stored?.isCurrent(this.#deps.db))) return;
      await this.#withDocument(async () => {});
    }).catch((err) => {
      if (err instanceof ApiError) for (const editor of this.#editors) editor.close(LIVE_CLOSE.deleted);
      else this.#deps.log.debug({ err, flowId: this.#flowId }, "A draft's changes were not read");
    });
  }

  #tell(editors: Iterable<Editor>, message: ServerMessage): void {
    for (const editor of editors) editor.send(message);
  }
}
