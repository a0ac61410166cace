// Imported only when needed, as the parsers are too large for the editor's first load.
export { readFlow, UnreadableError, writeFlow } from '@signalbox/graph';
