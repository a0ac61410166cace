import type { Platform } from '../../platform/platform.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import { allot, type Claim, type Line } from './allot.ts';
import { Ledger } from './ledger.ts';

/** How soon it notices free places whose message was lost, or whose holder died. */
const LOOK_AGAIN_MS = 1000;

export interface PlacesDeps extends Pick<Platform, 'database' | 'log' | 'pubsub'> {
  workerId: string;
}

interface OwnLine {
  claim: Claim;
  held: number;
  since: number;
  waiters: Set<() => void>;
  /** The last division left some of it waiting. */
  isHeldUp: boolean;
}

/** A limit on how much is at work at once in the whole installation, divided as `allot` says. */
export class Places {
  readonly #total: number;
  readonly #deps: PlacesDeps;
  readonly #freed: Topic<string>;
  /** The embedded database has no other process to share with. */
  readonly #ledger: Ledger | undefined;
  readonly #lines = new Map<string, OwnLine>();
  #isDividing = false;
  #hasChanged = false;
  #lookAgain: NodeJS.Timeout | undefined;

  constructor(deps: PlacesDeps, name: string, total: number) {
    this.#total = total;
    this.#deps = deps;
    this.#freed = `places:${name}`;
    this.#ledger = deps.database.embedded ? undefined : new Ledger(deps.database.pool, name, deps.workerId);
    deps.pubsub.subscribe(this.#freed, (by) => by !== deps.workerId && this.waiting > 0 && this.#divide());
  }

  /** In this process, as is `waiting`. */
  get held(): number {
    return [...this.#lines.values()].reduce((sum, line) => sum + line.held, 0);
  }

  get waiting(): number {
    return [...this.#lines.values()].reduce((sum, line) => sum + line.waiters.size, 0);
  }

  isHeldUp({ share, goesFirst }: Claim): boolean {
    return [...this.#lines.values()].some(
      ({ isHeldUp, claim }) => isHeldUp && claim.share === share && claim.goesFirst === goesFirst,
    );
  }

  /** Does the work once it has a place. Rejects if `signal` aborts before that. */
  async hold<Result>(claim: Claim, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const key = `${claim.share} ${claim.goesFirst} ${claim.limit}`;
    const line = this.#lines.get(key) ?? { claim, held: 0, since: Date.now(), waiters: new Set(), isHeldUp: false };
    this.#lines.set(key, line);
    try {
      await this.#waitIn(line, signal);
      try {
        return await work();
      } finally {
        line.held--;
      }
    } finally {
      if (line.held + line.waiters.size === 0 && this.#lines.get(key) === line) this.#lines.delete(key);
      void this.#divide();
    }
  }

  #waitIn(line: OwnLine, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        line.waiters.delete(enter);
        reject(signal.reason);
      };
      const enter = (): void => {
        signal.removeEventListener('abort', leave);
        line.waiters.delete(enter);
        line.held++;
        line.since = Date.now();
        resolve();
      };
      signal.addEventListener('abort', leave, { once: true });
      line.waiters.add(enter);
      void this.#divide();
    });
  }

  /** Changes that come while the ledger is being written share the next write. */
  async #divide(): Promise<void> {
    this.#hasChanged = true;
    if (this.#isDividing) return;
    this.#isDividing = true;
    clearTimeout(this.#lookAgain);
    try {
      while (this.#hasChanged) {
        this.#hasChanged = false;
        if (!(await this.#tryToDivide())) this.#hasChanged = true;
      }
    } catch (err) {
      this.#deps.log.debug({ err }, 'Places could not be divided, and will be shortly');
      this.#hasChanged = true;
    }
    this.#isDividing = false;
    const isUnsettled = this.#ledger && (this.#hasChanged || this.waiting > 0) && !this.#deps.database.pool.ending;
    if (isUnsettled) this.#lookAgain = setTimeout(() => this.#divide(), LOOK_AGAIN_MS).unref();
  }

  async #tryToDivide(): Promise<boolean> {
    const own = [...this.#lines.values()].map((line) => {
      const before: Line = { ...line.claim, held: line.held, waiting: line.waiters.size, since: line.since };
      return { line, before };
    });
    const others = this.#ledger?.others ?? [];
    const given = allot([...own.map(({ before }) => before), ...others], this.#total);
    const after = own.map(({ before }): Line => {
      const count = given.get(before) ?? 0;
      const since = count > 0 ? Date.now() : before.since;
      return { ...before, held: before.held + count, waiting: before.waiting - count, since };
    });
    if (this.#ledger && !(await this.#ledger.write(after))) return false;
    for (const { line, before } of own) {
      const count = given.get(before) ?? 0;
      line.isHeldUp = count < before.waiting;
      for (const enter of [...line.waiters].slice(0, count)) enter();
    }
    if (others.some((line) => given.has(line))) this.#deps.pubsub.publish(this.#freed, this.#deps.workerId);
    return true;
  }
}
