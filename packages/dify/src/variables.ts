import { isObject, type Json } from '@signalbox/conditions';
import type { Fields } from '@signalbox/graph';
import type { Draft } from './draft.ts';
import type { DifyNode, Selector } from './dsl.ts';
import type { DifyGraph } from './graph.ts';
import type { Level, NodeContext } from './node-context.ts';
import { REFERENCE } from './texts.ts';
import { CannotConvert, CLEARED, fieldOf, inside, stm, type Value } from './values.ts';

const SCOPES = ['sys', 'env', 'conversation'];
const ERROR_OUTPUTS = ['error_message', 'error_type'];
/** What Dify gives and no step here does. Any other unknown output is a slip in the app, which the analyser finds. */
const LACKING = [
  'usage',
  '__usage',
  'reasoning_content',
  'finish_reason',
  'json',
  'files',
  'result',
  'selected_case_id',
];

/** Where the flow keeps each of the app's variables. */
export class Variables {
  /** Values that a flow can't hold, and that something reads. One placeholder gives them all. */
  readonly unavailable: { key: string; fields: Fields };
  private readonly draft: Draft;
  private readonly graph: DifyGraph;
  private readonly keys = new Map<DifyNode, string>();
  private readonly globals = new Map<string, () => Value>();
  private readonly secrets = new Set<string>();
  private readonly outputs = new Map<DifyNode, { values: Map<string, Value>; level: Level }>();
  private readonly reads = new Map<string, Set<string>>();

  constructor(draft: Draft, graph: DifyGraph) {
    this.draft = draft;
    this.graph = graph;
    this.unavailable = { key: draft.idFor('from Dify'), fields: {} };
    for (const [owner = '', name = ''] of graph.all().flatMap((node) => this.selectorsIn(node.data as Json))) {
      this.reads.set(owner, (this.reads.get(owner) ?? new Set()).add(name));
    }
  }

  keyOf(node: DifyNode): string {
    const key = this.keys.get(node) ?? this.draft.idFor(node.data.title, node.data.type.replace(/\W/g, '_') || 'node');
    this.keys.set(node, key);
    return key;
  }

  /** `value` is asked for each time that it is read. */
  declare(scope: string, name: string, value: () => Value): void {
    this.globals.set(`${scope}.${name}`, value);
  }

  declareSecret(name: string): void {
    this.secrets.add(name);
    this.declare('env', name, () => this.lacking(name));
  }

  isSecret([scope, name = '']: Selector): boolean {
    return scope === 'env' && this.secrets.has(name);
  }

  give(node: DifyNode, outputs: Record<string, Value>, level: Level): void {
    const earlier = this.outputs.get(node)?.values ?? [];
    this.outputs.set(node, { values: new Map([...earlier, ...Object.entries(outputs)]), level });
  }

  /** The names of the variables that anything reads from this node or scope. */
  namesReadFrom(owner: string): string[] {
    return [...(this.reads.get(owner) ?? [])];
  }

  read(selector: Selector, reader: NodeContext): Value {
    const [owner, name, ...keys] = selector;
    if (owner === undefined || name === undefined) throw new CannotConvert('A variable has not been chosen for it.');
    // Newer versions of Dify offer the system's variables as the start node's too.
    if (name.startsWith('sys.')) return this.read([...name.split('.'), ...keys], reader);
    return inside(SCOPES.includes(owner) ? this.global(owner, name) : this.output(owner, name, reader), keys);
  }

  /** Every variable that these settings name, in a selector or in a text. */
  selectorsIn(data: Json): Selector[] {
    if (typeof data === 'string') return [...data.matchAll(REFERENCE)].map(([, path = '']) => path.split('.'));
    if (isObject(data)) return Object.values(data).flatMap((each) => this.selectorsIn(each));
    if (!Array.isArray(data)) return [];
    const isPlain = data.length > 1 && data.every((each) => typeof each !== 'object');
    const isSelector = isPlain && (SCOPES.includes(String(data[0])) || this.graph.node(String(data[0])));
    return isSelector ? [data.map(String)] : data.flatMap((each) => this.selectorsIn(each));
  }

  private global(scope: string, name: string): Value {
    const declared = this.globals.get(`${scope}.${name}`)?.();
    return declared ?? (scope === 'sys' ? this.lacking(name) : { formula: stm(`${scope}_${name}`), type: 'any' });
  }

  private lacking(name: string, type = 'string'): Value {
    this.unavailable.fields[name] = { ...fieldOf(type), required: true };
    return { formula: stm(this.unavailable.key, name), type };
  }

  private output(id: string, name: string, reader: NodeContext): Value {
    const writer = this.graph.node(id);
    if (!writer) return { formula: stm(`deleted_node_${id}`, name), type: 'any' };
    const key = this.keyOf(writer);
    const given = this.outputs.get(writer);
    const value = given?.values.get(name);
    const kind = writer.data.type;
    if (kind === 'start') return value ?? inside({ formula: 'input', type: 'object' }, [name]);
    if (given && !value && LACKING.includes(name) && kind !== 'code') return this.lacking(`${key}_${name}`, 'any');
    const found = value ?? { formula: stm(key, name), type: 'any' };
    const isError = writer.data.error_strategy !== '' && ERROR_OUTPUTS.includes(name);
    if (isError || this.graph.runsBefore(writer, reader.source)) return found;
    if (given?.level.resets) given.level.resets[key] ??= CLEARED;
    return { ...found, onlyWith: key };
  }
}
