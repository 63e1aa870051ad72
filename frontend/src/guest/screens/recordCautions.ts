import type { DatasetKindEnum, DatasetRecord, Selection } from "@client";
import { alphabetOf, isNucleic } from "@/features/terms/alphabets";

import { hasOption, metricOf, type Metric } from "@/features/terms/metrics";
import { hasThreshold } from "@/features/terms/reveal";
import type { SideView } from "@/features/terms/words";
import { formatCount, formatNumber } from "@/lib/format";
import type { Caution } from "./termCautions";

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
        : "Ask the other side for terms in which ambiguity codes are wildcards.",
  };
}

function unevenEnds({ terms, role, ownLengths, theirLengths }: CautionInput): Caution | undefined {
  if (terms.inside || !countsEdits(metricOf(terms)) || !isNucleic(terms.alphabet) || !ownLengths?.length)
    return undefined;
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

function noMinimum({ terms, role }: CautionInput): Caution | undefined {
  if (!hasOption(terms, "reveal.minSites") || !hasThreshold(terms) || terms.reveal?.minSites)
    return undefined;
  return {
    title: "A genome full of N would pass as close",
    cause: "Sites with N or a gap are skipped, so a failed genome is within any threshold of every other.",
    remedy:
      role === "proposer"
        ? "Set “Fewest sites called in both”, and compare the forward strand only."
        : "Leave out poor genomes, or ask the other side for terms with a minimum of sites.",
  };
}

function belowMinimum({ terms, role, records = [], ownLengths = [] }: CautionInput): Caution | undefined {
  const minimum = terms.reveal?.minSites ?? 0;
  const short = records.filter(
    ({ length, ambiguous = 0 }, index) => Math.min(length - ambiguous, ownLengths[index] ?? length) < minimum,
  );
  if (!short[0]) return undefined;
  return {
    title: "Too few known bases to be within",
    cause: `Fewer than ${formatNumber(minimum)} bases are known in ${formatCount(short.length, "record")} of yours, such as “${short[0].name}”. The answer for those is no, however close they are.`,
    remedy:
      role === "proposer"
        ? "Leave them out, or lower the minimum."
        : "Leave them out, or ask for a lower minimum.",
  };
}

/** A lab gets these cautions from its node. No node sees a guest's records, so the page looks at them itself. */
export function recordCautions(input: CautionInput): Caution[] {
  const misread = wrongKind(input);
  if (misread) return [misread];
  return [unknownBases, unevenEnds, noMinimum, belowMinimum]
    .map((check) => check(input))
    .filter((caution) => !!caution);
}
