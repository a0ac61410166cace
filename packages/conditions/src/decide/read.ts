import { type Answer, UNDECIDED } from '../compute/answer.ts';
import { isObject } from '../kinds.ts';
import { readPath } from '../scope.ts';
import type { Path, PathKey } from '../syntax/path.ts';
import { Failure, type Scope } from '../values.ts';

/** Reads a path as `readPath` does, with a failure as undecided. */
export function compilePath(path: Path): (scope: Scope) => Answer {
  const [first, second] =
    path.root === 'input' && path.keys.length <= 2 && path.keys.every(isPlainName) ? path.keys.map(interned) : [];
  // A policy reads little else than `input.tool` and `input.args.amount`, and the input is never a failure.
  if (first !== undefined && second !== undefined) {
    return ({ input }) => {
      const holder = isObject(input) ? input[first] : undefined;
      return isObject(holder) ? holder[second] : undefined;
    };
  }
  if (first !== undefined) return ({ input }) => (isObject(input) ? input[first] : undefined);
  return (scope) => {
    const value = readPath(scope, path);
    return value instanceof Failure ? UNDECIDED : value;
  };
}

/** A name that no object inherits, so whatever is found under it is the object's own. */
function isPlainName(key: PathKey): key is string {
  return typeof key === 'string' && !(key in Object.prototype);
}

/** The same text, as the one copy that V8 keeps of a property name: it then compares by address, not by content. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
