import { type Flow, variablesReadBy } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { readVariables } from '../../runtime/programs/variables.ts';

export async function refuseUnsetVariables(db: Transaction, flow: Flow): Promise<void> {
  const set = await readVariables(db);
  const unset = variablesReadBy(flow).filter((name) => !Object.hasOwn(set, name));
  if (unset.length === 0) return;
  const [is, it] = unset.length > 1 ? ['are', 'them'] : ['is', 'it'];
  const names = unset.map((name) => `env.${name}`).join(', ');
  const message = `"${flow.name}" reads ${names}, which ${is} not set. An admin can add ${it} on the Variables page.`;
  throw new ApiError(422, message, { code: 'unset-variables', details: { variables: unset } });
}
