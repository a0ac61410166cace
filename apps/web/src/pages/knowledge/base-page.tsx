import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { filesQuery, knowledgeBasesQuery, reloadKnowledge } from '../../api/knowledge.ts';
import { buttonClass } from '../../ui/button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Page } from '../../ui/page.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { TrySearch } from './try-search.tsx';
import { UploadArea } from './upload-area.tsx';

export function BasePage(): ReactNode {
  const { slug } = useParams({ from: '/_app/knowledge/$slug' });
  const base = useQuery(knowledgeBasesQuery).data?.find((each) => each.slug === slug);
  const query = useQuery(filesQuery(slug));
  return (
    <Page
      title={base?.name ?? slug}
      description="An agent that has this base searches it, and is handed the passages that match best."
      actions={
        <Link to="/knowledge" className={buttonClass()}>
          All knowledge bases
        </Link>
      }
    >
      <Loaded query={query}>
        {(files) => (
          <div className="grid items-start gap-8 lg:grid-cols-[3fr_2fr]">
            <Section title="Files">
              <UploadArea slug={slug} />
              {files.length > 0 && <FileTable slug={slug} files={files} />}
            </Section>
            <TrySearch slug={slug} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function FileTable({ slug, files }: { slug: string; files: KnowledgeFile[] }): ReactNode {
  return (
    <Table
      label="Files"
      rows={files}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', className: 'wrap-anywhere font-medium', cell: ({ name }) => name },
        { header: 'Size', className: 'whitespace-nowrap text-muted tabular-nums', cell: ({ bytes }) => sizeOf(bytes) },
        { header: 'Passages', className: 'text-muted tabular-nums', cell: ({ passages }) => passages },
        { header: 'Added', className: 'text-muted', cell: ({ addedAt }) => <RelativeTime time={addedAt} /> },
        {
          header: 'Actions',
          hideHeader: true,
          className: 'w-0',
          cell: ({ id, name }) => (
            <RemoveButton
              name={name}
              consequence="Agents will no longer find its passages."
              remove={() => api.delete('/knowledge/:slug/files/:id', { params: { slug, id } }).then(reloadKnowledge)}
            />
          ),
        },
      ]}
    />
  );
}
