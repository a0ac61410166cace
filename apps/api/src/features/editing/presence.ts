import { LIVE_LIMITS, type Peer } from '@signalbox/live';
import type { PubSub } from '../../platform/pubsub/pubsub.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import type { Editor } from './editor.ts';

/** Without `peer`, the editor has left. `count` keeps equal messages from being sent as one. */
type Sighting = { flowId: string; id: string; peer?: Peer; isNew?: boolean; count: number };
const SIGHTED: Topic<Sighting> = 'editor-sighted';

const RENEW_MS = 10_000;
/** How long the editors of a server that died are still shown. */
const EXPIRE_MS = 3 * RENEW_MS;

/** Who has one flow open, on any server, and where they are in it. Nothing of it is stored. */
export class Presence {
  readonly #pubsub: PubSub;
  readonly #flowId: string;
  /** This server's editors, with what each last said. */
  readonly #states = new Map<Editor, unknown>();
  readonly #seenAt = new Map<string, number>();
  readonly #timer = setInterval(() => this.#renew(), RENEW_MS);
  readonly #unsubscribe: () => void;
  #count = 0;

  constructor(pubsub: PubSub, flowId: string) {
    this.#pubsub = pubsub;
    this.#flowId = flowId;
    this.#unsubscribe = pubsub.subscribe(SIGHTED, (sighting) => sighting.flowId === flowId && this.#hear(sighting));
  }

  enter(editor: Editor): void {
    this.#states.set(editor, null);
    this.#announce(editor, true);
  }

  update(editor: Editor, state: unknown = null): void {
    if (Buffer.byteLength(JSON.stringify(state)) > LIVE_LIMITS.presenceBytes) throw new RangeError('Too much presence');
    this.#states.set(editor, state);
    this.#announce(editor);
  }

  leave(editor: Editor): void {
    this.#states.delete(editor);
    this.#pubsub.publish(SIGHTED, { flowId: this.#flowId, id: editor.id, count: this.#count++ });
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#unsubscribe();
  }

  #announce(editor: Editor, isNew?: boolean): void {
    const { id, person } = editor;
    const peer = { id, person, state: this.#states.get(editor) };
    this.#pubsub.publish(SIGHTED, { flowId: this.#flowId, id, peer, isNew, count: this.#count++ });
  }

  #hear({ id, peer, isNew }: Pick<Sighting, 'id' | 'peer' | 'isNew'>): void {
    if (peer) this.#seenAt.set(id, Date.now());
    else this.#seenAt.delete(id);
    for (const editor of this.#states.keys()) {
      if (editor.id === id) continue;
      editor.send(peer ? { type: 'peer', peer } : { type: 'left', id });
      if (isNew) this.#announce(editor);
    }
  }

  #renew(): void {
    for (const editor of this.#states.keys()) this.#announce(editor);
    for (const [id, at] of this.#seenAt) if (Date.now() - at > EXPIRE_MS) this.#hear({ id });
  }
}
