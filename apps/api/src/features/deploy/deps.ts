import type { FlowDeps } from '../flows/deps.ts';
import type { ToolDeps } from '../tools/deps.ts';

export type DeployDeps = FlowDeps & ToolDeps;
