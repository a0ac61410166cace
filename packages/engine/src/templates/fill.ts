import { type Json, type JsonObject, type Placeholder, textOf } from '@signalbox/conditions';
import type { Execution } from '../machine/execution.ts';

/** Fills in a step's templates, and keeps what they didn't find. */
export class Filler {
  /** Those that aren't marked optional. */
  readonly missing: Placeholder[] = [];
  private readonly execution: Execution;

  constructor(execution: Execution) {
    this.execution = execution;
  }

  /** A lone placeholder keeps its value's type. */
  value(text: string): Json {
    const { value, missing } = this.execution.frame.compiled.template(text).fill(this.execution);
    for (const placeholder of missing) if (!placeholder.optional) this.missing.push(placeholder);
    return value === undefined ? '' : value;
  }

  /** The template's own text stays as written. Each value goes through `insert`, with the template's text before it. */
  escaped(text: string, insert: (value: Json, before: string) => string): string {
    let written = '';
    let filled = '';
    for (const part of this.execution.frame.compiled.template(text).parts) {
      filled += typeof part === 'string' ? part : insert(this.value(part.source), written);
      written += typeof part === 'string' ? part : PLACEHOLDER_MARK;
    }
    return filled;
  }

  /** The template's own text, with `mark` for each placeholder. */
  outline(text: string, mark: string): string {
    const { parts } = this.execution.frame.compiled.template(text);
    return parts.map((part) => (typeof part === 'string' ? part : mark)).join('');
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
