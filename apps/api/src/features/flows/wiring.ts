import type { Flow } from '@signalbox/graph';
import type { FlowStore } from './flow-store.ts';

/** Tells whether a connection of the draft was the same one in a version, or had only its id. */
export class Wiring {
  readonly #draft: Map<string, string>;
  readonly #versions: Map<number, Map<string, string>>;

  private constructor(draft: Flow, versions: { number: number; document: Flow }[]) {
    this.#draft = endsOf(draft);
    this.#versions = new Map(versions.map(({ number, document }) => [number, endsOf(document)]));
  }

  static async of(flows: FlowStore, flowId: string, versions: number[]): Promise<Wiring> {
    const { document } = await flows.draft(flowId);
    return new Wiring(document, await Promise.all(versions.map((number) => flows.version(flowId, number))));
  }

  /** In that version this connection, or the one whose backward path this is, ran between other ends. */
  isRewired(id: string, version: number): boolean {
    const [ends, old] = [this.#draft.get(id), this.#versions.get(version)?.get(id)];
    return ends !== undefined && old !== undefined && ends !== old;
  }

  /** The draft's connections that none of the versions had. */
  get untried(): string[] {
    const versions = [...this.#versions.values()];
    const isNew = ([id, ends]: [string, string]): boolean => !versions.some((old) => old.get(id) === ends);
    return [...this.#draft].filter(isNew).flatMap(([id]) => (id.endsWith('.back') ? [] : [id]));
  }
}

function endsOf({ connections = [] }: Flow): Map<string, string> {
  return new Map(
    connections.flatMap(({ id, from, to, exit }) => {
      const ends = JSON.stringify([from, to, exit]);
      return [[id, ends] as const, [`${id}.back`, ends] as const];
    }),
  );
}
