import { CHECK_LIMITS, LIMIT_MESSAGES } from '../limits.ts';
import type { Json } from '../values.ts';
import type { Fault, Parsed } from './fault.ts';
import type { FunctionName } from './functions.ts';
import { type Token, tokenize } from './tokens.ts';
import { type Arithmetic, type Comparison, junction, type Origin, type Range, type Tree } from './tree.ts';
import { strayVariableIn } from './variables.ts';

type Complaint = Pick<Fault, 'message' | 'fixes'>;

/** What only shows or rewrites a formula leaves these out, and so loads neither RE2 nor the functions' help. */
export interface Checks {
  /** What the writer of the token at `at`, which doesn't belong there, most likely meant. */
  typoAt(tokens: Token[], at: number, source: string): Complaint | undefined;
  nameFault(name: string): string | undefined;
  argumentFault(name: string, args: Tree[]): (Complaint & Origin) | undefined;
}

interface Options {
  checks?: Checks;
  /** It gives a value, not a verdict, so its lists are strict. */
  forValue?: boolean;
}

export function parseGrammar(source: string, options: Options = {}): Parsed {
  const range = { start: 0, end: source.length };
  if (source.length > CHECK_LIMITS.characters) {
    return { faults: [{ kind: 'syntax', message: LIMIT_MESSAGES.characters, range }] };
  }
  if (source.trim() === '') {
    const message = options.forValue ? 'The formula is empty.' : 'The expression is empty: enter a check.';
    return { faults: [{ kind: 'empty', message, range }] };
  }
  try {
    return { tree: new Parser(source, options).whole() };
  } catch (thrown) {
    if (thrown instanceof Stop) return { faults: [thrown.fault] };
    throw thrown;
  }
}

class Stop {
  readonly fault: Fault;

  constructor({ start, end }: Range, fault: Complaint) {
    this.fault = { kind: 'syntax', ...fault, range: { start, end } };
  }
}

/** Recursive descent, with a method for each level of precedence from the loosest. */
class Parser {
  private readonly source: string;
  private readonly tokens: Token[];
  private readonly checks?: Checks;
  private readonly strictness: { strict?: true };
  private at = 0;
  private depth = 0;
  private lastChainAt = -1;

  constructor(source: string, { checks, forValue }: Options) {
    this.checks = checks;
    this.strictness = forValue ? { strict: true } : {};
    this.source = source;
    this.tokens = tokenize(source);
  }

  whole(): Tree {
    const tree = this.choice();
    if (this.at < this.tokens.length) throw this.expected('an operator');
    const stray = strayVariableIn(tree);
    if (!stray) return tree;
    throw new Stop(stray.range as Range, {
      message: `"${stray.name}" is known only inside the list whose "for" names it.`,
    });
  }

  private choice(): Tree {
    const from = this.at;
    const chosen = this.joined('or');
    if (!this.take('if')) return chosen;
    const test = this.nested(() => this.joined('or'));
    this.need('else', '"else"');
    return { type: 'choice', test, chosen, otherwise: this.inner(), ...this.since(from) };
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
    let left = this.sum();
    for (let operator = this.operator(); operator; operator = this.operator()) {
      if (links.length > 0) this.extendChain(left, leftAt);
      const rightAt = this.at;
      const right = this.sum();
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

  private sum(): Tree {
    return this.arithmetic(['+', '-'], () => this.arithmetic(['*', '/', '%'], () => this.negative()));
  }

  private arithmetic(allowed: Arithmetic[], term: () => Tree): Tree {
    const from = this.at;
    const next = (): Arithmetic | undefined => allowed.find((operator) => this.take(operator));
    const terms = [term()];
    const operators: Arithmetic[] = [];
    for (let operator = next(); operator; operator = next()) {
      operators.push(operator);
      terms.push(term());
    }
    return operators.length === 0 ? (terms[0] as Tree) : { type: 'arithmetic', terms, operators, ...this.since(from) };
  }

  private negative(): Tree {
    const from = this.at;
    if (!this.take('-')) return this.lookup();
    const operand = this.tokens[this.at]?.kind === 'number' ? this.lookup() : this.nested(() => this.negative());
    return operand.type === 'literal' && typeof operand.value === 'number'
      ? { type: 'literal', value: -operand.value || 0, ...this.since(from) }
      : { type: 'negative', operand, ...this.since(from) };
  }

  private lookup(): Tree {
    const from = this.at;
    const holder = this.value();
    const keys: Tree[] = [];
    for (let token = this.touching(); token?.kind === 'member' || token?.source === '['; token = this.touching()) {
      this.at++;
      if (token.kind === 'member')
        keys.push(
          ...token.keys.map((value): Tree => ({ type: 'literal', value, dotted: true, ...this.since(this.at - 1) })),
        );
      else {
        keys.push(this.inner());
        this.need(']');
      }
    }
    return keys.length === 0 ? holder : { type: 'lookup', holder, keys, ...this.since(from) };
  }

  private value(): Tree {
    const from = this.at;
    if (this.take('(')) {
      const inner = this.inner();
      this.need(')');
      return inner;
    }
    if (this.take('[')) return this.list(from);
    if (this.take('{')) return this.object(from);
    const token = this.tokens[from];
    if (token?.kind === 'function') return this.call(token);
    if (!token || !('value' in token || 'path' in token || 'name' in token)) throw this.expected('a value');
    this.at++;
    if ('path' in token) return { type: 'path', path: token.path, ...this.since(from) };
    if ('name' in token) return { type: 'variable', name: token.name, keys: token.keys, ...this.since(from) };
    return { type: 'literal', value: token.value, ...this.since(from) };
  }

  private list(from: number): Tree {
    if (this.take(']')) return { type: 'literal', value: [], ...this.since(from) };
    const first = this.inner();
    if (this.take('for')) return this.comprehension(first, from);
    this.separator(']');
    const items = [first, ...this.sequence(']', () => this.inner())];
    const value = literalsOf(items);
    return {
      ...(value ? { type: 'literal', value } : { type: 'list', items, ...this.strictness }),
      ...this.since(from),
    };
  }

  private comprehension(item: Tree, from: number): Tree {
    const token = this.tokens[this.at];
    if (token?.kind !== 'variable' || token.keys.length > 0) throw this.expected('a new name for each item');
    this.at++;
    this.need('in', '"in"');
    const list = this.nested(() => this.joined('or'));
    const filter = this.take('if') ? this.nested(() => this.joined('or')) : undefined;
    this.need(']');
    return { type: 'comprehension', item, name: token.name, list, filter, ...this.strictness, ...this.since(from) };
  }

  private object(from: number): Tree {
    const names: string[] = [];
    const members = this.sequence('}', () => {
      const token = this.tokens[this.at];
      if (token?.kind !== 'text') throw this.expected('a key and a colon', { isTypo: false });
      if (names.includes(token.value as string))
        throw new Stop(token, { message: `The key ${token.source} is given twice.` });
      names.push(token.value as string);
      this.at++;
      this.need(':', '":"');
      return this.inner();
    });
    const entries = literalsOf(members)?.map((value, at) => [names[at], value]);
    const origin = this.since(from);
    return entries
      ? { type: 'literal', value: Object.fromEntries(entries), ...origin }
      : { type: 'object', names, members, ...origin };
  }

  private call(token: Token): Tree {
    const from = this.at;
    const name = token.source;
    const message = this.checks?.nameFault(name);
    if (message) throw new Stop(token, this.checks?.typoAt(this.tokens, from, this.source) ?? { message });
    this.at += 2;
    const args = this.sequence(')', () => this.inner());
    const { range } = this.since(from);
    const fault = this.checks?.argumentFault(name, args);
    if (fault) throw new Stop(fault.range ?? range, fault);
    const [right, left] = args;
    if (name === 'contains' && left && right) return { type: 'compare', op: 'in', left, right, contains: true, range };
    return { type: 'call', name: name as FunctionName, args, range };
  }

  private sequence(closing: string, member: () => Tree): Tree[] {
    const members: Tree[] = [];
    while (!this.take(closing)) {
      members.push(member());
      this.separator(closing);
    }
    return members;
  }

  private separator(closing: string): void {
    if (!this.take(',') && this.tokens[this.at]?.source !== closing)
      throw this.expected(`"," or a closing "${closing}"`);
  }

  private inner(): Tree {
    return this.nested(() => this.choice());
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

  private need(source: string, what = `a closing "${source}"`): void {
    if (!this.take(source)) throw this.expected(what);
  }

  /** The next token, if no space comes before it. */
  private touching(): Token | undefined {
    const token = this.tokens[this.at];
    return token?.start === this.tokens[this.at - 1]?.end ? token : undefined;
  }

  private since(from: number): { range: Range } {
    return { range: { start: this.tokens[from]?.start ?? 0, end: this.tokens[this.at - 1]?.end ?? 0 } };
  }

  private expected(what: string, { isTypo = true } = {}): Stop {
    const token = this.tokens[this.at];
    const before = this.tokens[this.at - 1];
    if (!token)
      return new Stop(this.since(this.at - 1).range, { message: `Expected ${what} after "${before?.source}".` });
    const typo = isTypo ? this.checks?.typoAt(this.tokens, this.at, this.source) : undefined;
    return new Stop(token, typo ?? { message: `Expected ${what}, but found "${token.source}".` });
  }
}

/** Their values, if all are literals. */
function literalsOf(trees: Tree[]): Json[] | undefined {
  const values = trees.flatMap((tree) => (tree.type === 'literal' ? [tree.value] : []));
  return values.length === trees.length ? values : undefined;
}
