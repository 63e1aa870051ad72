import { formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { membersOn, type Cluster } from "./clusters";
import { namesInWords } from "./clusterWords";
import type { Grid } from "./grid";

export function ClusterTable({ grid, clusters }: { grid: Grid; clusters: Cluster[] }) {
  const { shown, pager } = useSlice(clusters);
  return (
    <div className="stack">
      <table className="table cluster-table" aria-label="Clusters">
        <thead>
          <tr>
            <th scope="col">No.</th>
            <th scope="col">{grid.own.title}</th>
            <th scope="col">{grid.their.title}</th>
            <th scope="col">Links</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((cluster) => (
            <tr key={cluster.number}>
              <td>{cluster.number}</td>
              {(["own", "their"] as const).map((side) => (
                <td key={side}>
                  <bdi>{namesInWords(grid[side], membersOn(cluster, side))}</bdi>
                </td>
              ))}
              <td>{formatNumber(cluster.links.length)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager of="clusters" {...pager} />
    </div>
  );
}
