import { Link } from "react-router";
import { formatDuration, formatNumber } from "@/lib/format";
import { progressInBrief } from "./progress";
import { useComparisons } from "./queries";

/** How far the running one of a query's comparisons with one lab is. All rows of a page share one request. */
export function RunInBrief({ ids }: { ids: string[] }) {
  const running = useComparisons({ state: "running" }).data?.items.filter(({ id }) => ids.includes(id)) ?? [];
  const shown = running.find(({ progress }) => progress.stage !== "queued") ?? running.at(-1);
  if (!shown) return null;
  const { stage, secondsLeft } = shown.progress;
  return (
    <p className="hint">
      <Link to={`/comparisons/${shown.id}`}>
        {ids.length > 1
          ? `Comparison ${formatNumber(ids.indexOf(shown.id) + 1)} of ${formatNumber(ids.length)}`
          : "The comparison"}
      </Link>
      : {progressInBrief(shown.progress)}
      {stage !== "queued" && secondsLeft !== undefined && ` · ${formatDuration(secondsLeft)} left`}
    </p>
  );
}
