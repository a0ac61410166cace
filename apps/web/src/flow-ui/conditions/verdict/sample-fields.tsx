import { Failure, type Path, printPath, type Read, readPath } from '@signalbox/conditions';
import { type ReactNode, useId } from 'react';
import { Combobox } from '../../../ui/combobox.tsx';
import { useTypedText } from '../../../ui/use-typed-text.ts';
import type { Readable } from '../values/readables.ts';
import { readTyped, showTyped } from '../values/typed-value.ts';
import type { Trial } from './use-trial.ts';

const MOST_SAMPLES = 12;

/** The values that are read, each of which can be typed over. */
export function SampleFields({
  reads,
  trial,
  readables,
}: {
  reads: Read[];
  trial: Trial;
  readables: Readable[];
}): ReactNode {
  const paths = new Map(reads.map(({ path }) => [printPath(path), path]));
  return [...paths]
    .slice(0, MOST_SAMPLES)
    .map(([text, path]) => (
      <SampleField key={text} path={path} trial={trial} known={readables.find((it) => it.text === text)} />
    ));
}

function SampleField({ path, trial, known }: { path: Path; trial: Trial; known?: Readable }): ReactNode {
  // It may sit inside the field whose formula it tries, and must not take that field's id.
  const id = useId();
  const met = readPath(trial.scope, path);
  const failed = met instanceof Failure;
  const draft = useTypedText(failed ? undefined : met, (value) => trial.setSample({ path, value }), {
    show: (value) => showTyped(value, known?.type),
    read: (text) => readTyped(text, known?.type),
  });
  const likely = known?.type === 'boolean' ? [true, false] : [...(known?.markers ?? []), ...(known?.options ?? [])];
  return (
    <div className="grid grid-cols-[2fr_3fr] items-center gap-2">
      <code title={printPath(path)} className="truncate text-muted text-xs">
        {printPath(path)}
      </code>
      <Combobox
        id={id}
        {...draft}
        aria-label={`Sample for ${printPath(path)}`}
        placeholder={failed ? 'its step failed' : 'missing'}
        options={likely.map((value) => ({ value: showTyped(value, known?.type) }))}
        className="h-7 text-xs"
      />
    </div>
  );
}
