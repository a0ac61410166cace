import type { Flow } from '@signalbox/graph';
import { fromBase64, toBase64 } from 'lib0/buffer';
import { Listeners } from '../listeners.ts';
import type { LiveFlow } from '../live-flow.ts';
import { openedCopy, withLeftovers } from './leftovers.ts';
import { type KeyValueStorage, type Leftover, OfflineStore } from './offline-store.ts';
import { Outbox } from './outbox.ts';
import { LIVE_LIMITS, type Notice, type Peer, type ServerMessage } from './protocol.ts';
import { type Ending, ReconnectingSocket, type Socket } from './reconnecting-socket.ts';
import { throttled } from './throttle.ts';

export interface ConnectionOptions {
  openSocket(): Socket;
  /** Where unsent edits outlast the page. The key is for one person and one flow. */
  storage?: KeyValueStorage;
  storageKey?: string;
}

export interface Refusal {
  message: string;
  /** What the person had on screen, where edits were taken out of it. */
  flow?: Flow;
}

export interface ConnectionState {
  /** Until then the flow is not the draft, and edits to it are not kept. */
  isLoaded: boolean;
  /** `saved` means that every edit is committed in the database. */
  status: 'connecting' | 'saved' | 'saving' | 'offline' | 'refused' | 'ended';
  refusal?: Refusal;
  ended?: Ending;
  /** False while some edits are neither on the server nor in storage. */
  isKept: boolean;
  /** The other editors that have the flow open. */
  peers: Peer[];
}

const SEND_EVERY_MS = 50;
/** The server checks and stores the whole draft for each update, so typing in a large one goes in longer runs. */
const SEND_MS_PER_STEP = 0.25;
/** Within the server's limit on one message. */
const PART_CHARACTERS = 2 ** 19;
const REPLACED = "The server's draft was replaced, so edits that it didn't have could not be merged.";

/** Keeps a `LiveFlow` in step with the server's draft. */
export class LiveConnection {
  readonly #live: LiveFlow;
  readonly #socket: ReconnectingSocket;
  readonly #store: OfflineStore;
  readonly #outbox: Outbox;
  readonly #changes = new Listeners();
  readonly #notices = new Listeners<Notice>();
  readonly #stopListening: () => void;
  #state: ConnectionState = { isLoaded: false, status: 'connecting', isKept: true, peers: [] };
  #link: 'connecting' | 'greeting' | 'open' | 'offline' | 'closed' = 'connecting';
  /** Of the document that it has. Absent while it wants the server's, whole. */
  #lineage: string | undefined;
  #leftovers: Leftover[];
  #hellosUnanswered = 0;
  #presence: unknown = null;

  readonly subscribe = this.#changes.add;
  readonly onNotice = this.#notices.add;

  constructor(live: LiveFlow, { openSocket, storage, storageKey = 'unsent' }: ConnectionOptions) {
    this.#live = live;
    this.#store = new OfflineStore(storage, storageKey);
    this.#outbox = new Outbox(this.#store);
    this.#leftovers = this.#store.leftovers();
    this.#socket = new ReconnectingSocket(openSocket, {
      onOpen: () => {
        this.#greet();
        this.#sendPresence();
      },
      onMessage: (message) => this.#hear(message),
      onClose: (ended) => this.#goOffline(ended),
    });
    this.#stopListening = live.onUpdate((update) => {
      if (!this.#lineage) return;
      this.#outbox.add(update);
      this.#sendEdits();
      // Told later, as the flow is in the middle of changing.
      queueMicrotask(() => this.#update({ refusal: undefined }));
    });
    this.#socket.connect();
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /** Tells the other editors where this one is. What is over the limit counts as nothing. */
  setPresence(state: unknown): void {
    const bytes = new TextEncoder().encode(JSON.stringify(state)).length;
    this.#presence = bytes <= LIVE_LIMITS.presenceBytes ? (state ?? null) : null;
    this.#sendPresence();
  }

  /** Resolves once the server has every edit made here. Rejects as soon as it is offline, or one is refused. */
  whenSaved(): Promise<void> {
    const earlier = this.#state.refusal;
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { refusal, isLoaded } = this.#state;
        if (refusal && refusal !== earlier) reject(new Error(refusal.message));
        else if (isLoaded && this.#lineage && this.#outbox.isEmpty && this.#leftovers.length === 0) resolve();
        else if (this.#link === 'offline' || this.#link === 'closed') {
          reject(new Error("The server can't be reached, so it doesn't have your latest edits."));
        } else return;
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  dismiss(): void {
    this.#update({ refusal: undefined });
  }

  /** Gives up the socket and tries another, for when the network is known to have gone. */
  reconnect(): void {
    if (this.#link === 'open') this.#socket.drop();
  }

  /** Reconnects now, if it is waiting to. */
  retry(): void {
    if (this.#link !== 'closed') this.#socket.connect();
  }

  /** Sends the last edits. As nothing will confirm them, they also stay in storage for the next connection. */
  close(): void {
    this.#flush();
    this.#link = 'closed';
    this.#stopListening();
    this.#socket.close();
    if (this.#state.ended === 'deleted') this.#store.clear();
    this.#update({ peers: [] });
  }

  #greet(): void {
    const lineage = this.#lineage;
    if (this.#link === 'open') this.#link = 'greeting';
    const has = lineage ? { lineage, summary: toBase64(this.#live.document.summary()) } : undefined;
    this.#hellosUnanswered++;
    this.#socket.send({ type: 'hello', has });
  }

  #goOffline(ended: Ending | undefined): void {
    const wasOffline = this.#link === 'offline';
    [this.#link, this.#hellosUnanswered] = ['offline', 0];
    if (ended === 'deleted') this.#store.clear();
    else if (ended) this.#store.keepCopy(undefined);
    else if (!wasOffline && this.#lineage) {
      this.#store.keepCopy({ lineage: this.#lineage, update: this.#live.document.encode() });
    } else if (!wasOffline && !this.#state.isLoaded) this.#openCopy();
    this.#update({ ended, peers: [] });
  }

  /** A page that starts offline goes on from where the last one was. */
  #openCopy(): void {
    const copy = openedCopy(this.#store.copy(), this.#leftovers);
    if (!copy) return;
    this.#lineage = copy.lineage;
    this.#outbox.restart(copy.lineage);
    this.#live.reset(copy.document);
    this.#update({ isLoaded: true });
  }

  #hear(message: ServerMessage): void {
    const others = (id: string): Peer[] => this.#state.peers.filter((peer) => peer.id !== id);
    if (message.type === 'welcome') this.#join(message);
    else if (message.type === 'again') this.#greet();
    else if (message.type === 'notice') this.#notices.tell(message.notice);
    else if (message.type === 'left') this.#update({ peers: others(message.id) });
    else if (message.type === 'peer') {
      this.#update({ peers: [...others(message.peer.id), message.peer].sort((a, b) => (a.id < b.id ? -1 : 1)) });
    } else if (message.type === 'update' && this.#link === 'open') this.#live.receive(fromBase64(message.data));
    else if (message.type === 'stored') {
      this.#outbox.confirm();
      this.#store.forget(this.#leftovers.splice(0));
      this.#sendEdits();
      this.#update(message.reverted ? { refusal: { message: message.reverted } } : {});
    } else if (message.type === 'refused') this.#startOver(message.message);
  }

  #join({ lineage, summary, data }: Extract<ServerMessage, { type: 'welcome' }>): void {
    if (--this.#hellosUnanswered > 0) return;
    const refusal = this.#merge(lineage, fromBase64(data)) ?? this.#state.refusal;
    // Worked out afresh, and not taken from the outbox: a restored database lacks edits that it once confirmed.
    const { document } = this.#live;
    const theirs = fromBase64(summary);
    this.#outbox.restart(lineage, document.isSameAs(theirs) ? undefined : document.encode(theirs));
    this.#store.keepCopy(undefined);
    // Otherwise they stay in storage until the server confirms them.
    if (this.#outbox.isKept) this.#store.forget(this.#leftovers.splice(0));
    this.#link = 'open';
    this.#update({ isLoaded: true, ended: undefined, refusal });
    this.#flush();
  }

  /** Takes in the server's document and what earlier pages left unsent. Says so if any edits don't fit it. */
  #merge(lineage: string, update: Uint8Array): Refusal | undefined {
    const live = this.#live;
    const [had, flow] = [this.#lineage, live.flow];
    if (had === lineage) live.receive(update);
    if (had === lineage && this.#leftovers.length === 0) return undefined;
    const { document, misfits } = withLeftovers(
      had === lineage ? live.document.encode() : update,
      lineage,
      this.#leftovers,
    );
    this.#lineage = lineage;
    if (had === lineage) live.receive(document.encode(live.document.summary()));
    else live.reset(document);
    if (had && had !== lineage && JSON.stringify(flow) !== JSON.stringify(live.flow))
      return { message: REPLACED, flow };
    if (misfits.length === 0) return undefined;
    return { message: REPLACED, flow: openedCopy(this.#store.copy(), this.#leftovers)?.document.flow };
  }

  /** Later edits build on the refused one, so they go with it. */
  #startOver(message: string): void {
    this.#lineage = undefined;
    this.#outbox.restart('');
    this.#store.forget(this.#leftovers.splice(0));
    this.#greet();
    this.#update({ refusal: { message, flow: this.#live.flow } });
  }

  readonly #sendEdits = throttled(
    () => this.#outbox.isSending || this.#flush(),
    () => Math.max(SEND_EVERY_MS, this.#live.flow.steps.length * SEND_MS_PER_STEP),
  );

  readonly #sendPresence = throttled(
    () => this.#socket.send({ type: 'presence', state: this.#presence }),
    () => SEND_EVERY_MS,
  );

  #flush(): void {
    const update = this.#link === 'open' && this.#outbox.take();
    if (!update) return;
    let data = toBase64(update);
    for (; data.length > PART_CHARACTERS; data = data.slice(PART_CHARACTERS)) {
      this.#socket.send({ type: 'part', data: data.slice(0, PART_CHARACTERS) });
    }
    this.#socket.send({ type: 'update', data });
  }

  #update(changes: Partial<ConnectionState>): void {
    const next = { ...this.#state, ...changes, isKept: this.#outbox.isKept };
    next.status = this.#statusOf(next);
    const fields = Object.keys(next) as (keyof ConnectionState)[];
    if (fields.some((field) => next[field] !== this.#state[field])) this.#state = next;
    this.#changes.tell();
  }

  #statusOf({ ended, refusal }: ConnectionState): ConnectionState['status'] {
    if (ended) return 'ended';
    if (this.#link === 'connecting') return 'connecting';
    if (this.#link === 'offline' || this.#link === 'closed') return 'offline';
    if (refusal) return 'refused';
    return this.#outbox.isEmpty ? 'saved' : 'saving';
  }
}
