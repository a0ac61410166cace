import type { AgentCall } from '@signalbox/engine';
import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';
import { FileLink } from '../values/file-link.tsx';
import { ValueView } from '../values/value-view.tsx';

interface PromptDetailsProps {
  call: AgentCall;
  summary: string;
  className?: string;
}

export function PromptDetails({ call, summary, className }: PromptDetailsProps): ReactNode {
  const parts = [{ role: 'system', text: call.system }, ...call.messages];
  const files = call.messages.flatMap((message) => (message.role === 'user' && message.files) || []);
  return (
    <details className={cn('text-muted text-xs', className)}>
      <summary>{summary}</summary>
      {files.map((file, index) => (
        <FileLink key={index} file={file} className="flex py-0.5" />
      ))}
      <ValueView value={parts.map(({ role, text }) => `[${role}]\n${text}`).join('\n\n')} room={2000} />
    </details>
  );
}
