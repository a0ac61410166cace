import { showValue } from '@signalbox/conditions';
import {
  type ColumnUse,
  findByName,
  findClass,
  findTarget,
  keysNeededBy,
  looseName,
  PATH,
  REFERENCE,
  RESULT,
  type Target,
  targetsOf,
} from '@signalbox/engine/evaluations';
import {
  declaredInside,
  definitionOf,
  type Fields,
  type Flow,
  FlowShape,
  inputsAt,
  pathsIn,
  readingsOf,
  usualStartsOf,
  type ValueShape,
} from '@signalbox/graph';
import { UnreadableFile } from '../reading/unreadable.ts';
import type { Records } from './records.ts';

export interface Column extends ColumnUse {
  shape?: ValueShape;
  classes?: Target['classes'];
}

type Use = Omit<Column, 'column'>;

const PREFIXED = /^(expected|inputs?|outputs|stm|tools?)(?:[\s._:-]+|(?=[A-Z]))(.+)$/is;
const PLAIN_USES = new Map<string, Use>([
  ['script', { use: 'script' }],
  ['recording', { use: 'recording' }],
  ['previous', { use: 'previous' }],
  ['referenceanswer', { use: 'expected', as: REFERENCE }],
  ['reference', { use: 'expected', as: REFERENCE }],
]);
/** What people call the right answer, where they name no value of the flow. */
const THE_ANSWER = /^(expected|label|answer|output|result|reply|response|ideal|target|groundtruth)$/;
/** Beside a column that is plainly the right answer, these hold what a model once said. */
const THE_RIGHT_ONE = /^(expected(answer|output|result|reply|response|label)?|label|ideal|target|groundtruth)$/;
const WHAT_WAS_SAID = /^(answer|output|result|reply|response|outputs\..+)$/i;
const THE_QUESTION = /^(input|question|query|prompt|text|message)$/;

/** Works out what each column is for, from its name and from what the flow takes and gives. */
export class ColumnReader {
  readonly declared: Fields;
  private readonly flow: Flow;
  private readonly records: Records;
  private readonly inputs: { name: string; shape: ValueShape }[];
  private readonly neededKeys: string[];
  private readonly isChat: boolean;

  /** `part` is the one step that is to be run, as a flow. */
  constructor(records: Records, flow: Flow, part?: Flow) {
    this.flow = flow;
    this.records = records;
    this.declared = inputsAt(flow, usualStartsOf(flow)[0]) ?? {};
    const declared = declaredInside({ type: 'object', fields: this.declared }).flatMap(({ keys, shape }) =>
      keys.every((key) => typeof key === 'string') ? { name: keys.join('.'), shape } : [],
    );
    const read = namesReadFromInput(flow).filter((name) => !declared.some((input) => input.name === name));
    this.inputs = [...declared, ...read.map((name) => ({ name, shape: {} }))];
    this.neededKeys = part ? keysNeededBy(part) : [];
    this.isChat = (part ?? flow).steps.some((step) => definitionOf(step).talks);
  }

  /**
   * Throws an `UnreadableFile` for a column that names what the flow doesn't have, or that another column gives, and
   * where no column gives the flow anything.
   */
  read(): Column[] {
    const columns: Column[] = this.records.columns.map((column) => ({ column, ...this.useOf(column) }));
    const isLabelled = columns.some(({ column, use }) => use === 'expected' && THE_RIGHT_ONE.test(looseName(column)));
    const said = columns.filter(({ column, use }) => isLabelled && use === 'expected' && WHAT_WAS_SAID.test(column));
    const has = (use: Use['use']): boolean => columns.some((column) => column.use === use);
    const unused = (): Column[] => columns.filter(({ use }) => use === 'unused');
    if (!has('expected')) {
      const labels = unused().flatMap((column) => {
        const target = this.targetFitting(column.column);
        return target ? { column, target } : [];
      });
      if (labels[0] && labels.length === 1) Object.assign(labels[0].column, expecting(labels[0].target));
    }
    const question = unused().find(({ column }) => THE_QUESTION.test(looseName(column)));
    const [lone, other] = this.inputs;
    if (question && this.isChat && !has('message')) question.use = 'message';
    else if (question && lone && !other && !has('input'))
      Object.assign(question, { use: 'input', as: lone.name, shape: lone.shape });
    // A flow that names no input shows its models all of it.
    if (!lone && !this.isChat && !has('input'))
      for (const column of unused()) Object.assign(column, { use: 'input', as: column.column });
    const read = columns.map((it): Column => (said.includes(it) ? { column: it.column, use: 'unused' } : it));
    const { isTable, rows } = this.records;
    // Lines of JSON may each spell a name in their own way.
    for (const together of isTable ? [read] : rows.map(({ cells }) => read.filter(({ column }) => cells.has(column))))
      refuseTwins(together);
    this.refuseBlankRuns(read);
    return read;
  }

  /** Where inputs are optional every row would run, on the same blank prompt, and get a score that means nothing. */
  private refuseBlankRuns(columns: Column[]): void {
    const wanted = [...(this.isChat ? ['message'] : []), ...this.neededKeys, ...this.inputs.map(({ name }) => name)];
    if (wanted.length > 0 && columns.every(({ use }) => use === 'unused' || use === 'name' || use === 'expected'))
      throw new UnreadableFile(
        `has no column for what the flow takes: ${quoted(wanted)}. It has ${quoted(this.records.columns)}.`,
      );
  }

  private useOf(column: string): Use {
    const input = findByName(this.inputs, ({ name }) => [name], column);
    if (input) return { use: 'input', as: input.name, shape: input.shape };
    const key = findByName(this.neededKeys, (name) => [name], column);
    if (key !== undefined) return this.scratchpadUse(key);
    const target = findTarget(this.flow, column);
    if (target && target.name !== RESULT) return expecting(target);
    const loose = looseName(column);
    const plain = PLAIN_USES.get(loose);
    if (plain) return plain;
    if (loose === PATH) return { use: 'expected', as: PATH };
    if (THE_ANSWER.test(loose)) return this.answerUse(column);
    if (/^(name|id|case|title)$/.test(loose)) return { use: 'name' };
    if (this.isChat && /^(user)?messages?\d*$/.test(loose)) return { use: 'message' };
    return this.prefixedUse(column) ?? { use: 'unused' };
  }

  private prefixedUse(column: string): Use | undefined {
    const [, prefix = '', name = ''] = PREFIXED.exec(column) ?? [];
    const kind = prefix.toLowerCase().replace(/s$/, '');
    if (kind === 'expected') return this.expectedUse(column, name);
    const input = findByName(this.inputs, (each) => [each.name], name);
    if (kind === 'input' && input) return { use: 'input', as: input.name, shape: input.shape };
    // Only a dot says that it is meant so, as `tool_used` and `input_tokens` are notes.
    if (column[prefix.length] !== '.') return undefined;
    if (kind === 'output') return this.expectedUse(column, name);
    if (kind === 'stm') return this.scratchpadUse(name);
    return { use: kind === 'tool' ? 'tool' : 'input', as: name };
  }

  private expectedUse(column: string, name: string): Use {
    const target = findTarget(this.flow, name);
    if (target && target.name !== RESULT) return expecting(target);
    if (looseName(name) === PATH) return { use: 'expected', as: PATH };
    if (looseName(name) === looseName(REFERENCE)) return { use: 'expected', as: REFERENCE };
    if (THE_ANSWER.test(looseName(name))) return this.answerUse(column);
    const fitting = this.targetFitting(column);
    if (fitting) return expecting(fitting);
    const names = [RESULT, PATH, ...new Set(targetsOf(this.flow).map((each) => each.name))].slice(0, 20);
    throw new UnreadableFile(
      `has the column "${column}", but the flow gives no single value called "${name}". It gives ${names.join(', ')}.`,
    );
  }

  private answerUse(column: string): Use {
    const target = this.targetFitting(column);
    return target ? expecting(target) : { use: 'expected', as: RESULT };
  }

  private scratchpadUse(key: string): Use {
    const shape = targetsOf(this.flow).find(({ name }) => name === key)?.shape;
    return { use: 'stm', as: key, shape };
  }

  /** The choice whose options most of a column's values are. The rest are then reported as misspelt. */
  private targetFitting(column: string): Target | undefined {
    const values = this.records.rows.flatMap(({ cells }) => (cells.has(column) ? [cells.get(column) ?? null] : []));
    const outcome = findTarget(this.flow, 'outcome');
    // Yes and no say nothing of what is meant.
    const choices = [...targetsOf(this.flow), ...(outcome ? [outcome] : [])].filter(
      ({ classes }) => !classes?.some(({ aliases }) => aliases.includes('1')),
    );
    const fits = choices.map((target) => ({
      target,
      count: values.filter((value) => target.classes && findClass(target.classes, value)).length,
    }));
    const [best] = fits.sort((a, b) => b.count - a.count);
    return best && best.count * 2 > values.length ? best.target : undefined;
  }
}

export function quoted(names: string[]): string {
  return names
    .slice(0, 20)
    .map((name) => showValue(name))
    .join(', ');
}

function expecting({ name, shape, classes }: Target): Use {
  return { use: 'expected', as: name, shape, classes };
}

function namesReadFromInput(flow: Flow): string[] {
  const paths = readingsOf(flow, new FlowShape(flow)).flatMap(({ source }) => pathsIn(source));
  const names = paths.flatMap(({ path: { root, keys } }) => {
    const end = keys.findIndex((key) => typeof key === 'number');
    return root === 'input' && keys.length > 0 && end !== 0 ? keys.slice(0, end < 0 ? undefined : end).join('.') : [];
  });
  return [...new Set(names)];
}

function refuseTwins(columns: Column[]): void {
  const seen = new Map<string, string>();
  for (const { column, use, as } of columns) {
    const twin = as === undefined ? undefined : seen.get(`${use} ${as}`);
    if (twin !== undefined)
      throw new UnreadableFile(`has two columns for ${as}: "${twin}" and "${column}". Rename or remove one.`);
    seen.set(`${use} ${as}`, column);
  }
}
