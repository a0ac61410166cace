import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button, IconButton } from '../button.tsx';
import { useLiveCommands } from './commands.ts';

interface CommandButtonProps extends Omit<ComponentProps<typeof Button>, 'children' | 'onClick'> {
  onClick(): void;
  children: string;
}

/** One of a page's own actions: a button that is in the palette for as long as it is on screen. */
export function CommandButton(props: CommandButtonProps): ReactNode {
  const { children: label, icon, busy, disabled, onClick: run } = props;
  useLiveCommands([{ id: useId(), group: 'This page', label, icon, offered: !busy && !disabled, run }]);
  return <Button {...props} />;
}

/** The same for a row's icon. Its label names the row, as in `Revoke Nightly import`. */
export function CommandIconButton(props: ComponentProps<typeof IconButton> & { onClick(): void }): ReactNode {
  const { label, icon, busy, disabled, onClick: run } = props;
  useLiveCommands([{ id: useId(), group: 'This list', label, icon, offered: !busy && !disabled, run }]);
  return <IconButton {...props} />;
}
