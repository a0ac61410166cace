export { importDifyApp } from './import-app.ts';
export type { DifyImport, ImportReport, Origin, ReportEntry } from './report.ts';
