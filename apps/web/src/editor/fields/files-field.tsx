import { type Json, textOf } from '@signalbox/conditions';
import { type Place, type Step, valueAt } from '@signalbox/graph';
import { Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Readable, useReadables } from '../../flow-ui/conditions/values/readables.ts';
import { useSession } from '../../session/context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TEXT_VALUE } from './spellings.ts';
import { changeStep } from './step-edits.ts';
import { ValueField } from './value-field.tsx';

const MOST_OFFERED = 6;

interface FilePlaceProps {
  step: Step;
  place: Place;
}

const isList = ({ type, items }: Readable): boolean => type === 'list' && items?.type === 'file';

/** A button for each file that the step can read and doesn't have yet. `previous` is also there under its key. */
function FileOffers({
  step,
  place,
  lists,
  onPick,
}: FilePlaceProps & { lists: boolean; onPick: (template: string) => void }): ReactNode {
  const taken = textOf(valueAt(step, place) as Json);
  const offers = useReadables({ id: step.id, place })
    .filter((each) => each.path.root !== 'previous' && (each.isFile || (lists && isList(each))))
    .filter(({ path }) => !lists || !path.keys.includes(0))
    .filter(({ text }) => !taken.includes(`{{${text}}}`))
    .slice(0, MOST_OFFERED);
  return offers.map(({ text }) => (
    <Button key={text} size="sm" icon={Paperclip} className="max-w-full" onClick={() => onPick(`{{${text}}}`)}>
      <span className="truncate">Use {text}</span>
    </Button>
  ));
}

/** For an argument that takes one file. */
export function FileField({ step, place }: FilePlaceProps): ReactNode {
  const session = useSession();
  return (
    <>
      <ValueField step={step} place={place} placeholder="A file, such as {{input.document}}" />
      {!valueAt(step, place) && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          <FileOffers
            step={step}
            place={place}
            lists={false}
            onPick={(file) => changeStep(session, step, place, file)}
          />
        </div>
      )}
    </>
  );
}

interface FilesFieldProps extends FilePlaceProps {
  label: string;
  hint?: string;
}

/** Templates that each give a file or a list of files. One template alone may stand in place of a list of them. */
export function FilesField({ step, place, label, hint }: FilesFieldProps): ReactNode {
  const session = useSession();
  const value = valueAt(step, place) as Json | undefined;
  const templates = value === undefined ? [] : [value].flat();
  const set = (next: Json[]): void => changeStep(session, step, place, next.length > 0 ? next : undefined);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-xs">{label}</legend>
      {templates.map((_, index) => (
        <div key={index} className="flex items-start gap-1">
          <div className="min-w-0 flex-1">
            <ValueField
              keepsKey
              step={step}
              place={Array.isArray(value) ? [...place, index] : place}
              spelling={TEXT_VALUE}
              aria-label={`File ${index + 1}`}
              placeholder="A file, such as {{input.document}}"
            />
          </div>
          <IconButton icon={X} label={`Remove file ${index + 1}`} onClick={() => set(templates.toSpliced(index, 1))} />
        </div>
      ))}
      <div className="flex flex-wrap gap-1.5">
        <FileOffers lists step={step} place={place} onPick={(file) => set([...templates.filter(Boolean), file])} />
        <Button size="sm" variant="ghost" onClick={() => set([...templates, ''])}>
          Add a file
        </Button>
      </div>
      {hint && templates.length > 0 && <p className="text-faint text-xs">{hint}</p>}
    </fieldset>
  );
}

export function ModelFilesField({ step }: { step: Step }): ReactNode {
  return (
    <FilesField step={step} place={['files']} label="Files for the model" hint="It sees PDFs, images and text files." />
  );
}
