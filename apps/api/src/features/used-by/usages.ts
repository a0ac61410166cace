import type { Usage, Used } from '@signalbox/contracts/used-by';
import { type Needs, parseModelName, qualifiedModelName } from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds, seesAllFlows } from '../../platform/access/visible-flows.ts';
import { knownProviders } from '../models/providers.ts';
import { splitToolName } from '../tools/mcp-tools.ts';
import type { UsedByDeps } from './deps.ts';
import { featureUses } from './feature-uses.ts';
import type { FlowNeeds } from './stored-needs.ts';

const keyOf = ({ kind, name }: Used): string => `${kind} ${name}`;

const named = (kind: Used['kind'], names: string[]): Used[] => names.map((name) => ({ kind, name }));

/** Each thing that is in use, with the flows and features that use it. A hidden flow is only counted. */
export async function usagesFor(deps: UsedByDeps, caller: Caller, flows: FlowNeeds[]): Promise<Usage[]> {
  const hidden = new Set(await hiddenFlowIds(deps.db, caller));
  const usedIn = await resolver(deps);
  const usages = new Map<string, Usage>();
  const usageOf = (used: Used): Usage => {
    const usage = usages.get(keyOf(used)) ?? { ...used, flows: [], hidden: 0, features: [] };
    usages.set(keyOf(used), usage);
    return usage;
  };
  for (const { used, feature } of await featureUses(deps, flows)) usageOf(used).features.push(feature);
  for (const { id, name, draft, published } of flows) {
    const [inDraft, inPublished] = [usedIn(draft), usedIn(published)];
    for (const [key, used] of new Map([...inDraft, ...inPublished])) {
      const usage = usageOf(used);
      if (hidden.has(id)) usage.hidden++;
      else usage.flows.push({ id, name, inDraft: inDraft.has(key), inPublished: inPublished.has(key) });
    }
  }
  if (seesAllFlows(caller)) return [...usages.values()];
  const listed = await listedFor(
    deps,
    flows.filter(({ id }) => !hidden.has(id)),
  );
  const keys = new Set(listed.map(keyOf));
  // No name is given away that only hidden flows hold, and nothing is said of a hidden flow's own users.
  return [...usages.values()].filter(
    (each) => keys.has(keyOf(each)) || (each.kind !== 'flow' && each.flows.length > 0),
  );
}

/** Follows a flow's needs through the installation: to a tool's server, an API's credential and the default provider. */
async function resolver(deps: UsedByDeps): Promise<(needs?: Needs) => Map<string, Used>> {
  const apis = await deps.db.importedApi.findMany({ select: { slug: true, credential: true } });
  const providers = await knownProviders(deps);
  const defaults = providers.flatMap(({ name, isDefault }) => (isDefault ? name : []));
  const inFull = (name: string): string | never[] => {
    const { provider = defaults[0], model } = parseModelName(name);
    const asked = model || providers.find((each) => each.name === provider)?.defaultModel;
    return provider && asked ? qualifiedModelName({ provider, model: asked }) : [];
  };
  return (needs) => {
    if (!needs) return new Map();
    const servers = needs.tools.flatMap((tool) => splitToolName(tool)?.serverSlug ?? []);
    const ofApis = apis.flatMap(({ slug, credential }) => (credential && servers.includes(slug) ? credential : []));
    const all = [
      ...named('tool', needs.tools),
      ...named('server', servers),
      ...named('credential', [...needs.credentials, ...ofApis]),
      ...named('database', needs.databases),
      ...named('provider', [...needs.providers, ...(needs.usesDefaultProvider ? defaults : [])]),
      ...named('model', needs.models.flatMap(inFull)),
      ...named('knowledge', needs.knowledge),
      ...named('variable', needs.variables),
      ...named('flow', needs.flows),
    ];
    return new Map(all.map((used) => [keyOf(used), used]));
  };
}

/** What a developer's pages list. */
async function listedFor({ db }: UsedByDeps, visible: FlowNeeds[]): Promise<Used[]> {
  const bases = await db.knowledgeBase.findMany({ select: { slug: true } });
  const variables = await db.variable.findMany({ select: { name: true } });
  return [
    ...bases.map(({ slug }): Used => ({ kind: 'knowledge', name: slug })),
    ...variables.map(({ name }): Used => ({ kind: 'variable', name })),
    ...visible.map(({ slug }): Used => ({ kind: 'flow', name: slug })),
  ];
}
