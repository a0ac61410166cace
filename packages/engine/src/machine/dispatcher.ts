import type { Link, StepNode } from '@signalbox/graph';
import type { Spot, Waits } from '../compile/waits.ts';
import type { Coroutines } from './coroutines.ts';
import { type Arrival, meetingView, mergedUpstream, type Upstream } from './view.ts';

interface Post extends Spot {
  arrivals: Arrival[];
  /** What was written before each link that brought no work. */
  missed?: Map<Link, Upstream>;
  /** Why each link that could have led here did not. */
  reasons?: Map<Link, string>;
  running: boolean;
  /** The round in which it last started, or -1. */
  startedIn: number;
  /** Those to look at again when this one is free. */
  waiters?: Set<Post>;
}

export interface DispatcherClient {
  /** Work has come to a meeting, and may wait there for the other branches. */
  hold(node: StepNode): void;
  /** The client calls `release` when the step has been left. */
  start(node: StepNode, arrival: Arrival): void;
  /** Reports it, and gives the reason for the steps after it. */
  skip(node: StepNode, reasons: string[]): string;
  idle(): void;
}

/**
 * Decides when a step starts, and when it is certain that it won't. A step that doesn't start still hands on what was
 * written before it, so a meeting sees all that ran upstream.
 */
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
    // With one way in, the work comes after all that was missed there, and knows it.
    if (!this.gathers(post)) post.missed = undefined;
    else this.client.hold(node);
    this.busy.add(post);
    this.reconsider(post);
  }

  /** No work goes along `link` in this round. Without a `reason`, its target isn't reported as skipped for that. */
  miss(link: Link, upstream: Upstream, reason?: string): void {
    if (link.loopsBack) return;
    const post = this.postOf(link.to);
    keep(post, link, upstream);
    const hasItsTurn = post.startedIn >= (link.to.onLoop ? upstream.round : 0);
    if (reason !== undefined && !hasItsTurn) post.reasons = (post.reasons ?? new Map()).set(link, reason);
    this.busy.add(post);
    this.reconsider(post);
  }

  /** `upstream` is what the step knew as it was left. */
  release(node: StepNode, upstream: Upstream): void {
    const post = this.postOf(node);
    post.running = false;
    this.running--;
    this.leaveForNextRound(node, upstream);
    if (post.arrivals.length > 0 || post.missed) this.reconsider(post);
    else this.free(post);
  }

  /** Starts the work that has come to a step, with no more waiting. False if none has, or the step is at work. */
  startNow(node: StepNode): boolean {
    const own = this.postOf(node);
    const post = [own, this.gates.get(node)].find((each) => each?.arrivals.length);
    if (!post || own.running) return false;
    this.resolve(post);
    return true;
  }

  /** A round sees all that led to its loop-backs, whichever of them began it. */
  private leaveForNextRound({ outgoing }: StepNode, { stm, round }: Upstream): void {
    for (const link of outgoing) {
      if (link.loopsBack && link.kind !== 'goBack' && link.kind !== 'delegate')
        keep(this.gateOf(link.to), link, { stm, round: round + 1 });
    }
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
      if (other === post || !this.waits.feeds(other, post)) continue;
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
    if (post.arrivals.length === 0) this.skip(post);
    else this.start(this.postOf(post.node), this.gathers(post) ? gathered(post) : (post.arrivals.shift() as Arrival));
    if (!post.running) this.free(post);
  }

  private start(post: Post, arrival: Arrival): void {
    post.running = true;
    post.reasons = undefined;
    post.startedIn = Math.max(post.startedIn, arrival.view.round);
    this.running++;
    this.busy.add(post);
    this.client.start(post.node, arrival);
  }

  private skip(post: Post): void {
    const { node, reasons } = post;
    const upstream = mergedUpstream(takeMissed(post));
    post.reasons = undefined;
    const reason = reasons && this.client.skip(node, [...reasons.values()]);
    for (const link of node.outgoing) this.miss(link, upstream, reason);
    this.leaveForNextRound(node, upstream);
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
    missed: undefined,
    reasons: undefined,
    running: false,
    startedIn: -1,
    waiters: undefined,
  };
}

function keep(post: Post, link: Link, upstream: Upstream): void {
  const before = post.missed?.get(link);
  post.missed = (post.missed ?? new Map()).set(link, before ? mergedUpstream([before, upstream]) : upstream);
}

function takeMissed(post: Post): Upstream[] {
  const missed = [...(post.missed?.values() ?? [])];
  post.missed = undefined;
  return missed;
}

/** Takes all that has come to a meeting or a gate, as one arrival. */
function gathered(post: Post): Arrival {
  const arrivals = inConnectionOrder(post.node, post.arrivals.splice(0));
  const view = meetingView(arrivals, takeMissed(post));
  return { link: arrivals[0]?.link, view, waysBack: arrivals.flatMap((each) => each.waysBack) };
}

function inConnectionOrder(node: StepNode, arrivals: Arrival[]): Arrival[] {
  if (arrivals.length < 2) return arrivals;
  const places = new Map<Link | undefined, number>(node.incoming.map((link, place) => [link, place]));
  return arrivals.sort((a, b) => (places.get(a.link) ?? -1) - (places.get(b.link) ?? -1));
}
