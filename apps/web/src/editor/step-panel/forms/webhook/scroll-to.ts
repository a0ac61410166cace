/** A ref for what appears below the fold of the panel, and must not be missed. */
export const scrollTo = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });
