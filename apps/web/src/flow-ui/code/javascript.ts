import '../conditions/monaco/features.ts';
import 'monaco-editor/languages/definitions/javascript/register';
import { editor, languages, MarkerSeverity } from 'monaco-editor/editor';
import { LazyWorker } from '../../ui/lazy-worker.ts';
import { toMonaco } from '../conditions/monaco/ranges.ts';
import type { LanguageService, Source } from './language-service.ts';

// Monaco's own TypeScript support would load all of its features, and can't give `main` a type.

export const LANGUAGE = 'javascript';

/** Monaco has one set of providers for a language, so each model leads to the type of its step's inputs. */
export const inputsTypeOf = new WeakMap<editor.ITextModel, string>();

const worker = new LazyWorker<LanguageService>(
  () => new Worker(new URL('./language.worker.ts', import.meta.url), { type: 'module' }),
);

const { CompletionItemKind } = languages;
const ICONS = new Map([
  ['property', CompletionItemKind.Field],
  ['method', CompletionItemKind.Method],
  ['function', CompletionItemKind.Function],
  ['keyword', CompletionItemKind.Keyword],
]);

function sourceOf(model: editor.ITextModel): Source {
  return { code: model.getValue(), inputsType: inputsTypeOf.get(model) ?? 'any' };
}

/** Code can be written without this help, so a worker that can't be fetched is no error. */
const without = (): undefined => undefined;

languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: ['.'],
  async provideCompletionItems(model, position) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const range = { startLineNumber: position.lineNumber, endLineNumber: position.lineNumber, startColumn, endColumn };
    const [source, offset] = [sourceOf(model), model.getOffsetAt(position)];
    const entries = (await worker.call((service) => service.completions(source, offset)).catch(without)) ?? [];
    const suggestions = entries.map(({ name, kind, sortText }) => ({
      label: name,
      insertText: name,
      kind: ICONS.get(kind) ?? CompletionItemKind.Variable,
      sortText: sortText + name,
      range,
    }));
    return { suggestions };
  },
});

languages.registerHoverProvider(LANGUAGE, {
  async provideHover(model, position) {
    const [source, offset] = [sourceOf(model), model.getOffsetAt(position)];
    const hover = await worker.call((service) => service.hover(source, offset)).catch(without);
    if (!hover || model.isDisposed()) return undefined;
    // A description is the designer's text, and in a block of code it stays text.
    const block = (text: string): { value: string } => ({ value: text.replace(/^/gm, '    ') });
    return { range: toMonaco(model, hover), contents: [hover.text, hover.about].filter(Boolean).map(block) };
  },
});

export async function showRemarks(model: editor.ITextModel): Promise<void> {
  const version = model.getVersionId();
  const source = sourceOf(model);
  const remarks = await worker.call((service) => service.remarks(source)).catch(without);
  if (!remarks || model.isDisposed() || model.getVersionId() !== version) return;
  const markers = remarks.map((remark) => ({
    ...toMonaco(model, remark),
    message: remark.text,
    severity: remark.isError ? MarkerSeverity.Error : MarkerSeverity.Warning,
  }));
  editor.setModelMarkers(model, LANGUAGE, markers);
}
