import { useMutation } from '@tanstack/react-query';
import { KeyRound, LogOut, Monitor, Moon, Smartphone, Sun } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { usePerson } from '../../api/signed-in.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { useLiveCommands } from '../../ui/commands/commands.ts';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../ui/menu.tsx';
import { useThemeChoice } from '../../ui/theme.ts';
import { startAfresh } from './start-afresh.ts';

const PasswordDialog = lazy(async () => ({ default: (await import('./password-dialog.tsx')).PasswordDialog }));
const TwoStepDialog = lazy(async () => ({ default: (await import('./two-step-dialog.tsx')).TwoStepDialog }));

const THEMES = [
  { choice: 'system', label: 'System theme', icon: Monitor },
  { choice: 'light', label: 'Light', icon: Sun },
  { choice: 'dark', label: 'Dark', icon: Moon },
] as const;

export function AccountMenu({ compact }: { compact: boolean }): ReactNode {
  const person = usePerson();
  const chosen = useThemeChoice((state) => state.choice);
  const [dialog, setDialog] = useState<'password' | 'two-step'>();
  const close = (): void => setDialog(undefined);
  const signOut = useMutation({ mutationFn: () => api.delete('/session'), onSuccess: () => startAfresh('/') });
  const actions = [
    { id: 'password', label: 'Change password…', icon: KeyRound, run: () => setDialog('password') },
    { id: 'two-step', label: 'Two-step sign-in…', icon: Smartphone, run: () => setDialog('two-step') },
    { id: 'sign-out', label: 'Sign out', icon: LogOut, run: () => signOut.mutate() },
  ];
  useLiveCommands(actions.map((action) => ({ ...action, group: 'Account' })));
  const trigger = (
    <button
      type="button"
      aria-label={`Account: ${person.name}`}
      className="flex h-8 shrink-0 items-center gap-2 rounded-md px-1 hover:bg-hover"
    >
      <Avatar name={person.name} />
      {!compact && <span className="truncate font-medium max-md:hidden">{person.name}</span>}
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} align="start">
        <MenuLabel>
          {person.email} · <span className="capitalize">{person.role}</span>
        </MenuLabel>
        <MenuSeparator />
        {THEMES.map(({ choice, label, icon }) => (
          <MenuItem
            key={choice}
            icon={icon}
            checked={choice === chosen}
            onSelect={() => useThemeChoice.setState({ choice })}
          >
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
        {actions.map(({ id, label, icon, run }) => (
          <MenuItem key={id} icon={icon} onSelect={run}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      <Suspense>
        {dialog === 'password' && <PasswordDialog onClose={close} />}
        {dialog === 'two-step' && <TwoStepDialog onClose={close} />}
      </Suspense>
    </>
  );
}
