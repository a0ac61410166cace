import { z } from 'zod';
import { answerKeyOf, wordsIn } from '../answers.ts';
import { listOf, namedSelectors, optionalText } from '../dsl.ts';
import { ONWARD } from '../graph.ts';
import { formFieldSchema, INPUTS_OF_A_CHAT, inputsOf } from '../inputs.ts';
import type { Converter, NodeContext } from '../node-context.ts';
import { AS_JSON, piecesOf, templateOf, textOfValue, textSlot } from '../texts.ts';
import { holdsFiles, isList, itemTypeOf, orNull, slot, stm, type Value } from '../values.ts';

export const start: Converter = (node) => {
  const { variables } = node.settings(z.object({ variables: listOf(formFieldSchema) }));
  const { fields, values, differences } = inputsOf(variables);
  const { app } = node;
  Object.assign(app.inputs, fields);
  for (const difference of differences) node.differs(difference);
  if (!app.message) return node.becomes({ type: 'trigger', kind: 'manual' }, values);
  if (variables.length > 0) node.differs(INPUTS_OF_A_CHAT);
  return node.becomes({ type: 'set', values: app.message }, values);
};

export const end: Converter = (node) => {
  const { outputs } = node.settings(z.object({ outputs: namedSelectors }));
  const { id, app, level } = node;
  if (outputs.length === 0 && !level.resets) return { entry: node.add({ type: 'end' }), exits: [] };
  const values = outputs.map(({ variable, value_selector }) => [
    variable,
    value_selector.length < 2 ? null : slot(orNull(node.read(value_selector))),
  ]);
  const entry = node.add({ type: 'set', values: { [id]: Object.fromEntries(values) } });
  for (const { variable } of outputs) app.results.set(variable, [...(app.results.get(variable) ?? []), id]);
  return { entry, exits: level.resets ? [{ handle: ONWARD, from: id }] : [] };
};

export const answer: Converter = (node) => {
  const { id, app, source, level } = node;
  const settings = node.settings(z.object({ answer: optionalText }));
  const said = templateOf(piecesOf(settings.answer, node), (value) => markdownSlot(value, node));
  const key = answerKeyOf(node);
  if (!app.message) node.differs(`A workflow has no chat, so its text is only written to the key ${key}.`);
  const isRead = app.variables.namesReadFrom(source.id).length > 0;
  const values = { [key]: (key === level.answers?.key ? wordsIn([key]) : '') + said, ...(isRead && { [id]: said }) };
  return node.becomes({ type: 'set', values }, { answer: { formula: stm(id), type: 'string' } });
};

/** Dify's Markdown for a list, which is a line for each item, and what stands for that of a file. */
function markdownOf(value: Value, node: NodeContext): string | undefined {
  const items = `coalesce(${value.formula}, [])`;
  if (holdsFiles(value)) {
    node.differs("It shows a file, which a chat's reply can't hold, so it gives the file's name.");
    return isList(value) ? `join([each.name for each in ${items}], '\\n')` : `coalesce(${value.formula}.name, '')`;
  }
  if (!isList(value)) return undefined;
  if (!['string', 'number'].includes(itemTypeOf(value))) node.differs(AS_JSON);
  return `join(['- ' + text(each) for each in ${items}], '\\n')`;
}

function markdownSlot(value: Value, node: NodeContext): string {
  const { onlyWith } = value;
  const markdown = markdownOf(value, node);
  if (!markdown && !onlyWith) return textSlot(value, node);
  const text = markdown ?? textOfValue(value, node);
  if (!onlyWith) return slot(text);
  node.differs("It shows a value whose node may not have run. That gives empty text, and in Dify the variable's name.");
  return slot(`${text} if exists(${stm(onlyWith)}) else ''`);
}
