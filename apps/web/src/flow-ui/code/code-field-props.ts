export const CODE_LABEL = 'JavaScript';

export interface CodeFieldProps {
  value: string;
  onChange(text: string): void;
  /** In TypeScript. */
  inputsType: string;
  /** Where the latest try failed, from 1. */
  failedLine?: number;
  readOnly: boolean;
}
