import { tokenize } from '@signalbox/conditions';
import type { Problem } from '@signalbox/lint';
import { editor, MarkerSeverity } from 'monaco-editor/editor';
import { LANGUAGE } from './language.ts';
import { toMonaco } from './ranges.ts';

const SEVERITIES = { error: MarkerSeverity.Error, warning: MarkerSeverity.Warning, hint: MarkerSeverity.Info };

/** Colours come from the parser's own tokens, so what looks like a path is read as one. */
export function highlightsOf(model: editor.ITextModel): editor.IModelDeltaDecoration[] {
  return tokenize(model.getValue()).map((token) => ({
    range: toMonaco(model, token),
    options: { inlineClassName: `token-${token.kind}` },
  }));
}

export function showSquiggles(model: editor.ITextModel, problems: Problem[]): void {
  const whole = { start: 0, end: model.getValueLength() };
  const markers = problems.map(({ range = whole, severity, message }) => ({
    ...toMonaco(model, range),
    severity: SEVERITIES[severity],
    message,
  }));
  editor.setModelMarkers(model, LANGUAGE, whole.end > 0 ? markers : []);
}
