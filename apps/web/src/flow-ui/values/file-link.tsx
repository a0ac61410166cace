import { type FileValue, isFileRef, sizeInWords } from '@signalbox/graph';
import { Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { cn } from '../../ui/cn.ts';
import { spelt } from './value-text.ts';

/** Saves the file. One that only stands for a file has nothing to save. */
export function FileLink({ file, className }: { file: FileValue; className?: string }): ReactNode {
  const name = spelt(file.name);
  const box = cn('inline-flex min-w-0 max-w-full items-baseline gap-1.5 font-sans text-xs', className);
  const label = isFileRef(file) ? (
    // The click is not also for the row that it is in.
    <a
      download
      href={api.url('/files/:id', { params: { id: file.id } })}
      title={`Download ${name}`}
      className="link truncate"
      onClick={(event) => event.stopPropagation()}
      onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
    >
      {name}
    </a>
  ) : (
    <span className="truncate">{name}</span>
  );
  const Icon = isFileRef(file) ? Download : FileText;
  return (
    <span className={box}>
      <Icon aria-hidden size={12} className="shrink-0 self-center text-faint" />
      {label}
      <span className="shrink-0 text-faint">{isFileRef(file) ? sizeInWords(file.size) : 'a stand-in'}</span>
    </span>
  );
}
