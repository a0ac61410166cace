import { type ComponentProps, type ReactNode, useState } from 'react';
import { cn } from '../../../ui/cn.ts';
import { Input } from '../../../ui/input.tsx';
import { STM_EXPLAINED } from '../../values/stm-words.ts';
import type { Insertion } from '../assistance/insertion.ts';
import { markerCheck } from '../assistance/vocabulary.ts';
import { type Readable, typeName } from '../values/readables.ts';

const MOST_SHOWN = 40;

interface ChipsProps {
  readables: Readable[];
  onInsert: (insertion: Insertion) => void;
}

export function Chips({ readables, onInsert }: ChipsProps): ReactNode {
  const written = readables.filter(({ path }) => path.root === 'stm');
  const inputs = readables.filter(({ path }) => path.root === 'input' && path.keys.length > 0);
  const ofRequest = readables.filter(({ path }) => path.root === 'request');
  const variables = readables.filter(({ path }) => path.root === 'env');
  return (
    <>
      <ChipGroup title="Written upstream" readables={written} onInsert={onInsert} />
      {written.length > 0 && <p className="text-faint text-xs">{STM_EXPLAINED}</p>}
      {inputs.length > 0 && <ChipGroup title="Input" readables={inputs} onInsert={onInsert} />}
      {ofRequest.length > 0 && (
        <ChipGroup title="Request" readables={ofRequest.filter(isWorthAChip)} onInsert={onInsert} />
      )}
      {variables.length > 0 && <ChipGroup title="Variables" readables={variables} onInsert={onInsert} />}
    </>
  );
}

/** A call brings a dozen headers that say nothing. Completion offers them. */
const isWorthAChip = ({ path: { keys } }: Readable): boolean => keys[0] !== 'headers' || keys.length === 1;

function ChipGroup({ title, readables, onInsert }: ChipsProps & { title: string }): ReactNode {
  const [filter, setFilter] = useState('');
  const found = readables.filter(({ text, source }) =>
    `${text} ${source}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1">
      <legend className="mb-1.5 font-medium text-muted text-xs">{title}</legend>
      {readables.length === 0 && (
        <p className="text-faint text-xs">No step before this point writes to the scratchpad.</p>
      )}
      {readables.length > MOST_SHOWN && (
        <Input
          type="search"
          aria-label={`Find a value: ${title}`}
          placeholder={`Find among ${readables.length} values; the nearest are shown`}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      {found.slice(0, MOST_SHOWN).map((readable) => (
        <ValueChips key={readable.text} readable={readable} onInsert={onInsert} />
      ))}
    </fieldset>
  );
}

function ValueChips({ readable, onInsert }: { readable: Readable } & Pick<ChipsProps, 'onInsert'>): ReactNode {
  const { text, writer, source, description, markers = [] } = readable;
  const chip = (
    <Chip title={description} onClick={() => onInsert({ text })}>
      <span className="truncate font-mono text-accent">{text}</span>{' '}
      <span className="max-w-44 shrink-0 truncate text-2xs text-faint">
        {typeName(readable)}
        {writer && ` · ${source}`}
      </span>
    </Chip>
  );
  if (markers.length === 0) return chip;
  return (
    <div className="flex w-full flex-col items-start gap-1">
      {chip}
      <div className="ml-2 flex max-w-full flex-wrap gap-1 border-l pl-2">
        {markers.map((marker) => (
          <Chip
            key={marker}
            title={markerCheck(marker, readable)}
            onClick={() => onInsert({ text: markerCheck(marker, readable), whole: true })}
          >
            <span className="truncate font-mono text-passed">{marker}</span>
          </Chip>
        ))}
      </div>
    </div>
  );
}

export function Chip({ className, ...rest }: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={cn(
        'inline-flex h-6 min-w-6 max-w-full items-center justify-center gap-1.5 rounded-md border bg-surface px-1.5 text-xs enabled:hover:border-line-strong enabled:hover:bg-hover',
        className,
      )}
      {...rest}
    />
  );
}
