// The parts of the editor that load after its first picture: see `loadPanels`.
export { AgentsPanel } from '../agents/agents-panel.tsx';
export { ConnectionPanel } from '../connection-panel/connection-panel.tsx';
export { DataDrawer } from '../data/data-drawer.tsx';
export { DataHost } from '../data/data-host.tsx';
export { FlowSettings } from '../flow-settings/flow-settings.tsx';
export { GuaranteeCommands } from '../guarantees/commands.ts';
export { GuaranteePanel } from '../guarantees/guarantee-panel.tsx';
export { ProblemsTab } from '../problems/problems-tab.tsx';
export { Proving } from '../problems/proving.ts';
export { StepPanel } from '../step-panel/step-panel.tsx';
