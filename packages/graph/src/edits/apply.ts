import type { Flow } from '../document/flow.ts';
import { withBodies } from '../shape/bodies.ts';
import { FlowShape } from '../shape/shape.ts';
import type { Place } from '../steps/definition.ts';
import type { Edit } from './edits.ts';
import { valueAt, withKeyRenamed, withValueAt } from './place.ts';
import { handOvers } from './start.ts';

type ListName = 'steps' | 'connections' | 'agents' | 'notes' | 'guarantees';
type Item = { id: string };

const DRAWN_LISTS: ListName[] = ['steps', 'connections', 'notes'];
/** The lists whose items share one set of ids. */
const NAMED_LISTS: ListName[] = [...DRAWN_LISTS, 'guarantees'];

/**
 * The flow after the edits. `flow` is left as it was, and all that didn't change keeps its identity.
 * An edit of something that is no longer there changes nothing.
 */
export function applyEdits(flow: Flow, edits: Edit[]): Flow {
  const draft = new Draft(flow);
  for (const edit of edits) applyEdit(draft, edit);
  return draft.flow;
}

function applyEdit(draft: Draft, edit: Edit): void {
  switch (edit.type) {
    case 'change':
      draft.change(NAMED_LISTS, edit.id, edit.place, () => edit.value);
      break;
    case 'changeAgent':
      draft.change(['agents'], edit.id, edit.place, () => edit.value);
      break;
    case 'changeFlow':
      draft.replace(withValueAt(draft.flow, edit.place, edit.value));
      break;
    case 'renameMember':
      draft.change(['steps'], edit.id, edit.place, (record) => withKeyRenamed(record, edit.from, edit.to));
      break;
    case 'addStep':
      draft.add('steps', edit.step);
      break;
    case 'addConnection':
      draft.add('connections', edit.connection);
      break;
    case 'addAgent':
      draft.add('agents', edit.agent);
      break;
    case 'addNote':
      draft.add('notes', edit.note);
      break;
    case 'addGuarantee':
      draft.add('guarantees', edit.guarantee);
      break;
    case 'remove':
      draft.replace(without(draft.flow, new Set(edit.ids)));
      break;
    case 'reorder':
      draft.replace(reordered(draft.flow, edit.id, edit.before));
      break;
    case 'replaceFlow':
      draft.replace(edit.flow);
      break;
  }
}

/** Copies each list and object at most once, so that moving 5,000 steps costs 5,000 changes and no more. */
class Draft {
  flow: Flow;
  private readonly copies = new WeakSet<object>();
  private readonly indexes = new Map<ListName, Map<string, number>>();

  constructor(flow: Flow) {
    this.flow = flow;
  }

  replace(flow: Flow): void {
    this.flow = flow;
    this.indexes.clear();
  }

  add(name: ListName, item: Item): void {
    const at = this.writable(name).push(item) - 1;
    const index = this.indexes.get(name);
    if (index && !index.has(item.id)) index.set(item.id, at);
  }

  change(names: ListName[], id: string, place: Place, update: (value: unknown) => unknown): void {
    const name = names.find((candidate) => this.indexOf(candidate).has(id));
    const at = name && this.indexOf(name).get(id);
    if (!name || at === undefined) return;
    const before: Item | undefined = this.flow[name]?.[at];
    const after = withValueAt(before, place, update(valueAt(before, place)), this.copies);
    if (after === before) return;
    this.writable(name).splice(at, 1, ...(after ? [after] : []));
    if (after?.id !== id) this.indexes.delete(name);
  }

  private indexOf(name: ListName): Map<string, number> {
    const known = this.indexes.get(name);
    if (known) return known;
    // Reversed, so that an id used twice means its first use, as it does everywhere else.
    const index = new Map((this.flow[name] ?? []).map(({ id }, at): [string, number] => [id, at]).reverse());
    this.indexes.set(name, index);
    return index;
  }

  private writable(name: ListName): Item[] {
    const list = this.flow[name] ?? [];
    if (this.copies.has(list)) return list;
    const copy = [...list];
    this.copies.add(copy);
    this.flow = { ...this.flow, [name]: copy };
    return copy;
  }
}

function without(flow: Flow, chosen: Set<string>): Flow {
  const shape = flow.steps.some(({ id }) => chosen.has(id)) ? new FlowShape(flow) : undefined;
  const steps = withBodies(shape?.nodes.filter(({ step }) => chosen.has(step.id)) ?? []);
  const ids = new Set([...chosen, ...steps.map(({ step }) => step.id)]);
  const hanging = (flow.connections ?? []).filter(({ from, to }) => ids.has(from) || ids.has(to));
  const gone = new Set([...ids, ...hanging.map(({ id }) => id)]);
  let result = withValueAt(
    flow,
    ['dismissed'],
    filtered(flow.dismissed, ({ at }) => !gone.has(at)),
  );
  for (const name of DRAWN_LISTS) {
    result = withValueAt(
      result,
      [name],
      filtered<Item>(flow[name], ({ id }) => !gone.has(id)),
    );
  }
  for (const { id, before } of shape ? handOvers(shape, ids) : []) result = reordered(result, id, before);
  return result;
}

function filtered<T>(list: T[] | undefined, keep: (item: T) => boolean): T[] | undefined {
  return list?.every(keep) ? list : list?.filter(keep);
}

function reordered(flow: Flow, id: string, before: string | undefined): Flow {
  for (const name of DRAWN_LISTS) {
    const list: Item[] = flow[name] ?? [];
    const moved = list.find((item) => item.id === id);
    if (!moved || id === before) continue;
    const rest = list.filter((item) => item !== moved);
    const at = before === undefined ? rest.length : rest.findIndex((item) => item.id === before);
    return at < 0 || list[at] === moved ? flow : { ...flow, [name]: rest.toSpliced(at, 0, moved) };
  }
  return flow;
}
