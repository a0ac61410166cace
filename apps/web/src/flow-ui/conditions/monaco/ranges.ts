import type { Range } from '@signalbox/conditions';
import { type editor, type IRange, Range as MonacoRange } from 'monaco-editor/editor';

export function toMonaco(model: editor.ITextModel, { start, end }: Range): MonacoRange {
  return MonacoRange.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function fromMonaco(model: editor.ITextModel, range: IRange): Range {
  return {
    start: model.getOffsetAt(MonacoRange.getStartPosition(range)),
    end: model.getOffsetAt(MonacoRange.getEndPosition(range)),
  };
}
