import type { Review } from '@signalbox/contracts/reviews';
import type { ReactNode } from 'react';
import { spelt } from '../../flow-ui/values/value-text.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/section.tsx';

const VERDICTS = {
  true: { tone: 'passed', label: 'true' },
  false: { tone: 'skipped', label: 'false' },
  undecided: { tone: 'undecided', label: 'undecided' },
} as const;

function Parties({ review }: { review: Review }): ReactNode {
  const { isRequest, input, title, agent, flowName, startedBy, reviewers } = review;
  const server = typeof input.server === 'string' ? input.server : '';
  const facts = {
    ...(isRequest
      ? {
          ...(typeof input.tool === 'string' && input.tool !== title && { Tool: spelt(input.tool) }),
          [input.action ? 'Step' : 'Agent']: agent || 'None',
          Server: server || 'None',
          Policy: flowName,
        }
      : { Flow: flowName, ...(startedBy && { 'Started by': startedBy }) }),
    Asked: reviewers.join(', ') || 'The admins',
  };
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-3 sm:flex sm:flex-wrap sm:gap-x-10">
      {Object.entries(facts).map(([name, fact]) => (
        <div key={name} className="wrap-anywhere min-w-0">
          <dt className="text-faint text-xs">{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What is asked for, by whom, and why it needs a person. `children` come before whatever may be long, so that they are seen. */
export function ReviewFacts({ review, children }: { review: Review; children: ReactNode }): ReactNode {
  const { isRequest, input, details, previous, reason, decisions } = review;
  return (
    <>
      <Parties review={review} />
      {children}
      {details !== null && (
        <Section title="Details" className="gap-2">
          <ValueViewer whole foldsFiles label="Details" value={details} />
        </Section>
      )}
      {previous !== null && (
        <Section title="To review" className="gap-2">
          <ValueViewer whole label="To review" value={previous} />
        </Section>
      )}
      <Section title={isRequest ? 'Arguments' : 'Input'} className="gap-2">
        <ValueViewer whole label={isRequest ? 'Arguments' : 'Input'} value={isRequest ? (input.args ?? {}) : input} />
      </Section>
      <Section title="Why it came here" className="gap-2">
        <p className="wrap-anywhere">{reason}</p>
        {decisions.length > 0 && (
          <ol className="flex flex-col gap-2">
            {decisions.map(({ name, verdict, reason }, place) => (
              <li key={place} className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-2">
                <Badge tone={VERDICTS[verdict].tone} className="justify-center">
                  {VERDICTS[verdict].label}
                </Badge>
                <p className="wrap-anywhere">
                  <span className="font-medium">{name}</span>
                  <span className="block text-muted text-xs">{reason}</span>
                </p>
              </li>
            ))}
          </ol>
        )}
      </Section>
    </>
  );
}
