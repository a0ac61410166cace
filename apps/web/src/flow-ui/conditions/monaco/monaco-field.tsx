import { editor } from 'monaco-editor/editor';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useSession } from '../../../session/context.ts';
import { changeBetween, positionAfter } from '../../../ui/text-change.ts';
import { useTheme } from '../../../ui/theme.ts';
import { markReplaced } from '../../../ui/use-steady-caret.ts';
import type { ExpressionFieldProps } from '../assistance/field-props.ts';
import { knowledgeOf, LANGUAGE } from './language.ts';
import { highlightsOf, showSquiggles } from './marks.ts';
import { FIELD_OPTIONS } from './monaco.ts';
import { fromMonaco, toMonaco } from './ranges.ts';

const HEIGHT = { least: 52, most: 212 };

interface Mounted {
  field: editor.IStandaloneCodeEditor;
  model: editor.ITextModel;
}

export function MonacoField(props: ExpressionFieldProps): ReactNode {
  const session = useSession();
  const { value, selection, readables, problems, scope, readOnly } = props;
  const host = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState<Mounted>();
  const catchingUp = useRef(false);
  const theme = useTheme();

  const onEdit = useEffectEvent((text: string) => catchingUp.current || props.onChange(text));
  const onSelect = useEffectEvent(props.onSelect);
  const create = useEffectEvent((element: HTMLElement) => mount(element, value));

  useLayoutEffect(() => {
    if (!host.current) return;
    const { field, model } = create(host.current);
    model.onDidChangeContent(() => onEdit(model.getValue()));
    field.onDidChangeCursorSelection((event) => onSelect(fromMonaco(model, event.selection)));
    setMounted({ field, model });
    return () => {
      field.dispose();
      model.dispose();
    };
  }, []);

  // A chip, a fix or Undo changed the document. It is made as an edit, so that it can be undone in the field too.
  useLayoutEffect(() => {
    if (!mounted || mounted.model.getValue() === value) return;
    const { model, field } = mounted;
    catchingUp.current = true;
    if (session.state.origin === 'remote') showOthersEdit(mounted, value);
    else {
      model.pushStackElement();
      model.pushEditOperations(field.getSelections(), [{ range: model.getFullModelRange(), text: value }], () => null);
      model.pushStackElement();
      field.setPosition(model.getFullModelRange().getEndPosition());
    }
    catchingUp.current = false;
  }, [session, mounted, value]);

  useLayoutEffect(() => {
    if (!mounted || !selection) return;
    mounted.field.setSelection(toMonaco(mounted.model, selection));
    mounted.field.focus();
  }, [mounted, selection]);

  useLayoutEffect(() => {
    if (mounted) knowledgeOf.set(mounted.model, { session, readables, problems, scope });
  }, [session, mounted, readables, problems, scope]);

  useEffect(() => mounted && showSquiggles(mounted.model, problems), [mounted, problems]);

  useLayoutEffect(() => {
    mounted?.field.updateOptions({ readOnly, theme: theme === 'dark' ? 'vs-dark' : 'vs' });
  }, [mounted, readOnly, theme]);

  return (
    <div className="expression-field control outline-accent focus-within:outline-2">
      <div ref={host} />
    </div>
  );
}

/** The caret stays among the same characters. Setting the value empties the field's own Undo, which would take it back. */
function showOthersEdit({ field, model }: Mounted, value: string): void {
  const change = changeBetween(model.getValue(), value);
  const { start, end } = fromMonaco(model, field.getSelection() ?? model.getFullModelRange());
  model.setValue(value);
  markReplaced(field.getContainerDomNode());
  field.setSelection(toMonaco(model, { start: positionAfter(change, start), end: positionAfter(change, end) }));
}

function mount(host: HTMLElement, value: string): Mounted {
  const model = editor.createModel(value, LANGUAGE);
  const field = editor.create(host, { ...FIELD_OPTIONS, model });
  const highlights = field.createDecorationsCollection(highlightsOf(model));
  const fitHeight = (): void => {
    host.style.height = `${Math.min(Math.max(field.getContentHeight(), HEIGHT.least), HEIGHT.most)}px`;
    field.layout();
  };
  field.onDidChangeModelContent(() => highlights.set(highlightsOf(model)));
  field.onDidContentSizeChange(fitHeight);
  fitHeight();
  field.setPosition(model.getFullModelRange().getEndPosition());
  return { field, model };
}
