import type { Panel } from "@client";
import { formatCount } from "@/lib/format";

const KINDS: Partial<Record<string, { place: string; suffix: string }>> = {
  reference: { place: "base", suffix: "fasta" },
  mask: { place: "position", suffix: "bed" },
  sites: { place: "site", suffix: "txt" },
  loci: { place: "locus", suffix: "txt" },
};

export const sizeInWords = ({ kind, size }: Panel) => formatCount(size, KINDS[kind]?.place ?? "place");

export const fileNameOf = ({ kind, id }: Panel) =>
  `${kind}-${id.slice(0, 12)}.${KINDS[kind]?.suffix ?? "txt"}`;
