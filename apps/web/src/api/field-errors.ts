import { ApiError } from './client.ts';

interface FieldErrors<Name extends string> {
  /** What the server said about each field of a form. */
  of: Partial<Record<Name, string>>;
  /** What it said about none of them. */
  other?: string;
}

export function fieldErrorsOf<const Name extends string>(error: Error | null, names: Name[]): FieldErrors<Name> {
  const field = error instanceof ApiError ? error.field : undefined;
  const name = names.find((each) => `${field}.`.startsWith(`${each}.`));
  if (!error || !name) return { of: {}, other: error?.message };
  return { of: { [name]: error.message.replace(`${field}: `, '') } as FieldErrors<Name>['of'] };
}
