import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type ThemeChoice = 'system' | 'light' | 'dark';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

export const useThemeChoice = create<{ choice: ThemeChoice; systemIsDark: boolean }>()(
  persist(() => ({ choice: 'system' as ThemeChoice, systemIsDark: systemDark.matches }), {
    name: 'signalbox.theme',
    partialize: ({ choice }) => ({ choice }),
  }),
);

/** The theme in force, for the parts that CSS can't reach. */
export function useTheme(): 'light' | 'dark' {
  return useThemeChoice(({ choice, systemIsDark }) => {
    if (choice !== 'system') return choice;
    return systemIsDark ? 'dark' : 'light';
  });
}

export function followThemeChoice(): void {
  const show = (): void => {
    document.documentElement.dataset.theme = useThemeChoice.getState().choice;
  };
  show();
  useThemeChoice.subscribe(show);
  systemDark.addEventListener('change', ({ matches }) => useThemeChoice.setState({ systemIsDark: matches }));
}
