import type { Flow } from '@signalbox/graph';

/** A part of the Dify file: a node, or a part of the app as a whole, such as its model. */
export interface Origin {
  /** The node's id in Dify. */
  node?: string;
  /** As Dify's editor shows it. */
  title: string;
  /** The node's type, such as `if-else`, or `reply` for the step that gathers a chatflow's answers. */
  kind?: string;
  line?: number;
}

export interface ReportEntry extends Origin {
  /** The step that it became. */
  step?: string;
  /** Whole sentences. */
  message: string;
}

/** A node is in `converted` only if it is in neither other list. */
export interface ImportReport {
  converted: ReportEntry[];
  /** It runs, but not quite as in Dify. */
  differs: ReportEntry[];
  /** For the user to do: placeholders, credentials, knowledge bases. */
  left: ReportEntry[];
}

export interface DifyImport {
  flow: Flow;
  report: ImportReport;
  /** Where each step and connection came from, by its id. */
  origins: Map<string, Origin>;
}
