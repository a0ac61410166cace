import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { Mic, Square } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { api } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { cn } from '../../../ui/cn.ts';
import { record } from './record.ts';
import { useWhenHidden } from './use-when-hidden.ts';

const NOTES = {
  off: '',
  asking: 'Waiting for the microphone…',
  recording: `Listening, for up to ${SERVER_LIMITS.recordingSeconds} seconds…`,
  transcribing: 'Writing down what you said…',
};

interface DictateProps {
  token: string;
  chatId: string;
  onText: (text: string) => void;
  onRecording: (isRecording: boolean) => void;
}

/** The microphone's button in the composer, and a line above that says what it is doing. */
export function Dictate({ token, chatId: id, onText, onRecording }: DictateProps): ReactNode {
  const [phase, setPhase] = useState<keyof typeof NOTES>('off');
  const [problem, setProblem] = useState<string>();
  const current = useRef<{ finish: AbortController; discard: AbortController }>(undefined);
  const discard = (): void => {
    current.current?.discard.abort();
    current.current?.finish.abort();
    setPhase('off');
  };
  const whenHidden = useWhenHidden(discard);
  const microphoneId = useId();
  const closeNote = (): void => {
    if (problem) setProblem(undefined);
    else discard();
    // The button that was pressed goes away. The text box would bring up a phone's keyboard.
    document.getElementById(microphoneId)?.focus();
  };

  const start = async (): Promise<void> => {
    current.current = { finish: new AbortController(), discard: new AbortController() };
    const [until, signal] = [current.current.finish.signal, current.current.discard.signal];
    setProblem(undefined);
    setPhase('asking');
    onRecording(true);
    try {
      const file = await record({ until, onStart: () => setPhase('recording') }).finally(() => onRecording(false));
      signal.throwIfAborted();
      setPhase('transcribing');
      const params = { token, id };
      const { text } = await api.post('/public/chat/:token/chats/:id/transcriptions', { params, file, signal });
      if (text) onText(text);
      else setProblem('No words were heard. Try again, or type your message.');
    } catch (error) {
      if (!signal.aborted) setProblem((error as Error).message);
    }
    if (!signal.aborted) setPhase('off');
  };

  const isRecording = phase === 'recording';
  return (
    <>
      <div className={phase === 'off' && !problem ? 'sr-only' : 'order-first flex w-full items-center gap-2 text-sm'}>
        {isRecording && <span className="size-2 shrink-0 animate-pulse rounded-full bg-failed" />}
        <p role="status" className={cn('flex-1', problem ? 'text-failed' : 'text-muted')}>
          {problem ?? NOTES[phase]}
        </p>
        {(phase !== 'off' || problem) && (
          <Button variant="ghost" onClick={closeNote}>
            {problem ? 'Dismiss' : 'Cancel'}
          </Button>
        )}
      </div>
      <Button
        ref={whenHidden}
        id={microphoneId}
        variant={isRecording ? 'danger' : 'ghost'}
        icon={isRecording ? Square : Mic}
        aria-label={isRecording ? 'Finish speaking' : 'Speak your message'}
        busy={phase === 'asking' || phase === 'transcribing'}
        onClick={isRecording ? () => current.current?.finish.abort() : start}
      />
    </>
  );
}
