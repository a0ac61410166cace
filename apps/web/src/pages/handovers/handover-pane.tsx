import type { Handover } from '@signalbox/contracts/handovers';
import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { unlessDeleted } from '../../api/unless-deleted.ts';
import { Bubble } from '../../flow-ui/chat/bubbles.tsx';
import { ReplyText } from '../../flow-ui/chat/reply-text.tsx';
import { FollowingLog } from '../../flow-ui/feed/following-log.tsx';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Loaded } from '../../ui/states.tsx';
import { HandoverControls } from './handover-controls.tsx';
import { HandoverStatus } from './handover-status.tsx';
import { useHandover } from './queries.ts';

export function HandoverPane({ id }: { id: string }): ReactNode {
  const query = unlessDeleted(useHandover(id));
  return (
    <>
      <div className="border-b p-1.5 lg:hidden">
        <Link
          to="/handovers"
          search={true}
          activeOptions={{ exact: true }}
          className={buttonClass({ variant: 'ghost' })}
        >
          <ArrowLeft aria-hidden size={14} /> All chats
        </Link>
      </div>
      <Loaded query={query}>
        {(handover) => (
          <article aria-label="Chat" className="flex min-h-0 flex-1 flex-col">
            <Heading handover={handover} />
            <div className="flex min-h-0 flex-1 flex-col xl:flex-row-reverse">
              <Facts handover={handover} />
              <div className="flex min-h-0 min-w-0 flex-1 flex-col">
                <Transcript handover={handover} />
                <HandoverControls handover={handover} />
              </div>
            </div>
          </article>
        )}
      </Loaded>
    </>
  );
}

function Heading({ handover }: { handover: Handover }): ReactNode {
  const { title, flowName, startedBy, user, flowId, runId } = handover;
  return (
    <header className="border-b px-4 py-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="wrap-anywhere line-clamp-2 font-semibold text-base">{title}</h2>
        <HandoverStatus handover={handover} />
      </div>
      <p className="wrap-anywhere text-muted">
        {[flowName, user ? `User ${user}` : startedBy].filter(Boolean).join(' · ')} ·{' '}
        <Link
          to="/flows/$flowId/runs/$runId"
          params={{ flowId, runId }}
          className="text-accent underline underline-offset-2"
        >
          Open the run
        </Link>
      </p>
    </header>
  );
}

function Facts({ handover: { variables, input } }: { handover: Handover }): ReactNode {
  const groups = Object.entries({ Variables: variables, Input: input }).filter(
    ([, values]) => Object.keys(values).length > 0,
  );
  if (groups.length === 0) return null;
  return (
    <div className="flex shrink-0 flex-col gap-3 overflow-y-auto p-3 max-xl:max-h-36 max-xl:border-b xl:w-72 xl:border-l">
      {groups.map(([name, values]) => (
        <div key={name}>
          <h3 className="mb-1 text-muted text-xs">{name}</h3>
          <ValueViewer whole label={name} value={values} />
        </div>
      ))}
    </div>
  );
}

/** Seen from the team's side, so the user is on the left. */
function Transcript({ handover: { messages } }: { handover: Handover }): ReactNode {
  return (
    <FollowingLog label="Conversation" className="flex flex-col gap-2 p-4">
      {[...messages.entries()].map(([place, { role, text, file, by }]) => (
        <div key={place} className={role === 'user' ? 'flex' : 'flex justify-end'}>
          <Bubble
            file={file}
            speaker={role === 'failure' ? role : 'assistant'}
            caption={by ?? (role === 'user' ? 'User' : 'Assistant')}
          >
            {role === 'assistant' ? <ReplyText text={text} /> : text}
          </Bubble>
        </div>
      ))}
    </FollowingLog>
  );
}
