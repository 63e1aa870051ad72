import { inScreenWords } from "./screenWords";

/** A refused request, with a message that is fit to show. The status is 0 if there was no reply. */
export class ApiProblem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly code?: string,
  ) {
    super(detail);
  }
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiProblem && error.status === status;

export const hasCode = (error: unknown, code: string) => error instanceof ApiProblem && error.code === code;

/** These quote the user's file, which must stay as it is written. */
const QUOTING = ["invalid-file", "invalid-symbol"];

/** Reads an RFC 9457 problem document. A proxy in front of the node may answer with anything else. */
export async function readProblem(response: Response): Promise<ApiProblem> {
  const { status } = response;
  const { detail, code } = Object(await response.json().catch(() => null)) as Record<string, unknown>;
  if (typeof detail !== "string")
    return new ApiProblem(
      status,
      `The request failed with HTTP status ${status}. Try again, and tell whoever runs the node if it goes on.`,
    );
  const known = typeof code === "string" ? code : undefined;
  return new ApiProblem(status, QUOTING.includes(known ?? "") ? detail : inScreenWords(detail), known);
}
