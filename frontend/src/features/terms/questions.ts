import type { Dataset } from "@client";
import type { Choice } from "@/ui/Choices";
import { allowsMetric, edited, FIRST_DRAFT, type Draft, type QuestionKey } from "./draft";
import { metricOf } from "./metrics";

/** What a user wants to know. It sets the terms to start from, and decides which few of them are in sight. */
export interface Question extends Choice<QuestionKey> {
  /** The kinds of record that its metrics take. */
  inputs: string[];
  /** What the user brings. */
  brings: string;
  sets: Partial<Draft> & Pick<Draft, "metric">;
}

const LINKS = { what: "links", maxRecords: "100" } as const;

const PAIR: Question = {
  value: "pair",
  label: "Two sequences",
  hint: "How alike are our genes or proteins?",
  inputs: ["sequences", "aligned"],
  brings: "sequence",
  sets: { metric: "edit-distance" },
};

const QUESTIONS: Question[] = [
  {
    value: "outbreak",
    label: "Linked isolates, from genomes",
    hint: "Which bacteria or viruses are a few SNPs apart?",
    inputs: ["aligned"],
    brings: "genomes",
    sets: { ...LINKS, metric: "snp-distance", threshold: "5" },
  },
  {
    value: "typing",
    label: "Linked isolates, from cgMLST",
    hint: "Which profiles are a few alleles apart?",
    inputs: ["alleles"],
    brings: "profiles",
    sets: { ...LINKS, metric: "allele-distance", threshold: "7" },
  },
  {
    value: "relatives",
    label: "Relatives",
    hint: "Is a person, or their kin, in both cohorts?",
    inputs: ["genotypes"],
    brings: "genotypes",
    sets: { ...LINKS, metric: "kinship", threshold: "0.177" },
  },
  PAIR,
  {
    value: "search",
    label: "A search",
    hint: "Do they hold my primer, gene or protein?",
    inputs: ["sequences"],
    brings: "sequence",
    sets: { metric: "edit-distance", inside: "proposer", bothStrands: true, what: "within", threshold: "2" },
  },
  {
    value: "variants",
    label: "Shared variants",
    hint: "How many do our samples both carry?",
    inputs: ["variants"],
    brings: "samples",
    sets: { metric: "shared-variants" },
  },
];

/** The question that was asked, unless a metric chosen since then answers another. */
export function questionOf(draft: Draft): Question {
  const fitting = QUESTIONS.filter(({ inputs }) => inputs.includes(metricOf(draft).input));
  return fitting.find(({ value }) => value === draft.question) ?? fitting[0] ?? PAIR;
}

export const questionsFor = (draft: Draft) =>
  QUESTIONS.filter(
    ({ sets }) => allowsMetric(draft, sets.metric) && (!draft.isNetwork || sets.what === "links"),
  );

/** Starts afresh on what is measured. Who learns the result, the security level and the link stay as they were set. */
export function withQuestion(draft: Draft, question: QuestionKey): Draft {
  const { to, security, percentCaught, guests, band, panels, megabits, roundTripMs, silentTransfers } = draft;
  const kept = {
    to,
    security,
    percentCaught,
    guests,
    band,
    panels,
    megabits,
    roundTripMs,
    silentTransfers,
  };
  const asked = QUESTIONS.find(({ value }) => value === question);
  return edited({ ...FIRST_DRAFT, ...kept, question }, asked?.sets ?? {});
}

/** An allele table, a VCF file or a draft chooses a question that takes one, unless the present question does. */
export function withQuestionFor(draft: Draft, dataset: Dataset | undefined): Draft {
  const present = draft.question && questionOf(draft).value;
  const switched = (question: QuestionKey) => {
    const next = withQuestion(draft, question);
    // The user did not ask for the change, so it must not turn a yes or no into a value.
    return draft.what === "value" ? next : { ...next, what: draft.what };
  };
  if (dataset?.input === "alleles") return present === "typing" ? draft : switched("typing");
  if (!present && dataset?.records.some(({ contigs }) => contigs)) return switched("outbreak");
  if (dataset?.kind !== "variants") return draft;
  const takesVcf = present === "outbreak" || present === "relatives" || present === "variants";
  return takesVcf ? draft : switched("variants");
}
