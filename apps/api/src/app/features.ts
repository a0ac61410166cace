import { accountsFeature } from '../features/accounts/feature.ts';
import { auditFeature } from '../features/audit/feature.ts';
import { chatFeature } from '../features/chat/feature.ts';
import { flowsFeature } from '../features/flows/feature.ts';
import { gatewayFeature } from '../features/gateway/feature.ts';
import { keysFeature } from '../features/keys/feature.ts';
import { knowledgeFeature } from '../features/knowledge/feature.ts';
import { modelsFeature } from '../features/models/feature.ts';
import { replayFeature } from '../features/replay/feature.ts';
import { reviewsFeature } from '../features/reviews/feature.ts';
import { runsFeature } from '../features/runs/feature.ts';
import { feedFeature } from '../features/runs/feed-route.ts';
import { toolsFeature } from '../features/tools/feature.ts';
import { trafficFeature } from '../features/traffic/feature.ts';
import { triggersFeature } from '../features/triggers/feature.ts';
import type { Feature } from '../platform/context.ts';
import { workersFeature } from './runtime.ts';

/** A feature comes after those whose services it needs during its own setup. */
export const FEATURES: Feature[] = [
  accountsFeature,
  keysFeature,
  auditFeature,
  flowsFeature,
  modelsFeature,
  toolsFeature,
  knowledgeFeature,
  runsFeature,
  feedFeature,
  workersFeature,
  triggersFeature,
  chatFeature,
  reviewsFeature,
  replayFeature,
  trafficFeature,
  gatewayFeature,
];
