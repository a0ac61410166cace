import type { FlowSession } from '../../../session/session.ts';
import './features.ts';
import { editor, languages } from 'monaco-editor/editor';
import { applyFix } from '../../placement/fix.ts';
import { type Completion, completionsAt } from '../assistance/completions.ts';
import type { ExpressionFieldProps } from '../assistance/field-props.ts';
import { hoverAt } from '../assistance/hovers.ts';
import { fromMonaco, toMonaco } from './ranges.ts';

export const LANGUAGE = 'signalbox-condition';

/** Monaco has one set of providers for a language, so each field's model leads to what that field knows. */
export const knowledgeOf = new WeakMap<
  editor.ITextModel,
  Pick<ExpressionFieldProps, 'readables' | 'problems' | 'scope'> & { session: FlowSession }
>();

const { CompletionItemKind, CompletionItemInsertTextRule } = languages;
const APPLY_FIX = 'signalbox.applyFix';

const ICONS: Record<Completion['kind'], languages.CompletionItemKind> = {
  value: CompletionItemKind.Variable,
  marker: CompletionItemKind.Constant,
  option: CompletionItemKind.EnumMember,
  function: CompletionItemKind.Function,
  operator: CompletionItemKind.Operator,
};

languages.register({ id: LANGUAGE });

languages.setLanguageConfiguration(LANGUAGE, {
  wordPattern: /[\p{L}\p{M}\p{N}_$#]+/gu,
  brackets: [
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
  ],
  // Not quotes: with no tokenizer, Monaco would take a closing one for the start of another pair.
  autoClosingPairs: ['()', '[]'].map((pair) => ({ open: pair.charAt(0), close: pair.charAt(1) })),
});

languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: ['.', "'", '"', ' '],
  provideCompletionItems(model, position) {
    const readables = knowledgeOf.get(model)?.readables ?? [];
    const { range, items } = completionsAt(model.getValue(), model.getOffsetAt(position), readables);
    const replaced = toMonaco(model, range);
    const quote = /^['"]/.exec(model.getValueInRange(replaced))?.[0] ?? '';
    const suggestions = items.map(({ kind, text, detail, help }, rank) => ({
      label: { label: text, description: detail ?? help },
      kind: ICONS[kind],
      documentation: help,
      range: replaced,
      sortText: String(rank).padStart(6, '0'),
      // A text matches whichever quote was typed, and with none.
      filterText: text.replace(/^'/, quote),
      insertText: kind === 'function' ? `${text}($0)` : text,
      insertTextRules: kind === 'function' ? CompletionItemInsertTextRule.InsertAsSnippet : undefined,
    }));
    return { suggestions };
  },
});

languages.registerHoverProvider(LANGUAGE, {
  provideHover(model, position) {
    const { readables = [], scope } = knowledgeOf.get(model) ?? {};
    const hover = hoverAt(model.getValue(), model.getOffsetAt(position), readables, scope);
    return (
      hover && {
        range: toMonaco(model, hover.range),
        contents: hover.lines.map((line) => ({ value: escapeMarkdown(line) })),
      }
    );
  },
});

editor.registerCommand(APPLY_FIX, (_services, apply: () => void) => apply());

languages.registerCodeActionProvider(LANGUAGE, {
  provideCodeActions(model, asked) {
    const { start, end } = fromMonaco(model, asked);
    const known = knowledgeOf.get(model);
    if (!known) return undefined;
    const actions = known.problems
      .filter(({ range }) => !range || (range.start <= end && start <= range.end))
      .flatMap(({ fixes = [] }) => fixes.filter(({ replace }) => replace))
      .map((fix) => ({
        title: fix.label,
        kind: 'quickfix',
        command: { id: APPLY_FIX, title: fix.label, arguments: [() => applyFix(known.session, fix)] },
      }));
    return { actions, dispose: () => undefined };
  },
});

/** Hovers are Markdown, and names and values in them must stay text. */
function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
