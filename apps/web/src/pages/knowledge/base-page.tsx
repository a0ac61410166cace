import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { filesQuery, knowledgeBasesQuery } from '../../api/knowledge.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { FileTable } from './file-table.tsx';
import { IndexProgress } from './index-progress.tsx';
import { PublicFiles } from './public-files.tsx';
import { SearchMethod } from './search-method.tsx';
import { TrySearch } from './try-search.tsx';
import { UploadArea } from './upload-area.tsx';

export function BasePage(): ReactNode {
  const { slug } = useParams({ from: '/_app/knowledge/$slug' });
  const base = useQuery(knowledgeBasesQuery).data?.find((each) => each.slug === slug);
  const query = useQuery(filesQuery(slug));
  return (
    <Page
      title={base?.name ?? slug}
      description="An agent or a Search knowledge step that has this base is handed the passages that match best."
      actions={
        <Link to="/knowledge" className={buttonClass()}>
          All knowledge bases
        </Link>
      }
    >
      <SearchMethod />
      <Loaded query={query}>
        {(files) => (
          <div className="grid items-start gap-8 lg:grid-cols-[3fr_2fr]">
            <Section title="Files">
              <UploadArea slug={slug} />
              <IndexProgress slug={slug} />
              {files.length > 0 && <FileTable slug={slug} files={files} />}
              {files.length > 0 && <PublicFiles slug={slug} files={files} />}
            </Section>
            <TrySearch slug={slug} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
