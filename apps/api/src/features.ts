import { accountsFeature } from './accounts/feature.ts';
import { auditFeature } from './audit/feature.ts';
import { chatFeature } from './chat/feature.ts';
import type { Feature } from './context.ts';
import { feedFeature } from './feed/feature.ts';
import { flowsFeature } from './flows/feature.ts';
import { gatewayFeature } from './gateway/feature.ts';
import { keysFeature } from './keys/feature.ts';
import { knowledgeFeature } from './knowledge/feature.ts';
import { modelsFeature } from './models/feature.ts';
import { replayFeature } from './replay/feature.ts';
import { reviewsFeature } from './reviews/feature.ts';
import { runsFeature } from './runs/feature.ts';
import { toolsFeature } from './tools/feature.ts';
import { trafficFeature } from './traffic/feature.ts';
import { triggersFeature } from './triggers/feature.ts';
import { workersFeature } from './workers/feature.ts';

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
