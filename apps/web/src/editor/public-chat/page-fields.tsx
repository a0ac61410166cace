import { type PublicChat, type SetPublicChat, setPublicChatSchema } from '@signalbox/contracts/chat';
import type { ReactNode } from 'react';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/field.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { LinesInput } from './lines-input.tsx';
import { SpeechSwitch } from './speech-switch.tsx';

export interface ChatFieldsProps {
  chat: PublicChat;
  onChange: (wanted: Partial<SetPublicChat>) => void;
}

/** What the server would say against a setting. */
export function faultIn(setting: keyof SetPublicChat): (value: unknown) => string | undefined {
  return (value) => setPublicChatSchema.shape[setting].safeParse(value).error?.issues[0]?.message;
}

export function PageFields({ chat, onChange }: ChatFieldsProps): ReactNode {
  return (
    <>
      <div className="flex gap-3">
        <Field label="Title that visitors see" className="flex-1">
          <SettledInput value={chat.title} maxLength={200} onSettle={(title) => onChange({ title })} />
        </Field>
        <Field
          label="Colour"
          className="w-24"
          aside={<span className="size-3.5 rounded-full border" style={{ background: chat.colour }} />}
        >
          <SettledInput value={chat.colour} faultOf={faultIn('colour')} onSettle={(colour) => onChange({ colour })} />
        </Field>
      </div>
      <Field label="Opening suggestions" hint="One on each line. A visitor sends one with a tap.">
        <LinesInput
          lines={chat.suggestions}
          placeholder="Where is my order?"
          faultOf={faultIn('suggestions')}
          onSettle={(suggestions) => onChange({ suggestions })}
        />
      </Field>
      <Field
        label="Messages a day"
        hint={`For all visitors together. ${chat.usedToday.toLocaleString('en')} so far today, in UTC.`}
      >
        <SettledInput
          inputMode="numeric"
          faultOf={(text) => (/^[1-9]\d{0,8}$/.test(text) ? undefined : 'Give a whole number from 1, such as 500.')}
          className="w-28"
          value={String(chat.dailyLimit)}
          onSettle={(typed) => onChange({ dailyLimit: Number(typed) })}
        />
      </Field>
      <SpeechSwitch isOn={chat.speech} onChange={(speech) => onChange({ speech })} />
      {chat.token && !chat.signedOnly && (
        <Field label="Link to the chat">
          <CopyField label="Link to the chat" value={`${location.origin}/chat/${chat.token}`} />
        </Field>
      )}
    </>
  );
}
