import type { Range, Scope } from '@signalbox/conditions';
import type { Problem } from '@signalbox/lint';
import type { Readable } from '../values/readables.ts';

export interface ExpressionFieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Each new range takes the focus and is selected. */
  selection?: Range;
  onSelect: (selection: Range) => void;
  readables: Readable[];
  problems: Problem[];
  /** The values shown on hover. */
  scope?: Scope;
  readOnly: boolean;
}

export const FIELD_LABEL = 'Expression';
export const FIELD_HINT = 'Type a check, or click a value below';
