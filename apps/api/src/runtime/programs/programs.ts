import { type CompiledFlow, compileFlow } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import { notFound } from '../../platform/http/api-error.ts';
import type { FlowDocument, FlowSource, StoredVersion } from './flow-source.ts';
import type { PreviewSetup } from './preview-setup.ts';

/** The version of a called flow that was published when a run began. */
export interface Pin {
  flowId: string;
  version: number;
}

/** What a stored run says that it runs: a version, or in `setup` a draft. */
export interface RunSubject {
  flowId: string;
  version: number | null;
  pins: Pin[];
  setup?: PreviewSetup;
}

/** A flow with all that it calls, ready to run. */
export interface Program {
  compiled: CompiledFlow;
  pins: Pin[];
  called: Map<string, StoredVersion>;
}

/** A version is compiled once for each choice of the flows that it calls. Without `pins`, that is what is published. */
export class Programs {
  readonly #flows: FlowSource;
  readonly #byDocument = new WeakMap<Flow, LRUCache<string, Program>>();

  constructor(flows: FlowSource) {
    this.#flows = flows;
  }

  async ofVersion(flowId: string, version: number, pins?: Pin[]): Promise<Program> {
    return this.of(await this.#flows.version(flowId, version), pins);
  }

  ofRun({ flowId, version, pins, setup }: Omit<RunSubject, 'pins'> & { pins?: Pin[] }): Promise<Program> {
    return setup ? this.of({ flowId, document: setup.flow }, pins) : this.ofVersion(flowId, Number(version), pins);
  }

  /** For showing a run. It opens without a called flow of which nothing is kept, as 0.1.0 kept nothing of deleted ones. */
  async ofPastRun(run: RunSubject): Promise<Program> {
    const versions = await this.#pinned(run.pins);
    return this.ofRun({ ...run, pins: run.pins.filter((_, index) => versions[index]) });
  }

  async of({ flowId, document: flow }: FlowDocument, pins?: Pin[]): Promise<Program> {
    const versions = pins
      ? (await this.#pinned(pins)).map((version) => version ?? notFound('version'))
      : [...(await this.#flows.calledBy({ flowId, document: flow })).values()];
    const programs = this.#byDocument.get(flow) ?? new LRUCache<string, Program>({ max: 4 });
    this.#byDocument.set(flow, programs);
    const key = versions.map(({ id }) => id).join();
    const program = programs.get(key) ?? compile(flow, versions);
    programs.set(key, program);
    return program;
  }

  #pinned(pins: Pin[]): Promise<(StoredVersion | undefined)[]> {
    return Promise.all(pins.map(({ flowId, version }) => this.#flows.pinned(flowId, version)));
  }
}

function compile(flow: Flow, versions: StoredVersion[]): Program {
  const called = new Map(versions.map((version) => [version.slug, version]));
  return {
    compiled: compileFlow(flow, (slug) => called.get(slug)?.document),
    pins: versions.map(({ flowId, number }) => ({ flowId, version: number })),
    called,
  };
}

export function subjectOf(row: {
  flowId: string;
  version: number | null;
  pins: string;
  setup: string | null;
}): RunSubject {
  const { flowId, version, pins, setup } = row;
  return { flowId, version, pins: JSON.parse(pins), setup: setup === null ? undefined : JSON.parse(setup) };
}
