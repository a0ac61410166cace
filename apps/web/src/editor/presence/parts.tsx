// What loads once someone else has the flow open: see `usePresenceParts`.
import { FieldMarks } from './field-marks.tsx';
import { InThisPanel } from './people.tsx';

export { OthersOnCanvas } from './others-on-canvas.tsx';
export { AlsoHere } from './people.tsx';

export const IN_PANEL = { header: <InThisPanel />, overlay: <FieldMarks /> };
