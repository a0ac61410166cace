import type { Tool } from '@modelcontextprotocol/server';
import type { JsonObject } from '@signalbox/conditions';
import { RUN_TOOLS } from '@signalbox/graph';
import type { FlowTool } from './published-tools.ts';
import { STORED_FILE, schemaOfFields, schemaOfOutputs } from './schemas.ts';

/** A tool with an output schema must always answer by it, so the schema has a place for a run that goes on. */
export const UNFINISHED = '_unfinished';

const text = (description: string): JsonObject => ({ type: 'string', description });

const UNFINISHED_SCHEMA: JsonObject = {
  type: 'object',
  description: `Given in place of the outputs while the run goes on. Call ${RUN_TOOLS.get} with run_id for them.`,
  properties: { run_id: text('The id of the run'), status: text('How it stands'), message: text('What to do') },
  required: ['run_id', 'status', 'message'],
};

const FILE_IN: JsonObject = {
  type: 'object',
  properties: {
    name: text('The name of the file, such as invoice.pdf'),
    type: text('Its media type. Without one, the name tells.'),
    text: text('Its content, if it is text. Give this or base64.'),
    base64: text('Its content in base64'),
    id: text('In place of all these: the id of a file that this API key has uploaded'),
  },
};

export function definitionOf(name: string, { title, description, inputs, outputs }: FlowTool): Tool {
  const own = outputs && schemaOfOutputs(outputs, STORED_FILE);
  const outputSchema = own && {
    ...own,
    properties: { ...(own.properties as JsonObject), [UNFINISHED]: UNFINISHED_SCHEMA },
  };
  return {
    name,
    title,
    description,
    inputSchema: schemaOfFields(inputs, FILE_IN),
    ...(outputSchema && { outputSchema }),
  } as Tool;
}

const inputSchema: Tool['inputSchema'] = {
  type: 'object',
  properties: { run_id: text('The id that the call answered with') },
  required: ['run_id'],
};

export const RUN_TOOL_DEFINITIONS: Tool[] = [
  {
    name: RUN_TOOLS.get,
    title: 'Get the result of a run',
    description: 'Gives the result of a call that answered with a run_id, or says what the run still waits for.',
    inputSchema,
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  {
    name: RUN_TOOLS.cancel,
    title: 'Cancel a run',
    description: 'Stops the run of a call that answered with a run_id. What it has done so far is not undone.',
    inputSchema,
    annotations: { idempotentHint: true, openWorldHint: false },
  },
];
