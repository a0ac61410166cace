import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';
import { Checkbox, Switch } from '../../ui/toggles.tsx';
import { LinesInput } from './lines-input.tsx';
import { type ChatFieldsProps, faultIn } from './page-fields.tsx';

export function SiteFields({ chat, onChange, onNewSecret }: ChatFieldsProps & { onNewSecret: () => void }): ReactNode {
  const tag = `<script src="${location.origin}/embed.js" data-chat="${chat.token}" async></script>`;
  return (
    <>
      <Field label="Sites" hint="One on each line. The bubble shows on these and no others.">
        <LinesInput
          lines={chat.origins}
          placeholder="https://www.example.com"
          faultOf={faultIn('origins')}
          onSettle={(origins) => onChange({ origins })}
        />
      </Field>
      {chat.token && (
        <Field label="Script tag" hint="Put it in each page that should have the bubble.">
          <CopyField label="Script tag" value={tag} />
        </Field>
      )}
      <Fold
        title="Signed users"
        summary={chat.signedOnly ? 'Nobody else' : chat.hasSigningSecret ? 'A secret is set' : undefined}
      >
        <SigningSecret isSet={chat.hasSigningSecret} onMade={onNewSecret} />
        {chat.hasSigningSecret && (
          <Switch
            label="Signed users only"
            hint="Other visitors get no bubble, and their chats are shut."
            checked={chat.signedOnly}
            onChange={(signedOnly) => onChange({ signedOnly })}
          />
        )}
      </Fold>
      <OpenInputs chat={chat} onChange={onChange} />
    </>
  );
}

function SigningSecret({ isSet, onMade }: { isSet: boolean; onMade: () => void }): ReactNode {
  const id = useSessionState((state) => state.flowId);
  const [secret, setSecret] = useState<string>();
  const make = useMutation({
    mutationFn: () => api.post('/flows/:id/public-chat/secret', { params: { id } }),
    onSuccess: (made) => {
      setSecret(made.secret);
      onMade();
    },
  });
  const ask = async (): Promise<void> => {
    const body = 'Signed users lose their chats, and can’t start one until your site signs with the new secret.';
    if (!isSet || (await confirm({ title: 'Replace the secret?', body, action: 'Replace', danger: true })))
      make.mutate();
  };
  return (
    <>
      <p className="text-muted">
        Your server signs each user’s id with a secret, so that nobody can pass for another.{' '}
        <a href="/manual/embed#say-who-the-user-is" target="_blank" className="link" rel="noopener">
          How to sign
        </a>
      </p>
      <Button className="self-start" busy={make.isPending} onClick={ask}>
        {isSet ? 'Replace the secret' : 'Make a secret'}
      </Button>
      {secret && (
        <ShownOnce
          title="Signing secret"
          description="Keep it on your server, and never put it in a page."
          label="Signing secret"
          value={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  );
}

function OpenInputs({ chat: { openInputs }, onChange }: ChatFieldsProps): ReactNode {
  const inputs = useSessionState((state) => state.flow.inputs);
  // `order.id` declares a part of the input `order`.
  const declared = Object.keys(inputs ?? {}).map((name) => name.replace(/\..*/, ''));
  const names = [...new Set([...declared, ...openInputs])];
  if (names.length === 0) return null;
  return (
    <Fold title="Unsigned input" summary={openInputs.join(', ')}>
      <p className="text-muted">
        A page may give these as they are, so a visitor can change them. Any other must be signed.
      </p>
      {names.map((name) => (
        <Checkbox
          key={name}
          label={name}
          checked={openInputs.includes(name)}
          onChange={(isOpen) =>
            onChange({ openInputs: isOpen ? [...openInputs, name] : openInputs.filter((other) => other !== name) })
          }
        />
      ))}
    </Fold>
  );
}
