import type { Flow } from '../document/flow.ts';

/** An earlier version as the draft. The flow keeps its name, and the tests that the version doesn't have. */
export function restoredOver(draft: Flow, version: Flow): Flow {
  const known = new Set(version.tests?.map(({ name }) => name));
  const newer = draft.tests?.filter(({ name }) => !known.has(name)) ?? [];
  return { ...version, name: draft.name, ...(newer.length > 0 && { tests: [...(version.tests ?? []), ...newer] }) };
}
