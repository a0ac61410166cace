import { LoaderCircle, Square, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { cn } from '../../../ui/cn.ts';
import type { ReadAloud } from './use-read-aloud.ts';
import { useWhenHidden } from './use-when-hidden.ts';

export function ReadReply({ aloud, position }: { aloud: ReadAloud; position: number }): ReactNode {
  const isCurrent = aloud.current === position;
  const isLoading = isCurrent && aloud.isLoading;
  return (
    <>
      <Button
        variant="ghost"
        icon={isLoading ? LoaderCircle : isCurrent ? Square : Volume2}
        aria-label={isCurrent ? 'Stop reading' : 'Read aloud'}
        className={cn('min-h-8! min-w-9! px-0', isLoading && '*:animate-spin')}
        onClick={() => (isCurrent ? aloud.stop() : aloud.read(position))}
      />
      {aloud.problem?.position === position && (
        <p role="alert" className="order-last ml-2 text-failed text-xs">
          {aloud.problem.message}
        </p>
      )}
    </>
  );
}

export function ReadNewReplies({ aloud, className }: { aloud: ReadAloud; className?: string }): ReactNode {
  const whenHidden = useWhenHidden(() => aloud.setReadsNewReplies(false));
  return (
    <Button
      ref={whenHidden}
      variant="ghost"
      icon={aloud.readsNewReplies ? Volume2 : VolumeX}
      aria-label="Read new replies aloud"
      title="Read new replies aloud"
      aria-pressed={aloud.readsNewReplies}
      className={cn(className, 'aria-pressed:bg-current/20 aria-pressed:text-inherit')}
      onClick={() => aloud.setReadsNewReplies(!aloud.readsNewReplies)}
    />
  );
}
