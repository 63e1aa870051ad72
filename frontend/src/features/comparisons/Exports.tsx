import type { Comparison } from "@client";
import { api } from "@/api/client";
import { Problem } from "@/ui/Problem";
import { useDownload } from "./useDownload";
import { isWithinReach, wholeJson } from "./useWholeResult";

const FILES = [
  {
    label: "Table (TSV)",
    suffix: ".tsv",
    exists: ({ result }: Comparison) => result !== undefined,
    request: (id: string) => api.history.exportResultRaw({ id }),
  },
  {
    label: "Clusters (TSV)",
    suffix: ".clusters.tsv",
    exists: ({ result }: Comparison, hasClusters: boolean) => result !== undefined && hasClusters,
    request: (id: string) => api.history.exportClustersRaw({ id }),
  },
  {
    label: "Matrix (TSV)",
    suffix: ".matrix.tsv",
    exists: ({ result, proposerLengths = [], responderLengths = [] }: Comparison) =>
      result !== undefined && proposerLengths.length * responderLengths.length > 1,
    request: (id: string) => api.history.exportMatrixRaw({ id }),
  },
  {
    label: "JSON",
    suffix: ".json",
    exists: ({ result }: Comparison) => isWithinReach(result),
    request: wholeJson,
  },
  {
    label: "Signed receipt",
    suffix: ".receipt.json",
    exists: ({ hasReceipt }: Comparison) => hasReceipt === true,
    request: (id: string) => api.receipts.getReceiptRaw({ id }),
  },
];

export function Exports({ comparison, hasClusters }: { comparison: Comparison; hasClusters: boolean }) {
  const save = useDownload(comparison.id);
  return (
    <>
      <div className="row" role="group" aria-label="Download">
        <span className="hint" aria-hidden="true">
          Download
        </span>
        {FILES.filter(({ exists }) => exists(comparison, hasClusters)).map((file) => (
          <button key={file.label} className="button small" onClick={() => save.mutate(file)}>
            {file.label}
          </button>
        ))}
      </div>
      <Problem error={save.error} />
    </>
  );
}
