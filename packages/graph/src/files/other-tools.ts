import { z } from 'zod';
import { UnreadableError } from './unreadable.ts';

const has = (shape: z.ZodRawShape): z.ZodType => z.looseObject(shape);
const list = z.array(z.unknown());
const object = z.looseObject({});
const someItem = (item: z.ZodType): z.ZodType =>
  list.refine((items) => items.some((each) => item.safeParse(each).success));
const someNode = (shape: z.ZodRawShape): z.ZodType => has({ nodes: someItem(has(shape)) });

const n8n = has({ nodes: list, connections: object });

/** What tells each tool's export from the others'. */
const OTHER_TOOLS: Record<string, z.ZodType> = {
  n8n: z.union([n8n, someItem(n8n), has({ workflow: n8n })]),
  Flowise: someNode({ data: has({ baseClasses: list }) }),
  Langflow: has({ data: has({ nodes: list, edges: list }) }),
  Make: has({ flow: someItem(has({ module: z.string() })) }),
  Zapier: has({ zaps: list }),
  'Node-RED': someItem(has({ wires: list })),
  Sim: z.union([has({ blocks: object, edges: list }), has({ state: has({ blocks: object }) })]),
  FastGPT: someNode({ flowNodeType: z.string() }),
};

const signalbox = has({ formatVersion: z.number() });
const dify = has({ app: has({ mode: z.string() }) });
const difyPipeline = has({ kind: z.literal('rag_pipeline') });

/** Throws for the export of a tool that can't be imported. */
export function isDifyApp(data: unknown): boolean {
  if (signalbox.safeParse(data).success) return false;
  if (dify.safeParse(data).success) return true;
  if (difyPipeline.safeParse(data).success) {
    throw new UnreadableError("This is a Dify knowledge pipeline. Only Dify's apps can be imported.");
  }
  const tool = Object.entries(OTHER_TOOLS).find(([, schema]) => schema.safeParse(data).success)?.[0];
  if (tool) throw new UnreadableError(`This file is from ${tool}. Signalbox reads its own flows and Dify's apps.`);
  return false;
}
