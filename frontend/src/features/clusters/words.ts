import type { Cluster, ClusterEvent, ClusterList, ClusterStatus } from "@client";
import description from "@metrics";
import { formatCount, formatNumber, formatValue } from "@/lib/format";
import { dateInWords } from "./epiCurve";

export const STATUSES: { value: ClusterStatus; label: string }[] = [
  { value: "open", label: "Open" },
  { value: "watching", label: "Watching" },
  { value: "closed", label: "Closed" },
];

export const measureOf = ({ metric }: Pick<ClusterList, "metric">) =>
  description.items.find(({ name }) => name === metric)?.title ?? metric;

/** "SNP distance at most 5". */
export const thresholdInWords = (list: ClusterList) =>
  list.threshold === undefined
    ? `${measureOf(list)} within the agreed threshold`
    : `${measureOf(list)} ${list.isDistance ? "at most" : "at least"} ${formatValue(list.threshold)}`;

export const labsInWords = ({ labs }: Pick<Cluster, "labs">) =>
  labs.map(({ lab, size }) => `${lab} (${formatNumber(size)})`).join(", ");

export const datesInWords = ({ firstDate, lastDate }: Pick<Cluster, "firstDate" | "lastDate">) =>
  [...new Set([firstDate, lastDate])].flatMap((date) => (date ? dateInWords(date) : [])).join(" to ");

export const clusterInBrief = (cluster: Cluster) =>
  [
    `${formatCount(cluster.size, "record")} in ${formatCount(cluster.labs.length, "lab")}`,
    datesInWords(cluster),
  ]
    .filter(Boolean)
    .join(" · ");

export function eventInWords({ kind, size, added, others }: ClusterEvent): string {
  const [records, names] = [formatCount(size, "record"), new Intl.ListFormat("en-GB").format(others)];
  const gain = added > 0 ? `, and gained ${formatCount(added, "record")}` : "";
  return {
    new: `Found, with ${records}.`,
    grew: `Gained ${formatCount(added, "record")}. It then had ${records}.`,
    merged: `Took in ${names}${gain}. It then had ${records}.`,
    split: `Parted from ${names}${gain}. It then had ${records}.`,
    shrank: `Shrank to ${records}.`,
  }[kind];
}
