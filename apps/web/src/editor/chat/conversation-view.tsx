import { Link } from '@tanstack/react-router';
import { CornerDownRight, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { ArrivingBubble, Bubble, Invitation } from '../../flow-ui/chat/bubbles.tsx';
import { ReplyText } from '../../flow-ui/chat/reply-text.tsx';
import { Sources } from '../../flow-ui/chat/sources.tsx';
import { FollowingLog } from '../../flow-ui/feed/following-log.tsx';
import type { Names } from '../../flow-ui/feed/names.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { cn } from '../../ui/cn.ts';
import { conversationOf, type Turn } from './conversation.ts';

interface ConversationViewProps {
  trace: Trace;
  names: Names;
  streams: ReadonlyMap<string, string>;
}

const MARKS = {
  transition: { Icon: CornerDownRight, colour: 'text-passed' },
  warning: { Icon: TriangleAlert, colour: 'text-undecided' },
  note: { Icon: Info, colour: 'text-faint' },
};

export function ConversationView({ trace, names, streams }: ConversationViewProps): ReactNode {
  const flow = useSessionState((state) => state.flow);
  const turns = useMemo(() => conversationOf(trace, names, flow), [trace, names, flow]);
  const speaking = [...trace.calls.values()].find(
    ({ call, answer }) => !answer && call.kind === 'agent' && call.spoken,
  );
  return (
    <FollowingLog label="Conversation" className="flex flex-col gap-1.5 p-3">
      {turns.map((turn) => (
        <TurnView key={turn.index} turn={turn} names={names} />
      ))}
      {turns.length === 0 && trace.waitingFor === 'message' && <Invitation />}
      {trace.status === 'running' && <ArrivingBubble text={speaking && streams.get(speaking.call.id)} />}
    </FollowingLog>
  );
}

function TurnView({ turn, names }: { turn: Turn; names: Names }): ReactNode {
  const session = useSession();
  if (turn.kind === 'user')
    return (
      <Bubble speaker="user" file={turn.file}>
        {turn.text}
      </Bubble>
    );
  if ('about' in turn) {
    const { Icon, colour } = MARKS[turn.kind];
    return (
      <button
        type="button"
        className="flex gap-1.5 rounded px-1 text-left text-muted text-xs hover:bg-hover"
        onClick={() => goTo(session, { at: names.placeOf(turn.about) ?? turn.about })}
      >
        <Icon aria-hidden size={12} className={cn('mt-0.5 shrink-0', colour)} />
        <span className="wrap-anywhere">
          <span className="font-medium text-ink">{turn.text}</span>
          {turn.reason && `: ${turn.reason}`}
        </span>
      </button>
    );
  }
  return (
    <Bubble speaker={turn.kind} caption={turn.by ?? (turn.step && names.of(turn.step))}>
      {turn.kind === 'assistant' ? <ReplyText text={turn.text} /> : turn.text}
      <Sources sources={turn.sources} />
      {turn.link && (
        <Link to={turn.link} className="link ml-1.5">
          Set it up
        </Link>
      )}
    </Bubble>
  );
}
