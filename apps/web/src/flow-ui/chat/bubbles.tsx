import { CircleAlert, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';
import { ReplyText } from './reply-text.tsx';

export type Speaker = 'user' | 'assistant' | 'failure';

const LOOKS: Record<Speaker, { name: string; className: string }> = {
  user: {
    name: 'You',
    className:
      'self-end rounded-br-sm bg-(--chat-colour,var(--color-accent)) text-(--on-chat-colour,var(--color-inverse))',
  },
  assistant: { name: 'Assistant', className: 'self-start rounded-bl-sm bg-hover' },
  failure: { name: 'Error', className: 'self-start bg-failed-soft' },
};

interface BubbleProps {
  speaker: Speaker;
  /** Shown above the text. */
  caption?: string;
  /** The name of an attached file. */
  file?: string;
  children: ReactNode;
}

export function Bubble({ speaker, caption, file, children }: BubbleProps): ReactNode {
  const { name, className } = LOOKS[speaker];
  return (
    <div
      data-speaker={speaker}
      className={cn('wrap-anywhere max-w-[85%] whitespace-pre-wrap rounded-xl px-3 py-1.5', className)}
    >
      <span className={caption ? 'block font-medium text-2xs text-muted' : 'sr-only'}>{caption ?? `${name}: `}</span>
      {speaker === 'failure' && (
        <CircleAlert aria-hidden size={14} className="mr-1.5 inline align-[-2px] text-failed" />
      )}
      <div dir="auto" className={cn(speaker === 'failure' && 'inline')}>
        {children}
      </div>
      {file && (
        <span className="flex items-center gap-1.5 text-sm">
          <Paperclip aria-label="Attached:" size={13} />
          <bdi>{file}</bdi>
        </span>
      )}
    </div>
  );
}

/** A reply that is still arriving. A screen reader is told only when it is whole. */
export function ArrivingBubble({ text }: { text?: string }): ReactNode {
  return (
    <div aria-hidden inert className="flex flex-col">
      <Bubble speaker="assistant">
        {text ? <ReplyText text={text} /> : <span className="animate-pulse tracking-widest">•••</span>}
      </Bubble>
    </div>
  );
}

/** For a flow that has no greeting, such as a team of sub-agents. */
export function Invitation(): ReactNode {
  return <p className="py-6 text-center text-muted">Write a message to start the conversation.</p>;
}
