import type { DatasetKindEnum, DatasetRecord, Selection } from "@client";
import { formatCount, formatNumber } from "@/lib/format";
import { alphabetOf, isNucleic } from "./alphabets";
import { COLLECTION_CHECKS } from "./collectionCautions";
import { hasOption, isOnVariants, metricOf, type Metric } from "./metrics";
import type { SideView } from "./words";

/** Isolates of one outbreak differ by a few changes, so this many false ones already mislead. */
const NOTICEABLE = 10;
/** About the shortest viral genome that labs assemble. */
const GENOME_LENGTH = 3000;

export interface CautionInput extends SideView {
  kind?: DatasetKindEnum;
  /** Our own records, whole, even if only a region is compared. */
  records?: DatasetRecord[];
  selection?: Selection;
}

export interface Caution {
  title: string;
  cause: string;
  remedy: string;
}

const largest = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0);
const smallest = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);
const countsEdits = ({ isDistance, input }: Metric) => isDistance && input === "sequences";

function wrongKind({ terms, role, kind }: CautionInput): Caution | undefined {
  const misread = isNucleic(terms.alphabet)
    ? kind === "protein"
    : terms.alphabet === "protein" && kind === "nucleotide";
  if (!misread) return undefined;
  const [ours, theirs] = kind === "protein" ? ["protein", "DNA"] : ["DNA", "protein"];
  return {
    title: `This looks like ${ours}, but the terms are for ${theirs}`,
    cause: "The two share letters that mean different things, so a result would be meaningless.",
    remedy: role === "proposer" ? `Choose a ${ours} preset.` : `Choose a ${theirs} sequence, or decline.`,
  };
}

function unknownBases({ terms, role, kind, records = [], selection }: CautionInput): Caution | undefined {
  const literal = (terms.alphabet ?? "dna") === "dna" && terms.ambiguous !== "wildcard";
  const counted = metricOf(terms).isDistance && hasOption(terms, "ambiguous");
  const most = largest(records.map(({ ambiguous = 0 }) => ambiguous));
  if (kind !== "nucleotide" || !literal || !counted || most < NOTICEABLE) return undefined;
  const run = largest(records.map(({ longestAmbiguousRun = 0 }) => longestAmbiguousRun));
  const isRegion = (selection?.from ?? selection?.to) !== undefined;
  return {
    title: "Unknown bases will count as differences",
    cause: `${records.length > 1 ? "One record" : "Your record"} has ${formatNumber(most)} N or other ambiguity codes, up to ${formatNumber(run)} in a row${isRegion ? ", though your region may leave some out" : ""}. Each one opposite a real base adds to the ${metricOf(terms).noun}, and they can bury the true changes.`,
    remedy:
      role === "proposer"
        ? "Tick “Ambiguity codes are wildcards” under the advanced terms, or use the SNP distance of aligned sequences."
        : "Ask the other lab for terms in which ambiguity codes are wildcards.",
  };
}

function unevenEnds({ terms, role, ownLengths, theirLengths }: CautionInput): Caution | undefined {
  if (!countsEdits(metricOf(terms)) || !isNucleic(terms.alphabet) || !ownLengths?.length) return undefined;
  const remedy = `Agree on a region and both pick it, or ${role === "proposer" ? "use" : "ask for"} the “Global, DNA” preset, in which overhanging ends are free.`;
  if (!theirLengths?.length) {
    if (largest(ownLengths) < GENOME_LENGTH) return undefined;
    return {
      title: "Ragged ends count as differences",
      cause:
        "Assemblies of one genome often start and stop at different places, and each overhanging base is an edit.",
      remedy,
    };
  }
  const gap = Math.max(
    largest(ownLengths) - smallest(theirLengths),
    largest(theirLengths) - smallest(ownLengths),
  );
  if (gap < NOTICEABLE) return undefined;
  return {
    title: "The lengths differ",
    cause: `Yours and theirs differ by ${ownLengths.length * theirLengths.length > 1 ? "up to " : ""}${formatCount(gap, alphabetOf(terms).symbol)}, which takes as many edits. If that is only ragged ends, it can bury the true changes.`,
    remedy,
  };
}

/** The ways in which these terms would give a right number that misleads, or tell too much. */
export function cautionsFor(input: CautionInput): Caution[] {
  // The node refuses a VCF file for sequences and the reverse, so no caution is needed.
  if (isOnVariants(input.terms) !== (input.kind === "variants")) return [];
  const misread = wrongKind(input);
  return misread
    ? [misread]
    : [unknownBases, unevenEnds, ...COLLECTION_CHECKS]
        .map((check) => check(input))
        .filter((caution) => !!caution);
}
