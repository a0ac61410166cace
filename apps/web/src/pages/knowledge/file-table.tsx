import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { reloadKnowledge } from '../../api/knowledge.ts';
import { Callout } from '../../ui/callout.tsx';
import { CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Table } from '../../ui/table.tsx';
import { pageRanges } from './page-ranges.ts';
import { PublicBox } from './public-files.tsx';

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function FileTable({ slug, files }: { slug: string; files: KnowledgeFile[] }): ReactNode {
  return (
    <Table
      label="Files"
      rows={files}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', className: 'wrap-anywhere', cell: (file) => <FileName {...file} /> },
        { header: 'Size', className: 'whitespace-nowrap text-muted tabular-nums', cell: ({ bytes }) => sizeOf(bytes) },
        { header: 'Passages', className: 'text-muted tabular-nums', cell: ({ passages }) => passages },
        { header: 'Added', className: 'text-muted', cell: ({ addedAt }) => <RelativeTime time={addedAt} /> },
        { header: 'Public', className: 'text-muted', cell: (file) => <PublicBox slug={slug} file={file} /> },
        {
          header: 'Actions',
          hideHeader: true,
          className: 'w-0',
          cell: ({ id, name, url }) => (
            <div className="flex justify-end">
              {url && <ReadAgainButton slug={slug} name={name} url={url} />}
              <RemoveButton
                name={name}
                consequence="Agents will no longer find its passages."
                remove={() => api.delete('/knowledge/:slug/files/:id', { params: { slug, id } }).then(reloadKnowledge)}
              />
            </div>
          ),
        },
      ]}
    />
  );
}

function FileName({ name, url, pagesWithoutText, refusal }: KnowledgeFile): ReactNode {
  return (
    <div className="flex flex-col items-start gap-0.5 py-1">
      <span className="font-medium">{name}</span>
      {url && (
        <a href={url} target="_blank" rel="noreferrer" className="text-faint text-xs underline underline-offset-2">
          {url}
        </a>
      )}
      {pagesWithoutText.length > 0 && (
        <Callout tone="undecided" className="text-xs">
          No text on {pagesWithoutText.length > 1 ? 'pages' : 'page'} {pageRanges(pagesWithoutText)}. A scan needs OCR
          before it can be found.
        </Callout>
      )}
      {refusal && (
        <Callout tone="undecided" className="text-xs">
          Some of it is found only by its words. {refusal}
        </Callout>
      )}
    </div>
  );
}

function ReadAgainButton({ slug, name, url }: { slug: string; name: string; url: string }): ReactNode {
  const reading = useMutation({
    mutationFn: () => api.post('/knowledge/:slug/pages', { params: { slug }, body: { url } }).then(reloadKnowledge),
  });
  return (
    <CommandIconButton
      icon={RefreshCw}
      label={`Read ${name} again`}
      busy={reading.isPending}
      onClick={() => reading.mutate()}
    />
  );
}
