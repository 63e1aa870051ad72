import { lengthsOf, recordsOf, type Chosen } from "@/features/datasets/selection";
import type { SideView } from "@/features/terms/words";
import { Warning } from "@/ui/Warning";
import { recordCautions } from "./recordCautions";
import { termCautions } from "./termCautions";

export function Cautions({ chosen, ...view }: SideView & { chosen: Chosen | undefined }) {
  if (!chosen) return null;
  const { dataset, selection } = chosen;
  const input = {
    ...view,
    ownLengths: lengthsOf(chosen),
    kind: dataset.kind,
    records: recordsOf(chosen),
    selection,
  };
  return [...recordCautions(input), ...termCautions(input)].map(({ title, cause, remedy }) => (
    <Warning key={title} title={title}>
      <p>{cause}</p>
      <p>{remedy}</p>
    </Warning>
  ));
}
