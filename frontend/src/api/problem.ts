import type { Finding } from "@client";

/** A refused request, with a message that is fit to show. The status is 0 if there was no reply. */
export class ApiProblem extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
    readonly findings: Finding[] = [],
    /** With `invitation-used`, the comparison that this account made of the invitation. */
    readonly comparisonId?: string,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiProblem && error.status === status;

export const hasCode = (error: unknown, code: string) => error instanceof ApiProblem && error.code === code;

export const findingsOf = (error: unknown) => (error instanceof ApiProblem ? error.findings : []);

const fieldsOf = (json: unknown) => Object(json) as Record<string, unknown>;
const textOf = (json: unknown) => (typeof json === "string" ? json : undefined);

function readFinding(json: unknown): Finding[] {
  const { code, severity, field, text, samples } = fieldsOf(json);
  if (typeof code !== "string" || typeof severity !== "string" || typeof text !== "string") return [];
  return [{ code, severity, field: textOf(field), text, samples: textOf(samples) }];
}

/** Reads an RFC 9457 problem document. A proxy in front of the node may answer with anything else. */
export async function readProblem(response: Response): Promise<ApiProblem> {
  const { status } = response;
  const body = fieldsOf(await response.json().catch(() => null));
  const findings = Array.isArray(body.findings) ? body.findings.flatMap(readFinding) : [];
  const message =
    findings.length > 0
      ? findings.map(({ text }) => text).join(" ")
      : (textOf(body.detail) ??
        `The request failed with HTTP status ${status}. Try again, and tell whoever runs the node if it goes on.`);
  return new ApiProblem(status, message, textOf(body.code), findings, textOf(body.comparisonId));
}
