import { accountsFeature } from '../features/accounts/feature.ts';
import { apisFeature } from '../features/apis/feature.ts';
import { auditFeature } from '../features/audit/feature.ts';
import { chatFeature } from '../features/chat/feature.ts';
import { clocksFeature } from '../features/clocks/feature.ts';
import { codeDraftsFeature } from '../features/code-drafts/feature.ts';
import { costsFeature } from '../features/costs/feature.ts';
import { deployFeature } from '../features/deploy/feature.ts';
import { editingFeature } from '../features/editing/feature.ts';
import { evaluationsFeature } from '../features/evaluations/feature.ts';
import { filesFeature } from '../features/files/feature.ts';
import { flowToolsFeature } from '../features/flow-tools/feature.ts';
import { flowsFeature } from '../features/flows/feature.ts';
import { foldersFeature } from '../features/folders/feature.ts';
import { gatewayFeature } from '../features/gateway/feature.ts';
import { handoversFeature } from '../features/handovers/feature.ts';
import { keysFeature } from '../features/keys/feature.ts';
import { knowledgeFeature } from '../features/knowledge/feature.ts';
import { modelsFeature } from '../features/models/feature.ts';
import { overviewFeature } from '../features/overview/feature.ts';
import { replayFeature } from '../features/replay/feature.ts';
import { reviewsFeature } from '../features/reviews/feature.ts';
import { runsFeature } from '../features/runs/feature.ts';
import { signInFeature } from '../features/sign-in/feature.ts';
import { toolsFeature } from '../features/tools/feature.ts';
import { trafficFeature } from '../features/traffic/feature.ts';
import { triggersFeature } from '../features/triggers/feature.ts';
import { usedByFeature } from '../features/used-by/feature.ts';
import { usersFeature } from '../features/users/feature.ts';
import { variablesFeature } from '../features/variables/feature.ts';
import { whatsAppFeature } from '../features/whatsapp/feature.ts';
import type { Feature } from '../platform/http/feature.ts';
import type { Services } from './services.ts';

/** Each sees only what its `deps.ts` asks for. */
export const FEATURES: ((services: Services) => Feature)[] = [
  accountsFeature,
  signInFeature,
  keysFeature,
  auditFeature,
  flowsFeature,
  foldersFeature,
  deployFeature,
  editingFeature,
  modelsFeature,
  costsFeature,
  codeDraftsFeature,
  toolsFeature,
  apisFeature,
  knowledgeFeature,
  variablesFeature,
  usedByFeature,
  runsFeature,
  overviewFeature,
  filesFeature,
  triggersFeature,
  clocksFeature,
  chatFeature,
  whatsAppFeature,
  reviewsFeature,
  handoversFeature,
  replayFeature,
  evaluationsFeature,
  trafficFeature,
  usersFeature,
  gatewayFeature,
  flowToolsFeature,
];
