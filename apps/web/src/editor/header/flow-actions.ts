import { isPolicy } from '@signalbox/graph';
import { useNavigate } from '@tanstack/react-router';
import {
  Bot,
  Download,
  EyeOff,
  FlaskConical,
  GitCompareArrows,
  Lock,
  LockOpen,
  type LucideIcon,
  MessagesSquare,
  Play,
  Rocket,
  Save,
  Settings2,
  Undo2,
} from 'lucide-react';
import { useMemo } from 'react';
import { usePerson } from '../../api/signed-in.ts';
import { exportFlow } from '../../flow-ui/flows/export-flow.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { openTestRequest } from '../../flow-ui/runs/test-request.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { openPanel } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { saveVersion } from '../../session/sync/versions.ts';
import type { Command } from '../../ui/commands/commands.ts';
import { toast, toastError } from '../../ui/toast.ts';
import { publishRightsOf, rollBack, toggleLock } from './publishing.ts';

export interface FlowAction extends Command {
  icon: LucideIcon;
}

export const headerDialogStore = sessionStore<{ shown?: 'run' | 'note' | 'public-chat' }>(() => ({}));

export async function save(session: FlowSession, note?: string): Promise<void> {
  const number = await saveVersion(session, note);
  if (number) toast.success(`Saved as version ${number}`);
}

/** What this person may do with the open flow. The header's buttons, its menu and the palette all show these. */
export function useFlowActions(): FlowAction[] {
  const session = useSession();
  const flow = useFlowSummary();
  const person = usePerson();
  const navigate = useNavigate();
  const inPolicy = useSessionState((state) => isPolicy(state.flow));
  return useMemo(() => {
    const params = { flowId: flow.id };
    const { mayPublish, verb } = publishRightsOf({ ...flow, isPolicy: inPolicy }, person);
    const [mayEdit, isAdmin] = [person.role !== 'tester', person.role === 'admin'];
    const inEditor = (open: () => void) => () => navigate({ to: '/flows/$flowId', params, search: true }).then(open);
    const dialog = (shown: 'run' | 'note' | 'public-chat') => () => headerDialogStore(session).setState({ shown });
    const publish = async (): Promise<void> => {
      const version = await saveVersion(session);
      if (version) await navigate({ to: '/flows/$flowId/publish', params, search: { version } });
    };
    const exportAs = (format: 'yaml' | 'json') => () => exportFlow(session.state.flow, format, flow.slug);
    const action = (id: string, label: string, icon: LucideIcon, run: () => unknown): FlowAction => ({
      id: `flow.${id}`,
      group: 'Flow',
      label,
      icon,
      run: () => void Promise.resolve(run()).catch(toastError),
    });
    return [
      mayEdit && {
        ...action('save', 'Save', Save, () => save(session)),
        shortcuts: ['$mod+s'],
        whileTyping: true,
      },
      mayEdit && action('run', 'Run', Play, dialog('run')),
      mayPublish && action('publish', verb, Rocket, publish),
      action(
        'agents',
        'Agents',
        Bot,
        inEditor(() => openPanel(session, 'agents')),
      ),
      action(
        'settings',
        'Graph settings',
        Settings2,
        inEditor(() => openPanel(session, 'settings')),
      ),
      inPolicy &&
        action(
          'test-request',
          'Test request',
          FlaskConical,
          inEditor(() => openTestRequest(session)),
        ),
      mayEdit && action('note', 'Save with a note…', Save, dialog('note')),
      (flow.latestVersion ?? 0) > 1 &&
        action('compare', 'Compare versions', GitCompareArrows, () =>
          navigate({ to: '/flows/$flowId/compare', params }),
        ),
      mayPublish &&
        flow.previousVersion !== null &&
        action('roll-back', `Roll back to version ${flow.previousVersion}`, Undo2, () => rollBack(flow)),
      mayPublish &&
        flow.publishedVersion !== null &&
        action('unpublish', 'Unpublish…', EyeOff, () =>
          import('./unpublish.tsx').then(({ unpublish }) => unpublish(flow)),
        ),
      isAdmin &&
        !inPolicy &&
        action('lock', flow.locked ? 'Unlock publishing' : 'Lock publishing', flow.locked ? LockOpen : Lock, () =>
          toggleLock(flow),
        ),
      isAdmin && !inPolicy && action('public-chat', 'Public chat…', MessagesSquare, dialog('public-chat')),
      action('yaml', 'Export as YAML', Download, exportAs('yaml')),
      action('json', 'Export as JSON', Download, exportAs('json')),
    ].filter((offered) => offered !== false);
  }, [session, flow, person, navigate, inPolicy]);
}
