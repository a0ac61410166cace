import type { Feature } from '../context.ts';
import { modelRoutes } from './routes.ts';

export const modelsFeature: Feature = { routes: modelRoutes };
