import type { KnowledgeBase } from '@signalbox/contracts/knowledge';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Library, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { knowledgeBasesQuery, reloadKnowledge } from '../../api/knowledge.ts';
import { UsedByNote, usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { IndexState } from './index-progress.tsx';
import { languageName } from './language-name.ts';
import { NewBaseDialog } from './new-base-dialog.tsx';
import { SearchMethod } from './search-method.tsx';

export function KnowledgePage(): ReactNode {
  const query = useQuery(knowledgeBasesQuery);
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Knowledge"
      description="Documents that agents can search. Give a base to an agent in the flow’s Agents panel."
      actions={
        <CommandButton variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New knowledge base
        </CommandButton>
      }
    >
      <SearchMethod />
      <Loaded query={query}>{(bases) => <BaseTable bases={bases} />}</Loaded>
      {creating && <NewBaseDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function BaseTable({ bases }: { bases: KnowledgeBase[] }): ReactNode {
  if (bases.length === 0) {
    return (
      <Empty icon={Library} title="No knowledge bases yet">
        Make one for each subject, such as your refund policy, and add files or web pages to it.
      </Empty>
    );
  }
  return (
    <Table
      label="Knowledge bases"
      rows={bases}
      rowKey={({ slug }) => slug}
      columns={[
        {
          header: 'Name',
          className: 'wrap-anywhere',
          cell: ({ slug, name }) => (
            <Link to="/knowledge/$slug" params={{ slug }} className={rowLinkClass}>
              {name}
            </Link>
          ),
        },
        { header: 'Slug', className: 'font-mono text-muted text-xs', cell: ({ slug }) => slug },
        { header: 'Language', className: 'text-muted', cell: ({ language }) => languageName(language) },
        { header: 'Files', className: 'text-muted tabular-nums', cell: ({ files }) => files },
        { header: 'Index', className: 'text-muted', cell: ({ slug }) => <IndexState slug={slug} /> },
        usedByColumn<KnowledgeBase>(({ slug }) => ({ kind: 'knowledge', name: slug })),
        {
          header: 'Actions',
          hideHeader: true,
          className: 'w-0',
          cell: ({ slug, name }) => (
            <RemoveButton
              name={name}
              consequence="Its files go with it, and steps whose agent has it will fail. This can’t be undone."
              remove={() => api.delete('/knowledge/:slug', { params: { slug } }).then(reloadKnowledge)}
            >
              <UsedByNote kind="knowledge" name={slug} />
            </RemoveButton>
          ),
        },
      ]}
    />
  );
}
