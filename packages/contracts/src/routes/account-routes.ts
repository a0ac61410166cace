import {
  createdInvitationSchema,
  invitationSchema,
  invitationsSchema,
  joinSchema,
  newInvitationSchema,
  passwordChangeSchema,
  peopleSchema,
  personSchema,
  roleChangeSchema,
  sessionSchema,
  setupSchema,
  signInSchema,
} from '../accounts.ts';
import { auditActionsSchema, auditFilterSchema, auditPageSchema, auditQuerySchema } from '../audit.ts';
import { apiKeysSchema, createdApiKeySchema, newApiKeySchema } from '../keys.ts';
import type { RouteTable } from './route.ts';

export const ACCOUNT_ROUTES = {
  'GET /session': { response: sessionSchema },
  'POST /session': { body: signInSchema, response: sessionSchema },
  'DELETE /session': {},
  'PUT /session/password': { body: passwordChangeSchema },
  'POST /setup': { body: setupSchema, response: sessionSchema },
  'GET /people': { response: peopleSchema },
  'PATCH /people/:id': { body: roleChangeSchema, response: personSchema },
  'DELETE /people/:id': {},
  'GET /invitations': { response: invitationsSchema },
  'POST /invitations': { body: newInvitationSchema, response: createdInvitationSchema },
  'DELETE /invitations/:id': {},
  'GET /join/:token': { response: invitationSchema },
  'POST /join/:token': { body: joinSchema, response: sessionSchema },
  'GET /keys': { response: apiKeysSchema },
  'POST /keys': { body: newApiKeySchema, response: createdApiKeySchema },
  'DELETE /keys/:id': {},
  'GET /audit': { query: auditQuerySchema, response: auditPageSchema },
  'GET /audit/actions': { response: auditActionsSchema },
  'GET /audit/export': { query: auditFilterSchema },
} satisfies RouteTable;
