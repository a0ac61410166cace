import { isRule, type JsonObject, openGroup, type Path, type RuleGroup } from '@signalbox/conditions';
import type { GatewayAgent } from '@signalbox/contracts/gateway';
import type { Catalogue } from '@signalbox/contracts/tools';
import { type Sighting, sightingsInSchema, sightingsInValue } from './known-fields.ts';

export interface Sources {
  catalogue?: Catalogue;
  agents?: GatewayAgent[];
  traffic?: JsonObject[];
}

const input = (...keys: string[]): Path => ({ root: 'input', keys });

/** The fields that every request has, with the servers, tools and agents that are registered. */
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

/** The tools that the rules are about, where they can pass for no others. */
export function toolsRequiredBy(rules: RuleGroup): unknown[] | undefined {
  const { mode, members } = openGroup(rules);
  const rule = members
    .filter(isRule)
    .find(({ field, op }) => field === 'input.tool' && (op === 'equals' || op === 'in'));
  return mode === 'all' && rule?.value !== undefined ? [rule.value].flat() : undefined;
}
