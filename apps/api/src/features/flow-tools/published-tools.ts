import { type Fields, flowToolName, hasOutputs, startOfFlowTool, triggersOfKind } from '@signalbox/graph';
import { outputFieldsOf } from '@signalbox/lint';
import type { Db } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { FlowSource, StoredVersion } from '../../runtime/programs/flow-source.ts';

/** One way to call a published flow as a tool. */
export interface FlowTool {
  flowId: string;
  version: number;
  title: string;
  description: string;
  inputs: Fields;
  /** `fields` has those whose type is known. */
  outputs?: { names: string[]; fields: Fields };
  /** Its name for MCP clients: the id of its tool trigger, if it has one. */
  servedAs?: string;
  /** Its name among an agent's tools, if it can be one. */
  agentName?: string;
}

/** The published flows as tools. What is published is read each time, and a version's document only once. */
export class PublishedTools {
  readonly #db: Db;
  readonly #flows: FlowSource;
  #known = new Map<string, FlowTool[]>();

  constructor({ db, flows }: { db: Db; flows: FlowSource }) {
    this.#db = db;
    this.#flows = flows;
  }

  async all(): Promise<FlowTool[]> {
    const rows = await this.#db.flow.findMany({
      where: { publishedVersion: { not: null } },
      select: { id: true, publishedVersion: true },
      orderBy: { slug: 'asc' },
    });
    const known = new Map<string, FlowTool[]>();
    for (const { id, publishedVersion } of rows) {
      const key = `${id} ${publishedVersion}`;
      known.set(key, this.#known.get(key) ?? (await this.#read(id, Number(publishedVersion))));
    }
    this.#known = known;
    return [...known.values()].flat();
  }

  of(version: StoredVersion): FlowTool[] {
    return this.#known.get(`${version.flowId} ${version.number}`) ?? toolsOf(version);
  }

  async #read(flowId: string, number: number): Promise<FlowTool[]> {
    try {
      return toolsOf(await this.#flows.version(flowId, number));
    } catch (error) {
      // It was deleted just now.
      if (error instanceof ApiError) return [];
      throw error;
    }
  }
}

function toolsOf({ flowId, slug, number, document: flow }: StoredVersion): FlowTool[] {
  const outputs = hasOutputs(flow)
    ? { names: Object.keys(flow.outputs ?? {}), fields: outputFieldsOf(flow) }
    : undefined;
  const triggers = triggersOfKind(flow, 'tool');
  return (triggers.length > 0 ? triggers : [undefined]).map((trigger, place) => ({
    ...{ flowId, version: number, inputs: flow.inputs ?? {}, outputs },
    title: place > 0 ? `${flow.name} (${trigger?.id})` : flow.name,
    description: trigger?.description?.trim() || flow.description?.trim() || `Runs the flow "${flow.name}".`,
    servedAs: trigger?.id,
    agentName:
      'start' in startOfFlowTool(flow, trigger?.id)
        ? flowToolName(slug, place > 0 ? trigger?.id : undefined)
        : undefined,
  }));
}
