import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Platform } from '../../../platform/platform.ts';
import type { StoredVersion } from '../../../runtime/programs/flow-source.ts';
import type { Job, Proof } from './prover-thread.ts';

/** The build puts `prover-thread.js` beside the chunk that holds this module. */
const THREAD_FILE = import.meta.url.endsWith('.ts') ? './prover-thread-from-source.mjs' : './prover-thread.js';
/** The analyser bounds its own work, so these only catch a fault in it. */
const LONGEST_MS = 60_000;
const HEAP_MB = 2048;
/** After this the thread gives its memory back. */
const IDLE_MS = 30_000;

/** A version, with the versions that it is to call. */
export interface Subject {
  version: StoredVersion;
  called: Map<string, StoredVersion>;
}

/** Proves guarantees in a thread, one at a time, so that the server goes on answering. */
export class Prover {
  readonly #log: Platform['log'];
  readonly #inTurn = pLimit(1);
  /** Versions never change, and the analyser counts work and not time, so an answer stays right. */
  readonly #known = new LRUCache<string, Proof[]>({
    maxSize: LIMITS.fileBytes,
    sizeCalculation: (proofs) => JSON.stringify(proofs).length,
  });
  #thread: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(log: Platform['log']) {
    this.#log = log;
  }

  /** In the order of the version's guarantees. */
  async prove(subject: Subject): Promise<Proof[]> {
    if (!subject.version.document.guarantees?.length) return [];
    const key = keyOf(subject);
    return this.#known.get(key) ?? this.#inTurn(() => this.#known.get(key) ?? this.#proveInThread(subject, key));
  }

  async #proveInThread(subject: Subject, key: string): Promise<Proof[]> {
    clearTimeout(this.#idle);
    try {
      this.#thread ??= new Worker(new URL(THREAD_FILE, import.meta.url), {
        execArgv: [],
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      });
      this.#thread.postMessage(jobOf(subject));
      const [proofs] = await once(this.#thread, 'message', { signal: AbortSignal.timeout(LONGEST_MS) });
      this.#thread.unref();
      this.#idle = setTimeout(() => this.#stopThread(), IDLE_MS).unref();
      this.#known.set(key, proofs);
      return proofs;
    } catch (err) {
      this.#log.error({ err, flowId: subject.version.flowId }, 'Proving guarantees failed');
      this.#stopThread();
      return unchecked(subject);
    }
  }

  #stopThread(): void {
    void this.#thread?.terminate();
    this.#thread = undefined;
  }
}

function keyOf({ version, called }: Subject): string {
  return [version.id, ...[...called.values()].map(({ id }) => id).sort()].join();
}

function jobOf({ version, called }: Subject): Job {
  return { flow: version.document, called: new Map([...called].map(([slug, { document }]) => [slug, document])) };
}

/** What was not looked at may be broken, so it is not let through. */
function unchecked({ version }: Subject): Proof[] {
  const reason = "The analyser stopped. The server's log has the cause.";
  return (version.document.guarantees ?? []).map(({ id }) => ({ id, status: 'unproved', reason, fails: true }));
}
