import type { Agent, Connection, Flow, Note } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import type { Step } from '../document/steps.ts';
import type { Place } from '../steps/definition.ts';

/** One named change to a flow. It is plain data, so that a fix can come from a worker or the server. */
export type Edit =
  /** Sets what is at `place` in the step, connection, note or guarantee `id`; with no `value`, removes it. */
  | { type: 'change'; id: string; place: Place; value?: unknown }
  /** The same for an agent. An empty `place` stands for the whole of it. */
  | { type: 'changeAgent'; id: string; place: Place; value?: unknown }
  /** The same for the flow itself: its name, settings, inputs, tests, dismissed problems. */
  | { type: 'changeFlow'; place: Place; value?: unknown }
  /** Renames a member of the record at `place` in a step, and keeps its place among the others. */
  | { type: 'renameMember'; id: string; place: Place; from: string; to: string }
  | { type: 'addStep'; step: Step }
  | { type: 'addConnection'; connection: Connection }
  | { type: 'addAgent'; agent: Agent }
  | { type: 'addNote'; note: Note }
  | { type: 'addGuarantee'; guarantee: Guarantee }
  /**
   * Steps, with their bodies and connections, and connections and notes. A start hands over to the step that ran after it.
   * A guarantee that names one of them stays as it is, and is reported, so that it is never dropped or weakened unseen.
   */
  | { type: 'remove'; ids: string[] }
  /** Moves a step or connection in the document, to just before another or, with no `before`, to the end. */
  | { type: 'reorder'; id: string; before?: string }
  | { type: 'replaceFlow'; flow: Flow };
