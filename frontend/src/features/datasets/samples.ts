import type { Finding } from "@client";
import { findingsOf } from "@/api/problem";

/** Whether each file or each record is a sample. */
export type Samples = "files" | "records";

export const READ_AGAIN: Record<Samples, string> = {
  files: "Read each file as one sample",
  records: "Read each record as one sample",
};

export const SAMPLE_LABELS: Record<Samples, string> = { files: "Each file", records: "Each record" };

/** The way to read the files again that a refusal or a finding advises. */
export const advisedSamples = (refusal: Error | null, findings: Finding[] = []) =>
  (["files", "records"] as const).find((advised) =>
    [...findingsOf(refusal), ...findings].some(({ samples }) => samples === advised),
  );
