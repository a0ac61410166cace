import type { Link, StepNode } from '@signalbox/graph';
import type { WaitPoint, Waits } from '../compile/waits.ts';
import type { Coroutines } from './coroutines.ts';
import { type Arrival, meetingView, mergedUpstream, type Upstream } from './view.ts';

/** The work that has come to a step or a gate, and what is known of the work that will not. */
interface Inbox extends WaitPoint {
  arrivals: Arrival[];
  /** What was written before each link that brought no work. */
  missed?: Map<Link, Upstream>;
  /** Why each link that could have led here did not. */
  reasons?: Map<Link, string>;
  running: boolean;
  /** The round in which it last started, or -1. */
  startedIn: number;
  /** Those to look at again when this one is free. */
  waiters?: Set<Inbox>;
}

export interface DispatcherClient {
  /** Work has come to a meeting, and may wait there for the other branches. */
  hold(node: StepNode): void;
  /** The client calls `release` when the step has been left. */
  start(node: StepNode, arrival: Arrival): void;
  /** Reports it, and gives the reason for the steps after it. */
  skip(node: StepNode, reasons: string[]): string;
  /** Nothing is at work, and nothing can come. */
  close(): void;
}

/**
 * Decides when a step starts, and when it is certain that it won't. A step that doesn't start still hands on what was
 * written before it, so a meeting sees all that ran upstream.
 */
export class Dispatcher {
  private readonly waits: Waits;
  private readonly coroutines: Coroutines;
  private readonly client: DispatcherClient;
  private readonly inboxes: (Inbox | undefined)[];
  /** Most flows have no loop, and every item has a dispatcher of its own. */
  private gates: Map<StepNode, Inbox> | undefined;
  private readonly busy = new Set<Inbox>();
  private toConsider: Inbox[] = [];
  private running = 0;
  private scheduled = false;

  /** `steps` is how many the flow has at this level: the top, or one body. */
  constructor(waits: Waits, steps: number, coroutines: Coroutines, client: DispatcherClient) {
    this.waits = waits;
    this.coroutines = coroutines;
    this.client = client;
    this.inboxes = new Array(steps);
  }

  arrive(node: StepNode, arrival: Arrival): void {
    const inbox = arrival.link?.loopsBack ? this.gateOf(node) : this.inboxOf(node);
    inbox.arrivals.push(arrival);
    // With one way in, the work comes after all that was missed there, and knows it.
    if (!this.gathers(inbox)) inbox.missed = undefined;
    else this.client.hold(node);
    this.busy.add(inbox);
    this.reconsider(inbox);
  }

  /** No work goes along `link` in this round. Without a `reason`, its target isn't reported as skipped for that. */
  miss(link: Link, upstream: Upstream, reason?: string): void {
    if (link.loopsBack) return;
    const inbox = this.inboxOf(link.to);
    keep(inbox, link, upstream);
    const hasStarted = inbox.startedIn >= (link.to.onLoop ? upstream.round : 0);
    if (reason !== undefined && !hasStarted) inbox.reasons = (inbox.reasons ?? new Map()).set(link, reason);
    this.busy.add(inbox);
    this.reconsider(inbox);
  }

  /** `upstream` is what the step knew as it was left. */
  release(node: StepNode, upstream: Upstream): void {
    const inbox = this.inboxOf(node);
    inbox.running = false;
    this.running--;
    this.leaveForNextRound(node, upstream);
    if (inbox.arrivals.length > 0 || inbox.missed) this.reconsider(inbox);
    else this.free(inbox);
  }

  /** Starts the work that has come to a step, with no more waiting. False if none has, or the step is at work. */
  startNow(node: StepNode): boolean {
    const own = this.inboxOf(node);
    const inbox = [own, this.gates?.get(node)].find((each) => each?.arrivals.length);
    if (!inbox || own.running) return false;
    this.resolve(inbox);
    return true;
  }

  /** A round sees all that led to its loop-backs, whichever of them began it. */
  private leaveForNextRound({ outgoing }: StepNode, { stm, round, now }: Upstream): void {
    for (const link of outgoing) {
      if (link.loopsBack && link.kind !== 'goBack' && link.kind !== 'delegate')
        keep(this.gateOf(link.to), link, { stm, round: round + 1, now });
    }
  }

  private reconsider(inbox?: Inbox): void {
    if (inbox) this.toConsider.push(inbox);
    if (this.scheduled) return;
    this.scheduled = true;
    this.coroutines.later(() => this.settle());
  }

  private settle(): void {
    do {
      for (const inbox of this.toConsider) this.consider(inbox);
      this.toConsider = [];
    } while (this.breakStandoff());
    this.scheduled = false;
    if (this.busy.size === 0) this.client.close();
  }

  private consider(inbox: Inbox): void {
    if (inbox.running || !this.busy.has(inbox)) return;
    const needsNoWait = inbox.arrivals.length > 0 && !this.gathers(inbox);
    const feeder = needsNoWait ? undefined : this.feederOf(inbox);
    if (feeder) feeder.waiters = (feeder.waiters ?? new Set()).add(inbox);
    else this.resolve(inbox);
  }

  private feederOf(inbox: Inbox): Inbox | undefined {
    for (const other of this.busy) {
      if (other === inbox || !this.waits.feeds(other, inbox)) continue;
      const yields = !other.running && other.node.rank > inbox.node.rank && this.waits.feeds(inbox, other);
      if (!yields) return other;
    }
    return undefined;
  }

  /** Tangled loops can leave three or more waiting for each other. The earliest goes first. */
  private breakStandoff(): boolean {
    if (this.running > 0 || this.busy.size === 0) return false;
    this.resolve([...this.busy].reduce((first, inbox) => (inbox.node.rank < first.node.rank ? inbox : first)));
    return true;
  }

  private resolve(inbox: Inbox): void {
    if (inbox.missed && !inbox.loop) turnAwayIfStopped(inbox, inbox.missed);
    if (inbox.arrivals.length === 0) this.skip(inbox);
    else
      this.start(this.inboxOf(inbox.node), this.gathers(inbox) ? gathered(inbox) : (inbox.arrivals.shift() as Arrival));
    if (!inbox.running) this.free(inbox);
  }

  private start(inbox: Inbox, arrival: Arrival): void {
    inbox.running = true;
    inbox.reasons = undefined;
    inbox.startedIn = Math.max(inbox.startedIn, arrival.view.round);
    this.running++;
    this.busy.add(inbox);
    this.client.start(inbox.node, arrival);
  }

  private skip(inbox: Inbox): void {
    const { node, reasons } = inbox;
    const upstream = mergedUpstream(takeMissed(inbox));
    inbox.reasons = undefined;
    const reason = reasons && this.client.skip(node, [...reasons.values()]);
    for (const link of node.outgoing) this.miss(link, upstream, reason);
    this.leaveForNextRound(node, upstream);
  }

  private free(inbox: Inbox): void {
    this.busy.delete(inbox);
    if (inbox.waiters) for (const waiter of inbox.waiters) this.toConsider.push(waiter);
    inbox.waiters = undefined;
    this.reconsider();
  }

  private gathers(inbox: Inbox): boolean {
    return inbox.loop !== undefined || this.waits.isMeeting(inbox.node);
  }

  private inboxOf(node: StepNode): Inbox {
    const inbox = this.inboxes[node.place] ?? newInbox({ node });
    this.inboxes[node.place] = inbox;
    return inbox;
  }

  private gateOf(head: StepNode): Inbox {
    this.gates ??= new Map();
    const gate = this.gates.get(head) ?? newInbox({ node: head, loop: this.waits.loopAt(head) });
    this.gates.set(head, gate);
    return gate;
  }
}

function newInbox({ node, loop }: WaitPoint): Inbox {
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

function keep(inbox: Inbox, link: Link, upstream: Upstream): void {
  const before = inbox.missed?.get(link);
  inbox.missed = (inbox.missed ?? new Map()).set(link, before ? mergedUpstream([before, upstream]) : upstream);
}

/** A meeting doesn't run for the branches that reach it, if a failure has stopped another. */
function turnAwayIfStopped(inbox: Inbox, missed: Map<Link, Upstream>): void {
  if (inbox.arrivals.length === 0) return;
  for (const [link, { stop }] of missed) {
    if (!stop) continue;
    for (const { view, ...arrival } of inbox.arrivals.splice(0)) keep(inbox, arrival.link ?? link, view);
    inbox.reasons = new Map([[link, `It comes after "${stop.name}", which failed.`]]);
    return;
  }
}

function takeMissed(inbox: Inbox): Upstream[] {
  const missed = [...(inbox.missed?.values() ?? [])];
  inbox.missed = undefined;
  return missed;
}

/** Takes all that has come to a meeting or a gate, as one arrival. */
function gathered(inbox: Inbox): Arrival {
  const arrivals = inConnectionOrder(inbox.node, inbox.arrivals.splice(0));
  const view = meetingView(arrivals, takeMissed(inbox));
  return { link: arrivals[0]?.link, view, waysBack: arrivals.flatMap((each) => each.waysBack) };
}

function inConnectionOrder(node: StepNode, arrivals: Arrival[]): Arrival[] {
  if (arrivals.length < 2) return arrivals;
  const places = new Map<Link | undefined, number>(node.incoming.map((link, place) => [link, place]));
  return arrivals.sort((a, b) => (places.get(a.link) ?? -1) - (places.get(b.link) ?? -1));
}
