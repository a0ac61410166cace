import type { Range } from '@signalbox/conditions';
import ts from 'typescript';

/** The code as it stands, and the type of its `inputs`. */
export interface Source {
  code: string;
  inputsType: string;
}

export interface Remark extends Range {
  text: string;
  isError?: boolean;
}

const CODE = '/code.js';
const GLOBALS = '/globals.d.ts';
const MAIN = /^[ \t]*(?:(?:async\s+)?function\s+main\b|(?:const|let|var)\s+main\b)/m;
/** Goes before `main` unseen, so that its parameter has a type that nobody had to write. */
const ANNOTATION = '/** @type {(inputs: Inputs) => any} */ ';

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  checkJs: true,
  strict: false,
  noEmit: true,
  target: ts.ScriptTarget.ESNext,
  types: [],
};

/** What TypeScript knows of a Code step's JavaScript. Positions are those of the code as it was typed. */
export class LanguageService {
  readonly #files: Map<string, string>;
  readonly #service: ts.LanguageService;
  #annotatedAt = Number.POSITIVE_INFINITY;

  /** `libraries` are TypeScript's `lib.*.d.ts` for the language itself, by file name. */
  constructor(libraries: Record<string, string>) {
    const files = new Map(Object.entries(libraries).map(([name, text]) => [`/${name}`, text]));
    this.#files = files;
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getScriptFileNames: () => [CODE, GLOBALS],
      getScriptVersion: (file) => (file === CODE || file === GLOBALS ? (files.get(file) ?? '') : ''),
      getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(files.get(file) ?? ''),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/lib.es2024.d.ts',
      readFile: (file) => files.get(file),
      fileExists: (file) => files.has(file),
    });
  }

  completions(source: Source, offset: number): { name: string; kind: string; sortText: string }[] {
    this.#open(source);
    const { entries = [] } = this.#service.getCompletionsAtPosition(CODE, this.#inward(offset), {}) ?? {};
    // A `warning` is any word that happens to be in the file.
    return entries.flatMap(({ name, kind, sortText }) => (kind === 'warning' ? [] : { name, kind, sortText }));
  }

  hover(source: Source, offset: number): (Remark & { about: string }) | undefined {
    this.#open(source);
    const info = this.#service.getQuickInfoAtPosition(CODE, this.#inward(offset));
    if (!info) return undefined;
    const [text = '', about = ''] = [info.displayParts, info.documentation].map(ts.displayPartsToString);
    return { ...this.#rangeOf(info.textSpan), text, about };
  }

  /** Only what doesn't parse is an error, as JavaScript runs whatever its types. */
  remarks(source: Source): Remark[] {
    this.#open(source);
    const errors = this.#service.getSyntacticDiagnostics(CODE);
    const found = errors.length > 0 ? errors : this.#service.getSemanticDiagnostics(CODE);
    return found.map(({ start = 0, length = 0, messageText }) => ({
      ...this.#rangeOf({ start, length }),
      // Its advice on a missing name is about a project's settings.
      text: ts.flattenDiagnosticMessageText(messageText, '\n').replace(/ Do you need to .*/s, ''),
      isError: errors.length > 0,
    }));
  }

  #open({ code, inputsType }: Source): void {
    const at = MAIN.exec(code)?.index;
    this.#annotatedAt = at ?? Number.POSITIVE_INFINITY;
    this.#files.set(CODE, at === undefined ? code : code.slice(0, at) + ANNOTATION + code.slice(at));
    const log = "Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void>";
    this.#files.set(GLOBALS, `type Inputs = ${inputsType};\ndeclare const console: ${log};`);
  }

  #inward(offset: number): number {
    return offset >= this.#annotatedAt ? offset + ANNOTATION.length : offset;
  }

  #rangeOf({ start, length }: ts.TextSpan): Range {
    const outward = (offset: number): number =>
      Math.max(offset - ANNOTATION.length, Math.min(offset, this.#annotatedAt));
    return { start: outward(start), end: outward(start + length) };
  }
}
