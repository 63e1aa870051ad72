import type { Agreement, Link } from "@client";
import { clustersOf } from "./clusters";
import type { Axis, Grid } from "./grid";
import { recordNumber } from "./records";

export const partnerRecordOf = ({ partnerRecordName, partnerPseudonym, partnerRecord }: Link) =>
  partnerRecordName ?? (partnerPseudonym ? `Record ${partnerPseudonym}` : recordNumber(partnerRecord));

/** Numbers the records of one side as they turn up. */
function axisBuilder(title: string) {
  const places = new Map<string, number>();
  const hues: number[] = [];
  const axis: Axis = { title, labels: [], lengths: [], hues };
  function place(key: string, label: string, hue?: number): number {
    if (!places.has(key)) {
      places.set(key, axis.labels.push(label) - 1);
      if (hue !== undefined) hues.push(hue);
    }
    return places.get(key) ?? 0;
  }
  return { axis, place };
}

/** The pictures of links from many comparisons, under the node's numbers. A filter may leave a cluster in several pieces. */
export function mergedClusters(
  links: Link[],
  agreements: Pick<Agreement, "id" | "terms">[],
  hueOf: (link: Link) => number,
) {
  const byId = new Map(agreements.map((agreement) => [agreement.id, agreement]));
  const byNumber = new Map<number, Link[]>();
  for (const link of links) {
    if (link.cluster === undefined) continue;
    if (!byNumber.get(link.cluster)?.push(link)) byNumber.set(link.cluster, [link]);
  }
  return [...byNumber]
    .sort(([one], [other]) => one - other)
    .flatMap(([number, joined]) => {
      const [own, their] = [axisBuilder("Yours"), axisBuilder("Your partners’")];
      const pairs = joined.map((link) => ({
        own: own.place(`${link.datasetId} ${link.record}`, link.recordName),
        their: their.place(
          `${link.agreementId} ${link.partnerPseudonym ?? link.partnerRecord}`,
          partnerRecordOf(link),
          hueOf(link),
        ),
        value: link.value,
        within: true,
      }));
      const grid: Grid = {
        terms: byId.get(joined[0]?.agreementId ?? "")?.terms ?? {},
        own: own.axis,
        their: their.axis,
        pairs,
      };
      return clustersOf(grid, "responder").map((cluster) => ({ grid, cluster: { ...cluster, number } }));
    });
}
