import type { Version } from '@signalbox/contracts/flows';
import { isPolicy } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ArrowLeft, History } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowQuery, flowsQuery, versionQuery } from '../../api/flows.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { suiteOf } from '../../editor/tests/checker.ts';
import { namesOf } from '../../flow-ui/feed/names.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { BehaviourSection } from './behaviour-section.tsx';
import { withRemoved } from './diff-picture.ts';
import { DiffView } from './diff-view.tsx';
import { EvaluationSection } from './evaluation-section.tsx';
import { GuaranteesSection } from './guarantees-section.tsx';
import { ProblemsSection } from './problems-section.tsx';
import { type PolicyRole, PublishFooter } from './publish-footer.tsx';
import { ReplaySection } from './replay-section.tsx';
import { TestsSection } from './tests-section.tsx';

/** The one screen before a version goes live: what it changes, breaks, and would have done to real runs. */
export function PublishPage({ version }: { version?: number }): ReactNode {
  const { id, latestVersion, publishedVersion } = useFlowSummary();
  // Someone else may have published since the flow was opened, and the comparison must be with what is live.
  useQuery({ ...flowQuery(id), refetchOnMount: 'always' });
  const number = version ?? latestVersion;
  const next = useQuery({ ...versionQuery(id, number ?? 0), enabled: number !== null });
  const live = useQuery({ ...versionQuery(id, publishedVersion ?? 0), enabled: publishedVersion !== null });
  if (number === null) return <Empty icon={History} title="Save a version before you publish" />;
  return (
    <Loaded query={next}>
      {(after) =>
        publishedVersion === null ? (
          <Review key={number} next={after} />
        ) : (
          <Loaded query={live}>{(before) => <Review key={number} live={before} next={after} />}</Loaded>
        )
      }
    </Loaded>
  );
}

function Review({ live, next }: { live?: Version; next: Version }): ReactNode {
  const { id: flowId, isEntryPolicy } = useFlowSummary();
  const [before, after] = [live?.document, next.document];
  const names = useMemo(() => namesOf(before ? withRemoved(before, after) : after), [before, after]);
  const mayReplay = useHasRole('developer');
  const policy = isPolicy(after);
  const hasEntry = useQuery({ ...flowsQuery, enabled: policy }).data?.some((it) => it.isEntryPolicy);
  const [chosenRole, setRole] = useState<PolicyRole>();
  // Most likely another delegates to it, and the entry policy is only ever replaced by choice.
  const role = chosenRole ?? (!isEntryPolicy && (live || hasEntry) ? 'delegate' : 'entry');
  const asNewEntry = policy && role === 'entry' && !isEntryPolicy;
  const suite = useQuery({ queryKey: ['suite', flowId, next.number], queryFn: () => suiteOf(after), gcTime: 0 });
  const guarantees = useQuery({
    queryKey: ['guarantees', flowId, next.number, live?.number],
    queryFn: () => api.get('/flows/:id/versions/:number/guarantees', { params: { id: flowId, number: next.number } }),
    gcTime: 0,
  });
  const header = (
    <>
      <Link to="/flows/$flowId" params={{ flowId }} className={buttonClass({ variant: 'ghost' })}>
        <ArrowLeft aria-hidden size={14} /> Editor
      </Link>
      <h2 className="shrink-0 font-semibold">Before version {next.number} goes live</h2>
      {live && <p className="truncate text-muted">Compared with version {live.number}, which is live now</p>}
    </>
  );
  const footer = (
    <PublishFooter
      version={next.number}
      role={policy ? role : undefined}
      onRole={setRole}
      suite={suite}
      guarantees={guarantees}
    />
  );
  return (
    <DiffView before={before} after={after} header={header} footer={footer}>
      {(select) => (
        <>
          <GuaranteesSection report={guarantees} before={before} next={next} />
          <TestsSection suite={suite} names={names} onSelect={select} />
          {live && <BehaviourSection flowId={flowId} live={live} next={next} names={names} onSelect={select} />}
          {mayReplay && (
            <ReplaySection
              key={role}
              asNewEntry={asNewEntry}
              flowId={flowId}
              version={next.number}
              noun={policy ? 'request' : 'run'}
              names={names}
              onSelect={select}
            />
          )}
          {(!policy || Boolean(after.agents?.length)) && <EvaluationSection flowId={flowId} version={next.number} />}
          <ProblemsSection flowId={flowId} live={live} next={next} names={names} onSelect={select} />
        </>
      )}
    </DiffView>
  );
}
