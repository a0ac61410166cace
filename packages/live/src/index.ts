export { type ConnectionState, LiveConnection } from './connection/live-connection.ts';
export * from './connection/protocol.ts';
export { FlowDocument } from './document/flow-document.ts';
export type { Mark, UndoStep } from './history/history.ts';
export { type ApplyOptions, type FlowChange, LiveFlow } from './live-flow.ts';
