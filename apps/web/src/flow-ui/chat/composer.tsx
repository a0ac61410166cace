import { MAX_MESSAGE_LENGTH } from '@signalbox/contracts/limits';
import { SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { Textarea } from '../../ui/input.tsx';
import { isFocusLost } from '../../ui/lost-focus.ts';
import { AttachButton, ChosenFile, faultOf } from './attachment.tsx';
import { type Message, newMessage } from './use-send-message.ts';

interface ComposerProps {
  /** If it rejects, the message is put back. Saying why is up to the caller. */
  onSend: (message: Message) => Promise<unknown>;
  /** It is the user's turn, so it takes the keyboard if nothing else has it. */
  takesLostFocus?: boolean;
  takesFile?: boolean;
  /** Another way to write, which adds its words to the text. */
  dictation?: (add: (words: string) => void) => ReactNode;
  className?: string;
}

export function Composer({ onSend, takesLostFocus, takesFile, dictation, className }: ComposerProps): ReactNode {
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  const field = useRef<HTMLTextAreaElement>(null);
  /** What was put back. It may have arrived all the same, so it goes again under its own key. */
  const putBack = useRef<Message[]>([]);
  useEffect(() => {
    if (takesLostFocus && isFocusLost()) field.current?.focus();
  }, [takesLostFocus]);
  const excess = text.length - MAX_MESSAGE_LENGTH;
  const canSend = (file ? !faultOf(file) : text.trim() !== '') && excess <= 0;
  const choose = (chosen?: File): void => {
    setFile(chosen);
    field.current?.focus();
  };
  const add = (words: string): void => {
    setText((before) => (/\S$/.test(before) ? `${before} ${words}` : before + words));
    field.current?.focus();
  };
  const send = (): void => {
    if (!canSend) return;
    setText('');
    setFile(undefined);
    for (const message of messagesIn(text, file, putBack.current.splice(0))) {
      onSend(message).catch(() => {
        const before = putBack.current.map((earlier) => earlier.text).join('\n');
        putBack.current.push(message);
        setFile((since) => since ?? message.file);
        setText((since) => {
          const [start, rest] = since.startsWith(before) ? [before, since.slice(before.length)] : ['', since];
          return [start, message.text, rest.replace(/^\n/, '')].filter(Boolean).join('\n');
        });
      });
    }
  };
  return (
    <form
      className={cn('flex shrink-0 flex-wrap items-end gap-2', className)}
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {file && <ChosenFile file={file} onRemove={() => choose(undefined)} />}
      {takesFile && <AttachButton onChoose={choose} />}
      <Textarea
        ref={field}
        data-composer
        aria-label="Message"
        placeholder="Write a message"
        enterKeyHint="send"
        rows={1}
        // A phone zooms in on any field whose text is under 16px.
        className="max-h-28 min-h-8 flex-1 resize-none py-1.25 pointer-coarse:text-[16px]"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          send();
        }}
      />
      {dictation?.(add)}
      <Button type="submit" variant="primary" icon={SendHorizontal} disabled={!canSend}>
        Send
      </Button>
      {excess > 0 && (
        <p role="alert" className="w-full text-failed text-xs">
          A message holds at most {MAX_MESSAGE_LENGTH.toLocaleString('en')} characters. This one has{' '}
          {excess.toLocaleString('en')} too many.
        </p>
      )}
    </form>
  );
}

/** The messages that were put back, as far as they still open the text, and then the rest of it. */
function messagesIn(text: string, file: File | undefined, [first, ...others]: Message[]): Message[] {
  if (text.trim() === '' && !file) return [];
  const isUnchanged = first && `${text}\n`.startsWith(`${first.text}\n`) && (!first.file || first.file === file);
  if (!isUnchanged) return [newMessage(text, file)];
  return [first, ...messagesIn(text.slice(first.text.length + 1), first.file ? undefined : file, others)];
}
