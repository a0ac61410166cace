import { type CompiledFlow, variablesOf } from '@signalbox/engine';
import type { Variables } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';

/** The installation's variables as they stand. */
export async function readVariables(db: Transaction): Promise<Variables> {
  const rows = await db.variable.findMany({ select: { name: true, value: true }, orderBy: { name: 'asc' } });
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
}

/** The same, with no query for a flow that reads none. */
export async function readVariablesFor(db: Transaction, compiled: CompiledFlow): Promise<Variables> {
  return variablesOf(compiled).length > 0 ? readVariables(db) : {};
}
