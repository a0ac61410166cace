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
const MS_PER_FLOW = 60_000;
const HEAP_MB = 2048;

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

  constructor(log: Platform['log']) {
    this.#log = log;
  }

  /** For each subject, its guarantees' proofs in order. */
  prove(subjects: Subject[]): Promise<Proof[][]> {
    const isKnown = subjects.every((subject) => this.#recall(subject));
    return isKnown ? this.#prove(subjects) : this.#inTurn(() => this.#prove(subjects));
  }

  async #prove(subjects: Subject[]): Promise<Proof[][]> {
    const proofs = new Map(subjects.map((subject) => [subject, this.#recall(subject)]));
    const open = subjects.filter((subject) => !proofs.get(subject));
    try {
      const found = open.length > 0 ? await inThread(open.map(jobOf)) : [];
      for (const [at, subject] of open.entries()) {
        proofs.set(subject, found[at]);
        this.#known.set(keyOf(subject), found[at]);
      }
    } catch (err) {
      this.#log.error({ err }, 'Proving guarantees failed');
    }
    return subjects.map((subject) => proofs.get(subject) ?? unchecked(subject));
  }

  #recall(subject: Subject): Proof[] | undefined {
    return subject.version.document.guarantees?.length ? this.#known.get(keyOf(subject)) : [];
  }
}

async function inThread(jobs: Job[]): Promise<Proof[][]> {
  const worker = new Worker(new URL(THREAD_FILE, import.meta.url), {
    workerData: jobs,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    const [proofs] = await once(worker, 'message', { signal: AbortSignal.timeout(MS_PER_FLOW * jobs.length) });
    return proofs;
  } finally {
    await worker.terminate();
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
