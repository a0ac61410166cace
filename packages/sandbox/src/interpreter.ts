import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from 'quickjs-emscripten-core';
import { type Ending, type Job, LOG_LIMITS, type Outcome } from './job.ts';
import { PRELUDE } from './prelude.ts';

// Node has it, but only the browser's types declare it, and those would hide Node's own from the server.
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory };
type Memory = { buffer: ArrayBuffer };

const PAGES_IN_A_MEGABYTE = 16;
const FIRST_PAGES = 256;
/** With more, deep recursion overflows the host's stack before QuickJS notices. */
const STACK_BYTES = 128 * 1024;
const FILE = 'code.js';
/** Room for a line of the log, or an error with its stack, in which every character is escaped. */
const SHORT_JSON = 16 * LOG_LIMITS.characters;

/** QuickJS in a WebAssembly memory of fixed size. Its own memory limit does not hold. */
export class Interpreter {
  readonly #quickJs: QuickJSWASMModule;
  readonly #memory: Memory;
  #next: Attempt | undefined;

  private constructor(quickJs: QuickJSWASMModule, memory: Memory) {
    this.#memory = memory;
    this.#quickJs = quickJs;
  }

  static async load(memoryMegabytes: number): Promise<Interpreter> {
    const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: memoryMegabytes * PAGES_IN_A_MEGABYTE });
    return new Interpreter(
      await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: wasmMemory as never })),
      wasmMemory,
    );
  }

  /** Makes the next job's runtime, which takes longer than most jobs do. */
  getReady(): Attempt {
    this.#next ??= new Attempt(this.#quickJs);
    return this.#next;
  }

  /** Each job has a runtime of its own, so none sees what another left. */
  run(job: Job): Outcome {
    const attempt = this.getReady();
    this.#next = undefined;
    let ending: Ending;
    try {
      ending = attempt.make(job);
    } catch (thrown) {
      // The module itself gave way, as it does when the host's stack overflows or a clean-up finds no memory.
      ending = attempt.ending ?? { is: 'over', limit: thrown instanceof RangeError ? 'stack' : 'memory' };
      return { ...attempt.traces, ending, isSpent: true };
    }
    // With no memory left even for an error, QuickJS throws null.
    const isFull = this.#memory.buffer.byteLength > 0.75 * job.memoryMegabytes * 2 ** 20;
    if (isFull && ending.is === 'threw' && ending.message === 'null') ending = { is: 'over', limit: 'memory' };
    return { ...attempt.traces, ending, isSpent: ending.is === 'over' && ending.limit === 'memory' };
  }
}

/** QuickJS takes its time and its time zone from the host's `Date`. Nothing else runs in this thread meanwhile. */
function withClock<Result>(now: () => number, work: () => Result): Result {
  const real = { now: Date.now, getTimezoneOffset: Date.prototype.getTimezoneOffset };
  Date.now = now;
  Date.prototype.getTimezoneOffset = () => 0;
  try {
    return work();
  } finally {
    Date.now = real.now;
    Date.prototype.getTimezoneOffset = real.getTimezoneOffset;
  }
}

class Attempt {
  readonly traces = { logs: [] as string[], varies: false };
  /** Set before the runtime is freed, which may fail. */
  ending: Ending | undefined;
  readonly #scope = new Scope();
  readonly #context: QuickJSContext;
  readonly #call: QuickJSHandle;
  readonly #describe: QuickJSHandle;
  #seed = 0;
  #isLate = false;

  constructor(quickJs: QuickJSWASMModule) {
    const runtime = this.#scope.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    this.#context = this.#scope.manage(runtime.newContext());
    [this.#call, this.#describe] = this.#prepare(this.#context, this.#scope);
  }

  /** Frees the runtime, so it can be called once. */
  make(job: Job): Ending {
    this.#seed = job.seed;
    const readClock = (): number => {
      this.traces.varies = true;
      return job.now;
    };
    try {
      return withClock(readClock, () => this.#end(job, this.#context, this.#scope));
    } finally {
      this.#scope.dispose();
    }
  }

  #end(job: Job, context: QuickJSContext, scope: Scope): Ending {
    const deadline = performance.now() + job.seconds * 1000;
    context.runtime.setInterruptHandler(() => (this.#isLate ||= performance.now() > deadline));
    const settled = this.#settle(job, context, scope);
    if (this.#isLate) this.ending = { is: 'over', limit: 'time' };
    else if (!settled) this.ending = { is: 'threw', message: 'main gave a promise that never settles' };
    else if (settled.error) this.ending = failureOf(context, scope, this.#describe, settled.error);
    else {
      const json = textIn(context, settled.value, job.resultCharacters);
      this.ending = json === undefined ? { is: 'over', limit: 'result' } : { is: 'returned', json };
    }
    return this.ending;
  }

  #prepare(context: QuickJSContext, scope: Scope): [QuickJSHandle, QuickJSHandle] {
    const write = context.newFunction('write', (json) => (this.#log(context, json) ? context.true : context.false));
    const takeSeed = context.newFunction('takeSeed', () => {
      this.traces.varies = true;
      return context.newNumber(this.#seed);
    });
    const given = [write, takeSeed].map((handle) => scope.manage(handle));
    const prelude = scope.manage(context.unwrapResult(context.evalCode(PRELUDE, 'sandbox', { type: 'global' })));
    const pair = scope.manage(context.unwrapResult(context.callFunction(prelude, context.undefined, given)));
    return [scope.manage(context.getProp(pair, 0)), scope.manage(context.getProp(pair, 1))];
  }

  /** False once the log is full. */
  #log(context: QuickJSContext, json: QuickJSHandle): boolean {
    const { logs } = this.traces;
    const isFull = logs.length >= LOG_LIMITS.lines;
    const line = isFull ? `Only the first ${LOG_LIMITS.lines} lines of the log are kept.` : shortJsonIn(context, json);
    logs.push(String(line));
    return !isFull;
  }

  /** Nothing where `main` still waits, as there is nothing that could wake it. */
  #settle(job: Job, context: QuickJSContext, scope: Scope): Settled | undefined {
    const inputs = scope.manage(context.newString(job.inputs));
    const defined = scope.manage(context.evalCode(job.code, FILE, { type: 'global' }));
    if (defined.error) return defined;
    const called = scope.manage(context.callFunction(this.#call, context.undefined, inputs));
    if (called.error || context.typeof(called.value) === 'string') return called;
    const jobs = scope.manage(context.runtime.executePendingJobs());
    if (jobs.error) return jobs;
    const state = context.getPromiseState(called.value);
    if (state.type === 'pending') return undefined;
    if (state.type === 'rejected') return { error: scope.manage(state.error) };
    return { value: state.notAPromise ? state.value : scope.manage(state.value) };
  }
}

type Settled = { error: QuickJSHandle } | { value: QuickJSHandle; error?: undefined };

function failureOf(context: QuickJSContext, scope: Scope, describe: QuickJSHandle, thrown: QuickJSHandle): Ending {
  const described = scope.manage(context.callFunction(describe, context.undefined, thrown));
  const parts = described.error ? undefined : shortJsonIn(context, described.value);
  const [message, stack] = Array.isArray(parts) ? parts.map(String) : [];
  if (message === undefined || message === 'InternalError: out of memory') return { is: 'over', limit: 'memory' };
  const line = Number(/\bcode\.js:(\d+)/.exec(stack ?? '')?.[1]);
  return { is: 'threw', message, ...(line > 0 && { line }) };
}

/** The length is asked first, so that a huge text is never copied out. */
function textIn(context: QuickJSContext, handle: QuickJSHandle, longest: number): string | undefined {
  if (context.typeof(handle) !== 'string') return undefined;
  return context.getProp(handle, 'length').consume(context.getNumber) > longest ? undefined : context.getString(handle);
}

function shortJsonIn(context: QuickJSContext, handle: QuickJSHandle): unknown {
  const json = textIn(context, handle, SHORT_JSON);
  return json ? JSON.parse(json) : undefined;
}
