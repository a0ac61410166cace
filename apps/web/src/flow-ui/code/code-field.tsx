import { lazy, type ReactNode, Suspense } from 'react';
import { Textarea } from '../../ui/input.tsx';
import { CODE_LABEL, type CodeFieldProps } from './code-field-props.ts';

/** Stands in where Monaco can't be fetched. */
function PlainCode({ value, onChange, readOnly }: CodeFieldProps): ReactNode {
  return (
    <Textarea
      aria-label={CODE_LABEL}
      spellCheck={false}
      readOnly={readOnly}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      className="min-h-33 font-mono text-xs"
    />
  );
}

const Editor = lazy(() =>
  import('./monaco-code.tsx').then(
    ({ MonacoCode }) => ({ default: MonacoCode }),
    () => ({ default: PlainCode }),
  ),
);

export function CodeField(props: CodeFieldProps): ReactNode {
  const fallback = (
    <pre
      aria-busy
      className="control wrap-anywhere max-h-113 min-h-33.5 overflow-hidden whitespace-pre-wrap py-1.5 font-mono text-muted text-xs/5"
    >
      {props.value}
    </pre>
  );
  return (
    <Suspense fallback={fallback}>
      <Editor {...props} />
    </Suspense>
  );
}
