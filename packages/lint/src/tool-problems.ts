import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { type Connection, definitionOf, type Flow, isPolicy, type Step } from '@signalbox/graph';
import { closest, distance } from 'fastest-levenshtein';
import { flowToolChecker, type KnownFlowTool } from './flow-tool-problems.ts';
import { type Problem, problemOf } from './problem.ts';
import { changeFix } from './reading/pointing.ts';
import { unknownArguments } from './unknown-argument.ts';
import { listed, named } from './words.ts';

/** An installation's tools. */
export interface KnownTools {
  tools: (KnownFlowTool & { inputSchema: JsonObject; server?: { slug: string; tool?: string } })[];
  servers: { slug: string; state: string }[];
  /** The flow that is checked, whose published version may be among the tools. */
  flowId?: string;
}

/** A name this many edits from a tool's is taken for a slip. */
const MOST_EDITS = 2;

/** Finds the problems that only a server's tools can show, which `lintFlow` leaves out. */
export function toolChecker({ tools, servers, flowId }: KnownTools): (flow: Flow) => Problem[] {
  const schemas = new Map(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  const read = new Set(tools.map(({ server }) => server?.slug));
  const unread = servers.filter(({ slug, state }) => state === 'failing' && !read.has(slug));

  const check = (step: Step): Problem[] => {
    const { tool, args = {} } = definitionOf(step).toolCall?.(step) ?? {};
    if (!tool || unread.some(({ slug }) => tool.startsWith(`${slug}.`))) return [];
    const schema = schemas.get(tool);
    if (!schema) return [unknownTool(step, tool, [...schemas.keys()])];
    return [...missingArguments(step, tool, args, schema), ...refusedArguments(step, tool, args, schema)];
  };
  const requestable = tools.map(({ name, server, inputSchema: schema }) => ({
    tool: server?.tool ?? name,
    server: server?.slug ?? '',
    schema,
  }));
  const checkAction = remembered(check);
  const checkRules = remembered((owner: Step | Connection) => unknownArguments(owner, requestable));
  const checkFlowTools = flowToolChecker(tools, flowId);
  return (flow) => [
    ...checkFlowTools(flow),
    ...flow.steps.flatMap(checkAction),
    ...(isPolicy(flow) ? [...flow.steps, ...(flow.connections ?? [])].flatMap(checkRules) : []),
  ];
}

/** An edit leaves the steps and connections that it doesn't change as the same objects. */
function remembered<Owner extends object>(check: (owner: Owner) => Problem[]): (owner: Owner) => Problem[] {
  const known = new WeakMap<Owner, Problem[]>();
  return (owner) => {
    const problems = known.get(owner) ?? check(owner);
    known.set(owner, problems);
    return problems;
  };
}

function unknownTool(step: Step, tool: string, names: string[]): Problem {
  const location = { at: step.id, place: ['tool'] };
  const nearest = names.length > 0 ? closest(tool, names) : undefined;
  const meant = nearest && distance(tool, nearest) <= MOST_EDITS ? nearest : undefined;
  const advice = meant ? `Did you mean ${meant}?` : 'Choose another, or add its server on the Tools page.';
  return problemOf('unknown-tool', {
    ...location,
    message: `There is no tool ${tool}, so ${named(step)} fails in a real run. ${advice}`,
    fixes: meant ? [changeFix(`Use ${meant}`, location, meant)] : [],
  });
}

function missingArguments(step: Step, tool: string, args: JsonObject, schema: JsonObject): Problem[] {
  const lacking = (part: Json): string[] => requiredBy(part).filter((name) => !Object.hasOwn(args, name));
  const problem = (name: string, fault: string): Problem =>
    problemOf('missing-argument', {
      at: step.id,
      place: ['args', name],
      message: `${named(step)} has ${fault}, so it fails in a real run.`,
    });
  const problems: Problem[] = [];
  const missing = lacking(schema);
  if (missing[0] !== undefined)
    problems.push(problem(missing[0], `no value for ${listed(missing)}, which ${tool} requires`));

  const alternatives = schema.anyOf ?? schema.oneOf;
  const ways = Array.isArray(alternatives) ? alternatives.map(lacking) : [];
  const first = ways[0]?.[0];
  if (first !== undefined && ways.every((names) => names.length > 0)) {
    const lack = `${ways.length > 1 ? 'neither' : 'no value for'} ${ways.map(listed).join(' nor ')}`;
    problems.push(problem(first, `${lack}, without which ${tool} can't be called`));
  }
  return problems;
}

/** An operation that is imported again may have lost or renamed a parameter. */
function refusedArguments(step: Step, tool: string, args: JsonObject, schema: JsonObject): Problem[] {
  const { additionalProperties, patternProperties, properties } = schema;
  if (additionalProperties !== false || patternProperties || !isObject(properties)) return [];
  return Object.keys(args)
    .filter((name) => !Object.hasOwn(properties, name))
    .map((name) =>
      problemOf('unknown-argument', {
        at: step.id,
        place: ['args', name],
        message: `${named(step)} gives ${name}, which ${tool} doesn't take, so a real call is refused.`,
      }),
    );
}

function requiredBy(schema: Json): string[] {
  return isObject(schema) && Array.isArray(schema.required) ? schema.required.map(String) : [];
}
