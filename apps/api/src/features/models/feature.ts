import type { Feature } from '../../platform/context.ts';
import { modelRoutes } from './routes.ts';

export const modelsFeature: Feature = { routes: modelRoutes };
