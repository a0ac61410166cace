import '../conditions/monaco/features.ts';
import { editor, Range } from 'monaco-editor/editor';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { changeBetween, positionAfter } from '../../ui/text-change.ts';
import { useTheme } from '../../ui/theme.ts';
import { markReplaced } from '../../ui/use-steady-caret.ts';
import { FIELD_OPTIONS } from '../conditions/monaco/monaco.ts';
import { fromMonaco, toMonaco } from '../conditions/monaco/ranges.ts';
import { CODE_LABEL, type CodeFieldProps } from './code-field-props.ts';
import { inputsTypeOf, LANGUAGE, showRemarks } from './javascript.ts';

const HEIGHT = { least: 132, most: 452 };
const PAUSE_MS = 300;

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ...FIELD_OPTIONS,
  ariaLabel: `${CODE_LABEL}. To leave it, press Escape and then Tab.`,
  placeholder: undefined,
  lineNumbers: 'on',
  lineNumbersMinChars: 2,
  lineDecorationsWidth: 8,
  wrappingIndent: 'indent',
  tabFocusMode: false,
  autoSurround: 'languageDefined',
  acceptSuggestionOnEnter: 'smart',
  suggest: { showWords: false },
};

interface Mounted {
  field: editor.IStandaloneCodeEditor;
  model: editor.ITextModel;
}

export function MonacoCode({ value, onChange, inputsType, failedLine, readOnly }: CodeFieldProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState<Mounted>();
  const catchingUp = useRef(false);
  const theme = useTheme();
  const onEdit = useEffectEvent((text: string) => catchingUp.current || onChange(text));
  const create = useEffectEvent((element: HTMLElement) => mount(element, value));

  useLayoutEffect(() => {
    if (!host.current) return;
    const { field, model } = create(host.current);
    model.onDidChangeContent(() => onEdit(model.getValue()));
    setMounted({ field, model });
    return () => {
      field.dispose();
      model.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    if (!mounted) return;
    catchingUp.current = true;
    catchUp(mounted, value.replace(/\r\n?/g, '\n'));
    catchingUp.current = false;
  }, [mounted, value]);

  useEffect(() => {
    if (!mounted) return;
    inputsTypeOf.set(mounted.model, inputsType);
    const pause = setTimeout(() => showRemarks(mounted.model), value ? PAUSE_MS : 0);
    return () => clearTimeout(pause);
  }, [mounted, value, inputsType]);

  useEffect(() => {
    if (!mounted || failedLine === undefined) return;
    const options = { isWholeLine: true, className: 'failed-line' };
    const marks = mounted.field.createDecorationsCollection([
      { range: new Range(failedLine, 1, failedLine, 1), options },
    ]);
    mounted.field.revealLine(failedLine);
    return () => marks.clear();
  }, [mounted, failedLine]);

  useLayoutEffect(() => {
    mounted?.field.updateOptions({ readOnly, theme: theme === 'dark' ? 'vs-dark' : 'vs' });
  }, [mounted, readOnly, theme]);

  return (
    <div className="expression-field control px-0 outline-accent focus-within:outline-2">
      <div ref={host} />
    </div>
  );
}

function mount(host: HTMLElement, value: string): Mounted {
  const model = editor.createModel(value, LANGUAGE);
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({ tabSize: 2, indentSize: 2 });
  const field = editor.create(host, { ...OPTIONS, model });
  const fitHeight = (): void => {
    host.style.height = `${Math.min(Math.max(field.getContentHeight(), HEIGHT.least), HEIGHT.most)}px`;
    field.layout();
  };
  field.onDidContentSizeChange(fitHeight);
  fitHeight();
  // Tab indents, so the keyboard needs another way out: after Escape it moves the focus. A second Escape is the page's.
  let isLeaving = false;
  const setLeaving = (tabFocusMode: boolean): void => {
    isLeaving = tabFocusMode;
    field.updateOptions({ tabFocusMode });
  };
  host.onkeydown = (event) => {
    if (event.key === 'Escape' && !isLeaving) event.stopPropagation();
    if (event.key !== 'Tab' && event.key !== 'Shift') setLeaving(event.key === 'Escape');
  };
  field.onDidBlurEditorText(() => setLeaving(false));
  return { field, model };
}

/** Undo, or someone else, changed the code. Only what differs is replaced, so that the cursor keeps its place. */
function catchUp({ field, model }: Mounted, text: string): void {
  const old = model.getValue();
  if (old === text) return;
  const change = changeBetween(old, text);
  const { start, end } = fromMonaco(model, field.getSelection() ?? model.getFullModelRange());
  model.pushEditOperations(null, [{ range: toMonaco(model, change), text: change.text }], () => null);
  field.setSelection(toMonaco(model, { start: positionAfter(change, start), end: positionAfter(change, end) }));
  markReplaced(field.getContainerDomNode());
}
