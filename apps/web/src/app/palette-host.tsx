import { hasRole } from '@signalbox/contracts/accounts';
import { useNavigate } from '@tanstack/react-router';
import { Keyboard, Plus, Search, SunMoon } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { usePerson } from '../api/signed-in.ts';
import { type Command, useCommands, useShortcuts } from '../ui/commands/commands.ts';
import { showPalette, usePalette } from '../ui/commands/palette-state.ts';
import { ShortcutSheet } from '../ui/commands/shortcut-sheet.tsx';
import { afterFirstPicture } from '../ui/first-picture.ts';
import { lateSearch } from '../ui/late-search.tsx';
import { useThemeChoice } from '../ui/theme.ts';
import { DESTINATIONS } from './destinations.ts';

const palette = lateSearch<{ scratchpadKey?: string }>(async () => (await import('./palette.tsx')).Palette);

const GENERAL: Command[] = [
  {
    id: 'palette',
    group: 'General',
    label: 'Search or run a command',
    icon: Search,
    shortcuts: ['$mod+k'],
    whileTyping: true,
    run: () => showPalette('palette'),
  },
  {
    id: 'shortcuts',
    group: 'General',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    shortcuts: ['Shift+?'],
    run: () => showPalette('shortcuts'),
  },
  ...(['light', 'dark', 'system'] as const).map((choice) => ({
    id: `theme.${choice}`,
    group: 'General',
    label: `Use the ${choice} theme`,
    icon: SunMoon,
    run: () => useThemeChoice.setState({ choice }),
  })),
];

export function PaletteHost(): ReactNode {
  const { role } = usePerson();
  const navigate = useNavigate();
  const { shown, key } = usePalette();
  const goTo = useMemo((): Command[] => {
    const pages = DESTINATIONS.filter((page) => hasRole(role, page.role));
    return [
      {
        id: 'flows.new',
        group: 'Go to',
        label: 'New flow',
        icon: Plus,
        enabled: () => hasRole(role, 'developer'),
        run: () => navigate({ to: '/flows', search: { new: true } }),
      },
      ...pages.map(({ to, label, icon }) => ({
        id: `go ${to}`,
        group: 'Go to',
        label,
        icon,
        run: () => navigate({ to }),
      })),
    ];
  }, [role, navigate]);
  useCommands(goTo);
  useCommands(GENERAL);
  useShortcuts();
  useEffect(() => void afterFirstPicture().then(palette.load), []);
  if (shown === 'shortcuts') return <ShortcutSheet />;
  return shown && <palette.Search key={key} scratchpadKey={key} onCancel={() => showPalette(undefined)} />;
}
