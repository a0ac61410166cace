import { LIMITS } from '@signalbox/graph';

const MB = 2 ** 20;

export const MAX_MESSAGE_LENGTH = 16_000;

/** What the server accepts. A flow's own limits are in `LIMITS`; docs/limits.md lists both. */
export const SERVER_LIMITS = {
  requestBytes: MB,
  /** A flow file sent as a JSON string may double in size by escaping. */
  flowRequestBytes: 2 * LIMITS.fileBytes + MB,
  /** A form with files, sent to a webhook. It is held in memory while it is read. */
  multipartBytes: 50 * MB,
  formFields: 10_000,
  formFiles: 100,
  socketMessageBytes: MB,
  /** For one address. */
  signInsPerMinute: 20,
  /** For one address on one route that needs no sign-in. */
  publicRequestsPerMinute: 1_200,
  /** For one address on the public chat page. */
  publicChatsPerMinute: 10,
  publicMessagesPerMinute: 20,
  /** For one webhook, of the calls that have its secret. */
  webhookCallsPerMinute: 30_000,
  /** For one agent's key. MCP requires a server to limit its tool calls. */
  gatewayMessagesPerMinute: 6_000,
  /** How long a webhook's caller waits for a Respond step, unless it gives `wait`. */
  responseWaitSeconds: 60,
  /** For one API key, at the endpoint that serves flows as tools. */
  flowToolMessagesPerMinute: 6_000,
  messagesPerChat: 1_000,
  attachmentBytes: 10 * MB,
  /** For one chat on the public page or in the bubble. */
  attachmentsPerVisitorChat: 10,
  recordingSeconds: 60,
  /** Of a reply that is read aloud. */
  spokenCharacters: 8_000,
  /** Runs in a row that start each other by calling Signalbox itself. */
  runsInChain: 8,
  invitationDays: 7,
  resetLinkMinutes: 60,
  /** For one person, however many addresses ask. */
  minutesBetweenResetMails: 5,
  /** In a row, for one person. Then their app's codes are refused for a while. */
  wrongCodes: 5,
} as const;
