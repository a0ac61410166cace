import { quote } from '@signalbox/conditions';
import { z } from 'zod';
import { expressionOf, groupSchema } from '../conditions.ts';
import { listOf, optionalText, selector, text } from '../dsl.ts';
import type { Converter, Exit } from '../node-context.ts';
import { template, textFormula, textSlot } from '../texts.ts';
import { CannotConvert, stm, tidy } from '../values.ts';
import { addTask, askingSchema, filesToSee, historyOf } from './tasks.ts';

const ELSE = 'false';

/** Early versions had one group of conditions, and no cases. */
const ifElseSchema = groupSchema.extend({ cases: z.array(groupSchema.extend({ case_id: text })).optional() });

export const ifElse: Converter = (node) => {
  const { cases: given, ...group } = node.settings(ifElseSchema);
  const cases = (given ?? [{ ...group, case_id: 'true' }]).map((each) => ({
    handle: each.case_id,
    when: { expression: tidy(expressionOf(each, node)) },
  }));
  const [first] = cases;
  if (first && cases.length === 1) {
    const from = node.add({ type: 'condition', when: first.when });
    const exits: Exit[] = [
      { handle: first.handle, from, exit: 'yes' },
      { handle: ELSE, from, exit: 'no' },
    ];
    return { entry: from, exits };
  }
  const from = node.add({ type: 'route', by: 'conditions' });
  const exits = cases.map((each, at): Exit => ({ ...each, from, label: `Case ${at + 1}`, isRoute: true }));
  return { entry: from, exits: [...exits, { handle: ELSE, from, exit: 'otherwise', label: 'Else', isRoute: true }] };
};

const classifierSchema = askingSchema.extend({
  query_variable_selector: selector,
  instruction: optionalText,
  classes: listOf(z.object({ id: text, name: optionalText, label: optionalText })),
});

const LONGEST_LABEL = 40;

/** A Task names the class by its number, and a Route goes by that. */
export const questionClassifier: Converter = (node) => {
  const settings = node.settings(classifierSchema);
  const { classes } = settings;
  if (classes.length === 0) throw new CannotConvert('It has no classes.');
  const entry = addTask(node, {
    model: settings.model,
    paragraphs: [
      'Choose the one category that fits the text best.',
      `Categories:\n${classes.map(({ name }, at) => `${at + 1}. ${template(name, node)}`).join('\n')}`,
      template(settings.instruction, node),
      historyOf(settings, node),
      `Text:\n${textSlot(node.read(settings.query_variable_selector), node)}`,
    ],
    files: filesToSee(settings, node),
    fields: { category: { type: 'number', required: true, options: classes.map((_, at) => at + 1) } },
  });
  node.differs(
    "Its prompt is not Dify's own. A reply that names no class fails the step, where Dify takes the first class.",
  );
  const category = stm(entry, 'category');
  const from = node.addBeside('route', { type: 'route', by: 'conditions' });
  node.connect(entry, from);
  const exits = classes.map(({ id, name }, at): Exit => {
    const way =
      at === classes.length - 1 ? { exit: 'otherwise' as const } : { when: { expression: `${category} == ${at + 1}` } };
    return { handle: id, from, label: [...name.trim()].slice(0, LONGEST_LABEL).join(''), isRoute: true, ...way };
  });
  const chosen = (formulas: string[]) => ({ formula: `[${formulas.join(', ')}][${category} - 1]`, type: 'string' });
  return {
    entry,
    exits,
    outputs: {
      class_name: chosen(classes.map(({ name }) => textFormula(name, node))),
      class_label: chosen(classes.map(({ label }, at) => quote(label || `CLASS ${at + 1}`))),
      class_id: chosen(classes.map(({ id }) => quote(id))),
    },
  };
};
