import { parseJson } from '@signalbox/conditions';
import { type FileValue, isFileValue } from '@signalbox/graph';
import { Upload, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { uploadFile } from '../../../api/files.ts';
import { FileLink } from '../../../flow-ui/values/file-link.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { cn } from '../../../ui/cn.ts';
import { useFieldControl } from '../../../ui/field.tsx';
import { useSteadyCallback } from '../../../ui/use-steady-callback.ts';
import { UPLOADING } from './field-texts.ts';

interface FileControlProps {
  /** It takes a list of files. */
  multiple: boolean;
  /** The value, as JSON. */
  text: string;
  onChange: (text: string) => void;
}

/** Takes files that are chosen or dropped, and uploads them at once. */
export function FileControl({ multiple, text, onChange }: FileControlProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [before, setBefore] = useState<FileValue[]>([]);
  // Other fields may be typed in while a file is on its way.
  const change = useSteadyCallback(onChange);
  const isBusy = text === UPLOADING;
  const files = isBusy ? before : [parseJson(text) as unknown].flat().filter(isFileValue);
  const keep = (kept: FileValue[]): void =>
    change(kept.length === 0 ? '' : JSON.stringify(multiple ? kept : kept.at(-1)));

  const add = async (chosen: File[]): Promise<void> => {
    if (isBusy || chosen.length === 0) return;
    if (!multiple && chosen.length > 1) return setRefusals(['This takes one file.']);
    setBefore(files);
    setRefusals([]);
    change(UPLOADING);
    const all = [...files];
    for (const file of chosen) {
      await uploadFile(file).then(
        (uploaded) => all.push(uploaded),
        ({ message }: Error) => setRefusals((others) => [...others, message]),
      );
    }
    keep(all);
  };

  const offer = multiple ? 'Add files' : files.length > 0 ? 'Replace' : 'Choose a file';
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the button.
    <div
      className={cn(
        'flex flex-col gap-1 rounded-md border border-line-strong border-dashed p-1.5',
        isOver && 'border-accent bg-accent-soft',
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        setOver(false);
        void add([...event.dataTransfer.files]);
      }}
    >
      {files.map((file, index) => (
        <div key={index} className="flex items-center justify-between gap-1 pl-1">
          <FileLink file={file} />
          <IconButton
            icon={X}
            label={`Remove ${file.name}`}
            className="h-6"
            disabled={isBusy}
            onClick={() => keep(files.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="flex items-center gap-2">
        <Button {...useFieldControl()} size="sm" icon={Upload} busy={isBusy} onClick={() => picker.current?.click()}>
          {isBusy ? 'Uploading' : offer}
        </Button>
        <span className="truncate text-faint text-xs">or drop {multiple ? 'them' : 'one'} here</span>
      </div>
      {refusals.length > 0 && (
        <p role="alert" className="wrap-anywhere px-1 text-failed text-xs">
          {refusals.join(' ')}
        </p>
      )}
      <input
        ref={picker}
        hidden
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
