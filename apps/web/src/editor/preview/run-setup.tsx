import type { StartPreview } from '@signalbox/contracts/previews';
import { useQuery } from '@tanstack/react-query';
import { Drama, Play, Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { isApiError } from '../../api/client.ts';
import { modelsQuery } from '../../api/models.ts';
import type { PreviewStarter } from '../../flow-ui/runs/run-requests.ts';
import { useShown } from '../../flow-ui/runs/shown-runs.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { openDock, panesStore } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { PinsSwitch } from '../data/pins-switch.tsx';
import { heardStore } from './heard-call.ts';
import { NoModelNote } from './no-model-note.tsx';
import { useRunInput } from './run-input.tsx';
import { useUserField } from './user-field.tsx';

type Mode = StartPreview['mode'];

const MODES = [
  { value: 'rehearsal', label: 'Rehearsal', icon: Drama },
  { value: 'real', label: 'Real', icon: Sparkles },
] as const;

interface RunSetupProps {
  starter: PreviewStarter;
  chat?: boolean;
  hidden: boolean;
}

/** Who answers the calls, and what the run starts with. */
export function RunSetup({ starter, chat, hidden }: RunSetupProps): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const { breakpoints } = useShown();
  const hasModel = useQuery(modelsQuery).data?.ready ?? false;
  const [chosenMode, setMode] = useState<Mode>();
  const [scriptName, setScriptName] = useState('');
  const input = useRunInput(flow, { withRequest: true });
  const { user, ...userField } = useUserField(flow);
  const heard = useSessionStore(heardStore, (state) => state.start);
  const fill = useEffectEvent(input.fill);
  useEffect(() => {
    if (heard && !chat) fill(heard);
  }, [heard, chat]);
  const mode = chosenMode ?? (hasModel ? 'real' : 'rehearsal');
  const scripts = flow.tests ?? [];
  const script = mode === 'rehearsal' ? scripts.find(({ name }) => name === scriptName) : undefined;

  const start = (stepping: boolean): void => {
    const given = input.read();
    if (given) starter.mutate({ mode, ...given, user, chat, script, breakpoints, stepping });
  };
  const offered = !hidden && !starter.isPending;
  const action = chat ? 'Start chat' : 'Run preview';
  const tab = chat ? 'chat' : 'preview';
  const hasShortcut = (): boolean => panesStore(session).getState().dock === tab;
  useViewCommands(tab, [
    {
      id: 'start',
      label: action,
      shortcuts: ['$mod+Enter'],
      hasShortcut,
      whileTyping: true,
      offered,
      run: () => start(false),
    },
    ...(chat ? [] : [{ id: 'step-through', label: 'Step through', offered, run: () => start(true) }]),
  ]);
  const chooseScript = (name: string): void => {
    setScriptName(name);
    const chosen = scripts.find((it) => it.name === name);
    if (!chosen) return;
    input.fill(chosen);
    userField.fill(chosen.user);
  };

  return (
    <form
      aria-label={chat ? 'Start a chat' : 'Start a preview'}
      hidden={hidden}
      className="flex min-h-0 flex-1 flex-col"
      onSubmit={(event) => {
        event.preventDefault();
        start(false);
      }}
    >
      <div className="relative flex min-h-0 flex-1 flex-col gap-2.5 overflow-y-auto p-3 *:shrink-0">
        {starter.error && <StartError error={starter.error} />}
        <Segmented label="Who answers" value={mode} onChange={setMode} options={MODES} />
        {mode === 'real' && <NoModelNote />}
        {mode === 'rehearsal' && scripts.length > 0 && (
          <Field label="Replies from">
            <Select
              value={script?.name ?? ''}
              onChange={chooseScript}
              options={[
                { value: '', label: 'Me, as the run asks' },
                ...[...new Set(scripts.map(({ name }) => name))].map((name) => ({ value: name, label: name })),
              ]}
            />
          </Field>
        )}
        <PinsSwitch />
        {input.form}
        {userField.field}
      </div>
      <div className="flex gap-1.5 border-t px-3 py-2">
        <Button type="submit" size="sm" variant="primary" icon={Play} busy={starter.isPending} className="flex-1">
          {action}
        </Button>
        {!chat && (
          <Button size="sm" disabled={starter.isPending} onClick={() => start(true)}>
            Step through
          </Button>
        )}
      </div>
    </form>
  );
}

function StartError({ error }: { error: Error }): ReactNode {
  const session = useSession();
  const showProblems = (
    <Button size="sm" onClick={() => openDock(session, 'problems')}>
      Show problems
    </Button>
  );
  return (
    <div ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
      <Callout tone="failed" actions={isApiError(error, 'has-errors') && showProblems}>
        {error.message}
      </Callout>
    </div>
  );
}
