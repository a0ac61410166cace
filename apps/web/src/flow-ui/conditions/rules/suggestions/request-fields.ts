import { isRule, type JsonObject, openGroup, type Path, tokenize, type ValueCheck } from '@signalbox/conditions';
import type { GatewayAgent } from '@signalbox/contracts/gateway';
import type { Catalogue } from '@signalbox/contracts/tools';
import { type Sighting, sightingsInSchema, sightingsInValue } from './known-fields.ts';

export interface Sources {
  catalogue?: Catalogue;
  agents?: GatewayAgent[];
  traffic?: JsonObject[];
}

const input = (...keys: string[]): Path => ({ root: 'input', keys });

/** The fields of a request itself, with the servers, tools and agents that are registered. */
export function registeredSightings({ catalogue, agents = [] }: Sources): Sighting[] {
  const fixed = (path: Path, values: Sighting['values']): Sighting => ({
    path,
    origin: 'registered',
    kind: 'text',
    declared: true,
    values,
  });
  return [
    fixed(
      input('tool'),
      catalogue?.tools.map(({ name, server }) => ({ value: server?.tool ?? name })),
    ),
    fixed(
      input('server'),
      catalogue?.servers.map(({ slug, name }) => ({ value: slug, name })),
    ),
    fixed(
      input('agent', 'slug'),
      agents.map(({ slug, name }) => ({ value: slug, name })),
    ),
    fixed(
      input('agent', 'name'),
      agents.map(({ name }) => ({ value: name })),
    ),
    fixed(input('action', 'flow'), []),
    fixed(input('action', 'step'), []),
  ];
}

/** What tool schemas and past traffic show. With `tools`, only the arguments of those. */
export function gatheredSightings({ catalogue, traffic = [] }: Sources, tools?: unknown[]): Sighting[] {
  const matters = (tool: unknown): boolean => !tools || tools.includes(tool);
  const schemas = (catalogue?.tools ?? []).filter(({ name, server }) => matters(server?.tool ?? name));
  return [
    ...schemas.flatMap(({ inputSchema }) => sightingsInSchema(input('args'), inputSchema, 'schema')),
    ...traffic.flatMap((request) =>
      sightingsInRequest(matters(request.tool) ? request : { ...request, args: {} }, 'traffic'),
    ),
  ];
}

export function sightingsInRequest(request: JsonObject, origin: string): Sighting[] {
  return sightingsInValue(input(), request, origin).filter(
    ({ path, kind }) => path.keys.length > 1 || kind !== 'object',
  );
}

/** The tools that a check is about, where it can pass for no others. An expression may be half typed. */
export function toolsRequiredBy(check: ValueCheck): unknown[] | undefined {
  if ('expression' in check) {
    const [field, operator, tool, joint] = tokenize(check.expression);
    const opensWithTool = field?.source === 'input.tool' && operator?.source === '==' && joint?.source === 'and';
    return opensWithTool && tool?.kind === 'text' ? [tool.value] : undefined;
  }
  const { mode, members } = openGroup(check.rules);
  const rule = members
    .filter(isRule)
    .find(({ field, op }) => field === 'input.tool' && (op === 'equals' || op === 'in'));
  return mode === 'all' && rule?.value !== undefined ? [rule.value].flat() : undefined;
}
