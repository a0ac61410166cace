export { type ConnectionState, LiveConnection } from './connection/live-connection.ts';
export * from './connection/protocol.ts';
export { FlowDocument } from './document/flow-document.ts';
export type { Mark } from './history/history.ts';
export { LiveFlow } from './live-flow.ts';
