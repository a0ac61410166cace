/** Postgres's codes for a connection that failed or a server that is stopping or starting, then Prisma's and Node's. */
const DOWN_CODE = /^(08...|57P0[123]|53300|P100[128]|P1017|P2037|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND)$/;
/** The driver's own errors have no code, and a Unix socket that is gone has that of any missing file. */
const DOWN_MESSAGE = /connect ENOENT|Connection terminated|timeout exceeded when trying to connect|is not queryable/;

interface Fault {
  code?: unknown;
  originalCode?: unknown;
  message?: string;
  cause?: Fault;
  meta?: { driverAdapterError?: Fault };
}

/** Prisma wraps the driver's error in up to two of its own. */
function chainOf(error: unknown): Fault[] {
  if (typeof error !== 'object' || error === null) return [];
  const fault: Fault = error;
  return [fault, ...chainOf(fault.meta?.driverAdapterError ?? fault.cause)];
}

function codesOf(error: unknown): string[] {
  return chainOf(error).flatMap(({ code, originalCode }) => [String(code), String(originalCode)]);
}

export function isDatabaseDown(error: unknown): boolean {
  return (
    codesOf(error).some((code) => DOWN_CODE.test(code)) ||
    chainOf(error).some(({ message = '' }) => DOWN_MESSAGE.test(message))
  );
}

export function isDiskFull(error: unknown): boolean {
  return codesOf(error).some((code) => code === '53100' || code === 'ENOSPC');
}

export function isDuplicate(error: unknown): boolean {
  return codesOf(error).some((code) => code === 'P2002' || code === '23505');
}

/** An update or delete found no row, or a row refers to one that is gone. */
export function isMissingRow(error: unknown): boolean {
  return codesOf(error).some((code) => code === 'P2025' || code === 'P2003' || code === '23503');
}

export function isNulInText(error: unknown): boolean {
  return codesOf(error).includes('22021');
}
