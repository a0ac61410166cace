import type { Answer, Operand } from '../compute/answer.ts';
import { evaluatorOf } from '../decide/evaluate.ts';
import { Loop, type Remembering } from '../decide/loop.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Json, Scope } from '../values.ts';

/** What each part of a formula came to, in one scope and for one item of each comprehension round it. */
export class Working {
  readonly scope: Scope & Required<Remembering>;
  readonly items: Map<string, Json> | undefined;

  constructor({ input, previous, stm, request, env, now }: Scope, items?: Map<string, Json>) {
    this.scope = { input, previous, stm, request, env, now, workedOut: new Map() };
    this.items = items;
  }

  answerOf(tree: Tree): Answer {
    const { scope, items } = this;
    if (!scope.workedOut.has(tree)) scope.workedOut.set(tree, evaluatorOf(tree)(scope, items && new Loop(items)));
    return scope.workedOut.get(tree);
  }

  /** Of a part that is not undecided. */
  valueOf(tree: Tree): Operand {
    return this.answerOf(tree) as Operand;
  }

  withItem(name: string, item: Json): Working {
    return new Working(this.scope, new Map(this.items).set(name, item));
  }
}
