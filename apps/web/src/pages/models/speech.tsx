import { qualifiedModelName } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { speechModelsQuery } from '../../api/models.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { SpeechDialog } from './speech-dialog.tsx';

export function Speech({ providers }: { providers: string[] }): ReactNode {
  const query = useQuery(speechModelsQuery);
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Section
      title="Speech"
      description="For the public chats that have Speak and listen turned on."
      actions={
        <CommandButton size="sm" onClick={() => setIsEditing(true)}>
          Choose speech models
        </CommandButton>
      }
    >
      <Loaded query={query}>
        {({ listening, speaking }) => (
          <>
            <dl className="wrap-anywhere grid grid-cols-[auto_1fr] gap-x-6 gap-y-1">
              <dt className="text-muted">Listening</dt>
              <dd>{listening ? qualifiedModelName(listening) : 'Off'}</dd>
              <dt className="text-muted">Speaking</dt>
              <dd>{speaking ? `${qualifiedModelName(speaking)}, as ${speaking.voice}` : 'Off'}</dd>
            </dl>
            {isEditing && (
              <SpeechDialog saved={{ listening, speaking }} providers={providers} onClose={() => setIsEditing(false)} />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
