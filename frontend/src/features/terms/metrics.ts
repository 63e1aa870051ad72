import type { Terms } from "@client";
import description from "@metrics";

// The description is part of the build, so that a helper cannot choose the words that a guest agrees to.
export const { items: METRICS, rules: RULES, methods: METHODS } = description;

export type Metric = (typeof METRICS)[number];

type WithMetric = Pick<Terms, "metric">;

/** The API's default, for terms that name no metric. */
export const DEFAULT_METRIC = "edit-distance";

export function metricOf({ metric = DEFAULT_METRIC }: WithMetric): Metric {
  const found = METRICS.find(({ name }) => name === metric);
  if (!found)
    throw new Error(`This copy of the page does not know the metric “${metric}”. Use a newer copy.`);
  return found;
}

/** Whether the metric has this option, which is a path in the terms such as `reveal.sites`. */
export const hasOption = (terms: WithMetric, option: string) => metricOf(terms).options.includes(option);

/** A stored comparison may name a method that this copy of the page does not know. */
export const methodTitle = (method: string) => METHODS.find(({ name }) => name === method)?.title ?? method;

export const isOnVariants = (terms: WithMetric) => metricOf(terms).input === "variants";

export const isOnAligned = (terms: WithMetric) => metricOf(terms).input === "aligned";

/** A metric that can tell how many sites it compared is one that skips those with a gap or an ambiguity code. */
export const skipsUnknownSites = (terms: WithMetric) => hasOption(terms, "reveal.sites");

export const withinMeans = ({ isDistance }: Metric) => (isDistance ? "at most" : "at least");

export const directionInWords = ({ isDistance }: Metric) =>
  `${isDistance ? "Lower" : "Higher"} means more alike.`;

/** Whether the terms look for a sequence, or a part of it, somewhere in another. */
export const isSearch = (terms: Terms) => terms.inside !== undefined || terms.metric === "smith-waterman";
