import { CHECK_LIMITS, LIMIT_MESSAGES } from '../limits.ts';
import type { Fault, Parsed } from './fault.ts';
import { FUNCTIONS, isFunctionName } from './functions.ts';
import { type Token, tokenize } from './tokens.ts';
import { type Comparison, junction, type Origin, type Range, type Tree } from './tree.ts';
import { typoAt } from './typos.ts';

type PatternCheck = (pattern: string) => string | undefined;

/** With no `patternFault` it takes any pattern. So what only shows or rewrites an expression needs no RE2, which is large. */
export function parseGrammar(source: string, patternFault?: PatternCheck): Parsed {
  const range = { start: 0, end: source.length };
  if (source.length > CHECK_LIMITS.characters) {
    return { faults: [{ kind: 'syntax', message: LIMIT_MESSAGES.characters, range }] };
  }
  if (source.trim() === '') {
    return { faults: [{ kind: 'empty', message: 'The expression is empty: enter a check.', range }] };
  }
  try {
    return { tree: new Parser(source, patternFault).whole() };
  } catch (thrown) {
    if (thrown instanceof Stop) return { faults: [thrown.fault] };
    throw thrown;
  }
}

class Stop {
  readonly fault: Fault;

  constructor({ start, end }: Range, fault: Pick<Fault, 'message' | 'fixes'>) {
    this.fault = { kind: 'syntax', range: { start, end }, ...fault };
  }
}

/** Recursive descent, with a method for each level of precedence from the loosest. */
class Parser {
  private readonly source: string;
  private readonly tokens: Token[];
  private readonly patternFault?: PatternCheck;
  private at = 0;
  private depth = 0;
  private lastChainAt = -1;

  constructor(source: string, patternFault?: PatternCheck) {
    this.patternFault = patternFault;
    this.source = source;
    this.tokens = tokenize(source);
  }

  whole(): Tree {
    const tree = this.joined('or');
    if (this.at < this.tokens.length) throw this.expected('a comparison, "and" or "or"');
    return tree;
  }

  private joined(word: 'and' | 'or'): Tree {
    const from = this.at;
    const members: Tree[] = [];
    do members.push(word === 'or' ? this.joined('and') : this.negation());
    while (this.take(word));
    return junction(word, members, this.since(from));
  }

  private negation(): Tree {
    const from = this.at;
    if (!this.take('not')) return this.comparisons();
    return { type: 'not', operand: this.nested(() => this.negation()), ...this.since(from) };
  }

  private comparisons(): Tree {
    const first = this.at;
    const links: Tree[] = [];
    let leftAt = first;
    let left = this.value();
    for (let operator = this.operator(); operator; operator = this.operator()) {
      if (links.length > 0) this.extendChain(left, leftAt);
      const rightAt = this.at;
      const right = this.value();
      const link: Tree = { type: 'compare', op: operator.op, left, right, ...this.since(leftAt) };
      links.push(operator.negated ? { type: 'not', operand: link, range: link.range } : link);
      [left, leftAt] = [right, rightAt];
    }
    return links.length === 0 ? left : junction('and', links, this.since(first));
  }

  /** A chain's middle value stands twice in the tree, so chains in the middle of chains would double at each level. */
  private extendChain(middle: Tree, middleAt: number): void {
    if (this.lastChainAt > middleAt) {
      const message = 'A chain of comparisons can\'t be the middle of another. Join them with "and".';
      throw new Stop(middle.range ?? this.since(middleAt).range, { message });
    }
    this.lastChainAt = this.at;
  }

  private operator(): { op: Comparison; negated?: boolean } | undefined {
    if (this.take('!=')) return { op: '==', negated: true };
    if (this.take('not')) {
      if (!this.take('in')) throw this.expected('"in"');
      return { op: 'in', negated: true };
    }
    const op = (['==', '<', '<=', '>', '>=', 'in'] as const).find((candidate) => this.take(candidate));
    return op && { op };
  }

  private value(): Tree {
    const from = this.at;
    if (this.take('(')) {
      const inner = this.nested(() => this.joined('or'));
      if (!this.take(')')) throw this.expected('a closing ")"');
      return inner;
    }
    if (this.take('[')) return listOf(this.sequence(']'), this.since(from));
    const token = this.tokens[from];
    if (token?.kind === 'function') return this.call(token);
    if (!token || !('value' in token || 'path' in token)) throw this.expected('a value');
    this.at++;
    if ('path' in token) return { type: 'path', path: token.path, ...this.since(from) };
    return { type: 'literal', value: token.value, ...this.since(from) };
  }

  private call(token: Token): Tree {
    const from = this.at;
    const name = token.source;
    if (!isFunctionName(name)) {
      const message = `There is no function "${name}". There are ${Object.keys(FUNCTIONS).join(', ')}.`;
      throw new Stop(token, typoAt(token, this.source, undefined) ?? { message });
    }
    this.at += 2;
    const args = this.sequence(')');
    const { range } = this.since(from);
    const { takes, signature } = FUNCTIONS[name];
    if (args.length !== takes.length) {
      throw new Stop(range, {
        message: `${name} takes ${takes.length === 1 ? 'one value' : 'two values'}: ${signature}.`,
      });
    }
    if (name === 'contains') {
      const [right, left] = args as [Tree, Tree];
      return { type: 'compare', op: 'in', left, right, contains: true, range };
    }
    const pattern = name === 'matches' ? args[1] : undefined;
    const message =
      pattern?.type === 'literal' && typeof pattern.value === 'string' && this.patternFault?.(pattern.value);
    if (message) throw new Stop(pattern.range ?? range, { message });
    return { type: 'call', name, args, range };
  }

  private sequence(closing: string): Tree[] {
    const members: Tree[] = [];
    while (!this.take(closing)) {
      members.push(this.nested(() => this.joined('or')));
      if (!this.take(',') && this.tokens[this.at]?.source !== closing)
        throw this.expected(`"," or a closing "${closing}"`);
    }
    return members;
  }

  private nested(parse: () => Tree): Tree {
    if (++this.depth > CHECK_LIMITS.nesting) {
      throw new Stop(this.since(this.at - 1).range, { message: LIMIT_MESSAGES.nesting });
    }
    const tree = parse();
    this.depth--;
    return tree;
  }

  private take(source: string): boolean {
    const found = this.tokens[this.at]?.source === source;
    if (found) this.at++;
    return found;
  }

  private since(from: number): { range: Range } {
    return { range: { start: this.tokens[from]?.start ?? 0, end: this.tokens[this.at - 1]?.end ?? 0 } };
  }

  private expected(what: string): Stop {
    const token = this.tokens[this.at];
    const before = this.tokens[this.at - 1];
    if (!token)
      return new Stop(this.since(this.at - 1).range, { message: `Expected ${what} after "${before?.source}".` });
    const typo = typoAt(token, this.source, before);
    return new Stop(token, typo ?? { message: `Expected ${what}, but found "${token.source}".` });
  }
}

function listOf(items: Tree[], origin: Origin): Tree {
  const value = items.flatMap((item) => (item.type === 'literal' ? [item.value] : []));
  return value.length === items.length ? { type: 'literal', value, ...origin } : { type: 'list', items, ...origin };
}
