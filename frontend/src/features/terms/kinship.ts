import type { Terms } from "@client";

export const isKinship = ({ metric }: Pick<Terms, "metric">) => metric === "kinship";

/** KING's usual cut-offs, from the closest. */
const DEGREES = [
  { from: 0.354, name: "the same person", who: "the same person, or an identical twin" },
  { from: 0.177, name: "first degree", who: "a parent, a child or a sibling" },
  { from: 0.0884, name: "second degree", who: "a half-sibling, a grandparent, an aunt or an uncle" },
  { from: 0.0442, name: "third degree", who: "a first cousin, or a relative as close" },
];

const degreeAt = (value: number) => DEGREES.find(({ from }) => value >= from);

export const degreeOf = (value: number) => degreeAt(value)?.name ?? "not close";

export const KINSHIP_THRESHOLDS = [
  { value: "0.354", label: "The same person", hint: "Or an identical twin." },
  { value: "0.177", label: "First degree", hint: "Also parents, children and siblings." },
  { value: "0.0442", label: "Up to third degree", hint: "Also as far as first cousins." },
];

export function kinshipInWords(value: number): string {
  const degree = degreeAt(value);
  return degree
    ? `That is typical of ${degree.who}. It is an estimate, not proof.`
    : "That is below what relatives up to the third degree usually have.";
}

/** What passing the threshold says about two people. */
export function matchInWords(threshold: number): string {
  const degree = degreeAt(threshold);
  const who = degree
    ? `${degree.who}${degree === DEGREES[0] ? "" : ", or someone closer"}`
    : "a distant relative, or a stranger";
  return `A match suggests ${who}. It is an estimate, not proof, and it tells that this person is in the other cohort.`;
}

export const matchMeans = (terms: Terms) =>
  isKinship(terms) && terms.reveal?.threshold !== undefined ? [matchInWords(terms.reveal.threshold)] : [];
