import type { JsonObject } from '@signalbox/conditions';
import { definitionOf, RUN_LIMITS, type Step } from '@signalbox/graph';
import { z } from 'zod';
import { flag, listOf, optionalText, text } from './dsl.ts';
import { FAIL_BRANCH, ONWARD } from './graph.ts';
import type { Converted, NodeContext } from './node-context.ts';
import { literalData } from './texts.ts';
import { CLEARED, constantOf, slot, stm } from './values.ts';

const retrySchema = z
  .object({
    retry_enabled: flag,
    max_retries: z.coerce.number().default(0),
    retry_interval: z.coerce.number().default(0),
  })
  .optional()
  .catch(undefined);
const defaultsSchema = listOf(z.object({ key: text, type: optionalText, value: z.json().optional() })).catch([]);

export function retries({ source }: NodeContext): boolean {
  return retrySchema.parse(source.data.retry_config)?.retry_enabled ?? false;
}

/** Adds the Set that runs in place of a stop when the node's main step fails. */
export function addRecovery(node: NodeContext, role: string, values: JsonObject): string {
  const recovery = node.addBeside(role, { type: 'set', values });
  node.connect({ from: node.id, when: { result: 'failure' } }, recovery);
  return recovery;
}

/** With no strategy a failure stops the run, as the flow's own setting says. */
export function withErrorHandling(node: NodeContext, main: Step, converted: Converted): Converted {
  addRetry(node, main);
  const { id, source } = node;
  const strategy = source.data.error_strategy;
  const takesDefault = strategy === 'default-value' && converted.resultOf;
  if (strategy !== FAIL_BRANCH && !takesDefault) {
    if (strategy && strategy !== 'none') node.differs('If it fails the run stops, where Dify would go on.');
    return converted;
  }
  const defaults = defaultsSchema
    .parse(source.data.default_value)
    .map(({ key, type, value }) => [key, constantOf(type, value)]);
  // The failure itself is taken away, as a formula that meets one fails too.
  const values: JsonObject = { [id]: takesDefault ? literalData(takesDefault(Object.fromEntries(defaults))) : CLEARED };
  const outputs = { ...converted.outputs };
  const read = node.app.variables.namesReadFrom(source.id);
  if (read.includes('error_message') || read.includes('error_type')) {
    const key = node.app.draft.idFor(`${id} error`);
    values[key] = { message: slot(stm(id, 'error')), type: 'Error' };
    if (node.level.resets) node.level.resets[key] = CLEARED;
    outputs.error_message = { formula: stm(key, 'message'), type: 'string', none: 'missing' };
    outputs.error_type = { formula: stm(key, 'type'), type: 'string', none: 'missing' };
    node.differs('Its error_message is worded otherwise, and its error_type is always "Error".');
  }
  const from = addRecovery(node, takesDefault ? 'default' : 'failed', values);
  return { ...converted, outputs, exits: [...converted.exits, { handle: takesDefault ? ONWARD : FAIL_BRANCH, from }] };
}

function addRetry(node: NodeContext, main: Step): void {
  const config = retrySchema.parse(node.source.data.retry_config);
  if (!config?.retry_enabled || config.max_retries < 1) return;
  if (!definitionOf(main).retries) {
    node.differs('It is not tried again after a failure.');
    return;
  }
  const attempts = Math.min(Math.floor(config.max_retries) + 1, RUN_LIMITS.attempts);
  const delaySeconds = Math.min(Math.max(config.retry_interval / 1000, 0), RUN_LIMITS.retryDelaySeconds);
  Object.assign(main, { retry: { attempts, delaySeconds } });
  node.differs('It is tried again only after a failure that may pass, such as a 503, and the pause doubles each time.');
}
