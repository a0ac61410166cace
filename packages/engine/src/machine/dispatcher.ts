import type { Link, StepNode } from '@signalbox/graph';
import type { Spot, Waits } from '../compile/waits.ts';
import type { Coroutines } from './coroutines.ts';
import type { Arrival } from './view.ts';

interface Post extends Spot {
  arrivals: Arrival[];
  /** Why each link that could have led here did not. */
  misses?: Map<Link, string>;
  running: boolean;
  /** The round in which it last started or was missed, or -1. */
  startedIn: number;
  missedIn: number;
  /** Those to look at again when this one is free. */
  waiters?: Set<Post>;
}

export interface DispatcherClient {
  /** The client calls `release` when the step has been left. */
  start(node: StepNode, arrivals: Arrival[]): void;
  skip(node: StepNode, reasons: string[], round: number): void;
  idle(): void;
}

/** Decides when a step starts, and when it is certain that it won't. */
export class Dispatcher {
  private readonly waits: Waits;
  private readonly coroutines: Coroutines;
  private readonly client: DispatcherClient;
  private readonly posts: (Post | undefined)[];
  private readonly gates = new Map<StepNode, Post>();
  private readonly busy = new Set<Post>();
  private toConsider: Post[] = [];
  private running = 0;
  private scheduled = false;

  constructor(waits: Waits, coroutines: Coroutines, client: DispatcherClient) {
    this.waits = waits;
    this.coroutines = coroutines;
    this.client = client;
    this.posts = new Array(waits.shape.nodes.length);
  }

  arrive(node: StepNode, arrival: Arrival): void {
    const post = arrival.link?.loopsBack ? this.gateOf(node) : this.postOf(node);
    post.arrivals.push(arrival);
    this.busy.add(post);
    this.reconsider(post);
  }

  /** No work goes along `link` in this round. */
  miss(link: Link, reason: string, round: number): void {
    if (link.loopsBack) return;
    const post = this.postOf(link.to);
    const hasItsTurn = post.startedIn >= (link.to.onLoop ? round : 0);
    if (hasItsTurn) return;
    post.misses = (post.misses ?? new Map()).set(link, reason);
    post.missedIn = round;
    this.busy.add(post);
    this.reconsider(post);
  }

  release(node: StepNode): void {
    const post = this.postOf(node);
    post.running = false;
    this.running--;
    if (post.arrivals.length > 0 || post.misses) this.reconsider(post);
    else this.free(post);
  }

  private reconsider(post?: Post): void {
    if (post) this.toConsider.push(post);
    if (this.scheduled) return;
    this.scheduled = true;
    this.coroutines.later(() => this.settle());
  }

  private settle(): void {
    do {
      for (const post of this.toConsider) this.consider(post);
      this.toConsider = [];
    } while (this.breakStandoff());
    this.scheduled = false;
    if (this.busy.size === 0) this.client.idle();
  }

  private consider(post: Post): void {
    if (post.running || !this.busy.has(post)) return;
    const needsNoWait = post.arrivals.length > 0 && !this.gathers(post);
    const feeder = needsNoWait ? undefined : this.feederOf(post);
    if (feeder) feeder.waiters = (feeder.waiters ?? new Set()).add(post);
    else this.resolve(post);
  }

  private feederOf(post: Post): Post | undefined {
    for (const other of this.busy) {
      if (other === post) continue;
      const holdsWork = other.running || other.arrivals.length > 0;
      if ((!holdsWork && post.arrivals.length > 0) || !this.waits.feeds(other, post)) continue;
      const yields = !other.running && other.node.rank > post.node.rank && this.waits.feeds(post, other);
      if (!yields) return other;
    }
    return undefined;
  }

  /** Tangled loops can leave three or more waiting for each other. The earliest goes first. */
  private breakStandoff(): boolean {
    if (this.running > 0 || this.busy.size === 0) return false;
    this.resolve([...this.busy].reduce((first, post) => (post.node.rank < first.node.rank ? post : first)));
    return true;
  }

  private resolve(post: Post): void {
    const { node, misses } = post;
    const arrivals = this.gathers(post) ? inConnectionOrder(node, post.arrivals.splice(0)) : post.arrivals.splice(0, 1);
    post.misses = undefined;
    if (arrivals.length > 0) this.start(this.postOf(node), arrivals);
    else this.client.skip(node, [...(misses?.values() ?? [])], post.missedIn);
    if (!post.running) this.free(post);
  }

  private start(post: Post, arrivals: Arrival[]): void {
    post.running = true;
    post.misses = undefined;
    for (const { view } of arrivals) post.startedIn = Math.max(post.startedIn, view.round);
    this.running++;
    this.busy.add(post);
    this.client.start(post.node, arrivals);
  }

  private free(post: Post): void {
    this.busy.delete(post);
    if (post.waiters) for (const waiter of post.waiters) this.toConsider.push(waiter);
    post.waiters = undefined;
    this.reconsider();
  }

  private gathers(post: Post): boolean {
    return post.loop !== undefined || this.waits.isMeeting(post.node);
  }

  private postOf(node: StepNode): Post {
    const post = this.posts[node.index] ?? newPost({ node });
    this.posts[node.index] = post;
    return post;
  }

  private gateOf(head: StepNode): Post {
    const gate = this.gates.get(head) ?? newPost({ node: head, loop: this.waits.loopAt(head) });
    this.gates.set(head, gate);
    return gate;
  }
}

function newPost({ node, loop }: Spot): Post {
  return {
    node,
    loop,
    arrivals: [],
    misses: undefined,
    running: false,
    startedIn: -1,
    missedIn: -1,
    waiters: undefined,
  };
}

function inConnectionOrder(node: StepNode, arrivals: Arrival[]): Arrival[] {
  if (arrivals.length < 2) return arrivals;
  const places = new Map<Link | undefined, number>(node.incoming.map((link, place) => [link, place]));
  return arrivals.sort((a, b) => (places.get(a.link) ?? -1) - (places.get(b.link) ?? -1));
}
