/** The bytes stop making sense here. The reader adds the record and the line. */
export class DamagedBytes extends Error {}

export const placeOf = (recordNumber: number, name: string) => `Record ${recordNumber} (${name})`;

const MAX_MEBIBYTES = 64;

export function checkSize(subject: string, bytes: number) {
  if (bytes > MAX_MEBIBYTES * 2 ** 20)
    throw new Error(`${subject} is larger than the limit of ${MAX_MEBIBYTES} MiB.`);
}
