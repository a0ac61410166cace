import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { sizeInWords } from '@signalbox/graph';
import { Paperclip, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '../../ui/button.tsx';

/** Why a file can't be sent, if it can't. */
export function faultOf({ size }: File): string | undefined {
  const { attachmentBytes: limit } = SERVER_LIMITS;
  if (size === 0) return 'This file is empty.';
  return size > limit ? `This file is over the limit of ${sizeInWords(limit)}.` : undefined;
}

export function AttachButton({ onChoose }: { onChoose: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="ghost" icon={Paperclip} aria-label="Attach a file" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}

export function ChosenFile({ file, onRemove }: { file: File; onRemove: () => void }): ReactNode {
  const fault = faultOf(file);
  return (
    <div className="flex w-full items-center gap-2 rounded-md bg-sunken pl-3 text-sm">
      <div className="min-w-0 flex-1">
        <p className="truncate">{file.name}</p>
        {fault && (
          <p role="alert" className="text-failed text-xs">
            {fault}
          </p>
        )}
      </div>
      <Button variant="ghost" icon={X} aria-label={`Remove ${file.name}`} onClick={onRemove} />
    </div>
  );
}
