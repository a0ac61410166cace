import { createContext, type ReactNode } from 'react';

/** What a panel's surroundings add to its header, and lay over its body. */
export const PanelAdditions = createContext<{ header?: ReactNode; overlay?: ReactNode }>({});
