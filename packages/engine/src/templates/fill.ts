import { Failure, type Json, type JsonObject, type Placeholder, type Scope, textOf } from '@signalbox/conditions';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { FormulaError, sizeOf, ValueBudget } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';

/** Mostly a step's execution, but an item's result is filled in from what the whole item wrote. */
export type FillScope = Scope & Pick<Execution, 'note'> & { frame: { compiled: Pick<CompiledFlow, 'template'> } };

/** Fills in a step's templates, and keeps what they didn't find. Throws a `ValueLimitError` once it has made too much, or at a formula's error. */
export class Filler {
  /** Those that aren't marked optional. */
  readonly missing: Placeholder[] = [];
  private readonly execution: FillScope;
  private readonly budget: ValueBudget;

  constructor(execution: FillScope, budget = new ValueBudget()) {
    this.budget = budget;
    this.execution = execution;
  }

  /** A lone placeholder keeps its value's type. */
  value(text: string): Json {
    const template = this.execution.frame.compiled.template(text);
    const { value, missing, error } = template.fill(this.execution, (part) => this.budget.spend(sizeOf(part)));
    if (error) throw new FormulaError(error);
    for (const placeholder of missing) if (!placeholder.optional) this.missing.push(placeholder);
    return value === undefined ? '' : value;
  }

  /** The template's own text stays as written. Each value goes through `insert`, with the template's text before it. */
  escaped(text: string, insert: (value: Json, before: string) => string): string {
    let written = '';
    let filled = '';
    for (const part of this.execution.frame.compiled.template(text).parts) {
      const value = typeof part === 'string' ? '' : this.value(part.source);
      const piece = typeof part === 'string' ? part : insert(value, written);
      this.budget.spend(Math.max(0, sizeOf(piece) - sizeOf(value)));
      filled += piece;
      written += typeof part === 'string' ? part : PLACEHOLDER_MARK;
    }
    return filled;
  }

  /** The template's own text, with `mark` for each placeholder. */
  outline(text: string, mark: string): string {
    const { parts } = this.execution.frame.compiled.template(text);
    return parts.map((part) => (typeof part === 'string' ? part : mark)).join('');
  }

  isLonePlaceholder(text: string): boolean {
    const { parts, placeholders } = this.execution.frame.compiled.template(text);
    return parts.length === 1 && placeholders.length === 1;
  }

  /** At any depth. */
  data(data: Json): Json {
    if (typeof data === 'string') return this.value(data);
    if (typeof data !== 'object' || data === null) return data;
    return Array.isArray(data) ? data.map((item) => this.data(item)) : this.object(data);
  }

  object(data: JsonObject): JsonObject {
    return Object.fromEntries(Object.entries(data).map(([key, member]) => [key, this.data(member)]));
  }

  missingNames(): string {
    return [...new Set(this.missing.map((placeholder) => placeholder.source))].join(', ');
  }

  noteMissing(): void {
    if (this.missing.length > 0) this.execution.note(`No value for ${this.missingNames()}, so empty text was used.`);
  }
}

const PLACEHOLDER_MARK = '_';

export function fillText(execution: Execution, text: string | undefined): string {
  const filler = new Filler(execution);
  const filled = textOf(filler.value(text ?? ''));
  filler.noteMissing();
  return filled;
}

/** For a step that is not failed by what is thrown: a formula's error is given as a failure. */
export function fillTextOrFail(execution: Execution, text: string | undefined): string | Failure {
  try {
    return fillText(execution, text);
  } catch (thrown) {
    if (thrown instanceof FormulaError) return new Failure(thrown.message);
    throw thrown;
  }
}
