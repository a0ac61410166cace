import type { Flow } from '../document/flow.ts';

/** An earlier version as the draft. The flow keeps its name, and the tests and guarantees that the version doesn't have. */
export function restoredOver(draft: Flow, version: Flow): Flow {
  const tests = withNewer(version.tests, draft.tests, ({ name }) => name);
  const guarantees = withNewer(version.guarantees, draft.guarantees, ({ id }) => id);
  return { ...version, name: draft.name, ...(guarantees && { guarantees }), ...(tests && { tests }) };
}

function withNewer<Item>(
  earlier: Item[] | undefined,
  later: Item[] | undefined,
  keyOf: (item: Item) => string,
): Item[] | undefined {
  const known = new Set(earlier?.map(keyOf));
  const newer = later?.filter((item) => !known.has(keyOf(item))) ?? [];
  return newer.length > 0 ? [...(earlier ?? []), ...newer] : earlier;
}
