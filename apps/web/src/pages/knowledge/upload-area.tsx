import { KNOWLEDGE_EXTENSIONS } from '@signalbox/contracts/knowledge';
import { Globe, LoaderCircle, Upload as UploadIcon } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { cn } from '../../ui/cn.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Progress } from '../../ui/progress.tsx';
import { AddPageDialog } from './add-page-dialog.tsx';
import { FILE_MEGABYTES } from './send-file.ts';
import { dismissUpload, type Upload, uploadFiles, useUploads } from './uploads.ts';

export function UploadArea({ slug }: { slug: string }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const [isAddingPage, setIsAddingPage] = useState(false);
  const uploads = useUploads((state) => state.uploads).filter((each) => each.slug === slug);
  return (
    <>
      <fieldset
        aria-label="Upload"
        className={cn(
          'flex flex-wrap items-center gap-2 rounded-lg border border-line-strong border-dashed p-4',
          isOver && 'border-accent bg-accent-soft',
        )}
        onDragOver={(event) => {
          event.preventDefault();
          setIsOver(true);
        }}
        onDragLeave={() => setIsOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsOver(false);
          uploadFiles(slug, event.dataTransfer.files);
        }}
      >
        <CommandButton variant="primary" icon={UploadIcon} onClick={() => picker.current?.click()}>
          Upload files
        </CommandButton>
        <CommandButton icon={Globe} onClick={() => setIsAddingPage(true)}>
          Add a web page
        </CommandButton>
        <p className="w-full text-muted">
          Or drop files here: PDF, DOCX, HTML, CSV, Markdown or text, up to {FILE_MEGABYTES} MB each. A file replaces
          one of the same name.
        </p>
        <input
          ref={picker}
          hidden
          multiple
          type="file"
          accept={KNOWLEDGE_EXTENSIONS.join(',')}
          onChange={({ target }) => {
            uploadFiles(slug, target.files ?? []);
            target.value = '';
          }}
        />
      </fieldset>
      {isAddingPage && <AddPageDialog slug={slug} onClose={() => setIsAddingPage(false)} />}
      {uploads.map((upload) => (
        <UploadRow key={upload.id} {...upload} />
      ))}
    </>
  );
}

function UploadRow({ id, name, sent, error }: Upload): ReactNode {
  if (error) {
    return (
      <Callout tone="failed">
        <div className="flex items-start justify-between gap-3">
          {error}
          <Button size="sm" className="-my-1" onClick={() => dismissUpload(id)}>
            Dismiss
          </Button>
        </div>
      </Callout>
    );
  }
  return (
    <div className="grid grid-cols-[1fr_8rem_5rem] items-center gap-3 px-3">
      <span className="truncate">{name}</span>
      <Progress label={`Uploading ${name}`} value={sent ?? 0} />
      <span className="flex items-center gap-1 text-faint text-xs tabular-nums">
        {sent === 1 && <LoaderCircle aria-hidden size={12} className="animate-spin" />}
        {stageOf(sent)}
      </span>
    </div>
  );
}

function stageOf(sent: number | undefined): string {
  if (sent === undefined) return 'Waiting';
  return sent < 1 ? `${Math.floor(sent * 100)}%` : 'Reading';
}
