import type { Answer, Operand } from '../compute/answer.ts';
import { evaluatorOf } from '../decide/evaluate.ts';
import { Loop } from '../decide/loop.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Json, Scope } from '../values.ts';

/** What each part of a formula came to, in one scope and for one item of each comprehension round it. */
export class Working {
  readonly scope: Scope;
  readonly items: Map<string, Json> | undefined;
  private readonly answers = new Map<Tree, Answer>();

  constructor(scope: Scope, items?: Map<string, Json>) {
    this.scope = scope;
    this.items = items;
  }

  answerOf(tree: Tree): Answer {
    if (!this.answers.has(tree))
      this.answers.set(tree, evaluatorOf(tree)(this.scope, this.items && new Loop(this.items)));
    return this.answers.get(tree);
  }

  /** Of a part that is not undecided. */
  valueOf(tree: Tree): Operand {
    return this.answerOf(tree) as Operand;
  }

  withItem(name: string, item: Json): Working {
    return new Working(this.scope, new Map(this.items).set(name, item));
  }
}
