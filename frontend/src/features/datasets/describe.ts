import type { Dataset, DatasetFormatEnum, DatasetKindEnum, Selection } from "@client";
import { formatCount, formatLengths, formatShare } from "@/lib/format";
import { allLengthsOf, pickedCountOf } from "./selection";

const FORMATS: Record<DatasetFormatEnum, string> = {
  fasta: "FASTA",
  fastq: "FASTQ",
  genbank: "GenBank",
  embl: "EMBL",
  bare: "Bare sequence",
  text: "Plain text",
  vcf: "VCF",
};
const SYMBOLS: Record<DatasetKindEnum, string> = {
  nucleotide: "base",
  protein: "residue",
  text: "byte",
  variants: "variant",
};

const isAlleleTable = ({ input }: Dataset) => input === "alleles";

export const hasCalls = (dataset: Dataset) => dataset.kind === "variants" || isAlleleTable(dataset);

export const hasContigs = ({ records }: Dataset) => records.some(({ contigs }) => contigs !== undefined);

/** Whether its records are calls or drafts, which have no region to pick. */
export const hasSamples = (dataset: Dataset) => hasCalls(dataset) || hasContigs(dataset);

export const formatName = (dataset: Dataset) =>
  isAlleleTable(dataset) ? "Allele table" : FORMATS[dataset.format ?? "bare"];

export function symbolName(dataset: Dataset): string {
  if (isAlleleTable(dataset)) return "locus";
  return dataset.kind ? SYMBOLS[dataset.kind] : "letter";
}

export const totalLength = ({ composition = {} }: Dataset) =>
  Object.values(composition).reduce((a, b) => a + b, 0);

export function contentsInWords(dataset: Dataset, selection?: Selection): string {
  const noun = hasSamples(dataset) ? "sample" : "sequence";
  const lengths = allLengthsOf({ dataset, selection });
  return lengths
    ? formatLengths(lengths, symbolName(dataset), noun)
    : formatCount(pickedCountOf({ dataset, selection }), noun);
}

/** The reference genome, or the share of N. A protein has neither, as its N is asparagine. */
export function remarkOn(dataset: Dataset): string | undefined {
  if (dataset.kind === "variants")
    return `reference ${dataset.reference ?? "unknown"}${dataset.absent === "reference" ? ", which absent sites match" : ""}`;
  return dataset.kind === "nucleotide"
    ? `${formatShare(dataset.composition?.N ?? 0, totalLength(dataset))} N`
    : undefined;
}

/** Whether its records are made of letters that can be counted. */
export const hasComposition = ({ kind }: Dataset) => kind !== "text" && kind !== "variants";

export const WHEN_ABSENT_IS_REFERENCE =
  "That is true only if each sample had reads at all the sites compared, and the file lists every variant. It is not so for exomes, arrays or patchy genomes.";

export const recordTitle = ({ name, index }: { name: string; index: number }) =>
  name || `Record ${index + 1}`;
