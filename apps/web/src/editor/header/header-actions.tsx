import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionStore } from '../../session/context.ts';
import { savingStore } from '../../session/sync/versions.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useCommands } from '../../ui/commands/commands.ts';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { useFlowActions } from './flow-actions.ts';

/** The actions that have a button, in order. The rest are in the menu. */
const BUTTONS = [
  { id: 'flow.agents', variant: 'ghost' },
  { id: 'flow.settings', variant: 'ghost' },
  { id: 'flow.test-request', variant: 'secondary' },
  { id: 'flow.run', variant: 'secondary' },
  { id: 'flow.save', variant: 'secondary' },
  { id: 'flow.publish', variant: 'primary' },
] as const;

export function HeaderActions(): ReactNode {
  const actions = useFlowActions();
  const saving = useSessionStore(savingStore, (state) => state.saving);
  useCommands(actions);
  // A policy is tried far more often than it is run by hand, so Test request takes Run's place and stays in the menu too.
  const inPolicy = actions.some(({ id }) => id === 'flow.test-request');
  const buttons = BUTTONS.filter(({ id }) => !inPolicy || id !== 'flow.run');
  const inMenu = actions.filter(
    (action) => action.id === 'flow.test-request' || !buttons.some(({ id }) => id === action.id),
  );
  return (
    <div className="flex items-center gap-1.5">
      {buttons.map(({ id, variant }) => {
        const action = actions.find((offered) => offered.id === id);
        return (
          action && (
            <Button
              key={id}
              size="sm"
              variant={variant}
              icon={action.icon}
              busy={saving && id === 'flow.save'}
              onClick={action.run}
            >
              {action.label}
            </Button>
          )
        );
      })}
      <Menu trigger={<IconButton icon={Ellipsis} label="Flow actions" />}>
        {inMenu.map(({ id, icon, label, run }) => (
          <MenuItem key={id} icon={icon} onSelect={run}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}
