import { lengthsOf, recordsOf, type Chosen } from "@/features/datasets/selection";
import { CautionList } from "@/features/terms/CautionList";
import { cautionsFor } from "@/features/terms/cautions";
import type { SideView } from "@/features/terms/words";
import { recordCautions } from "./recordCautions";

export function Cautions({ chosen, ...view }: SideView & { chosen: Chosen | undefined }) {
  if (!chosen) return null;
  const { dataset, selection } = chosen;
  const input = { ...view, ownLengths: lengthsOf(chosen), kind: dataset.kind, records: recordsOf(chosen), selection };
return <CautionList cautions={[...recordCautions(input), ...cautionsFor(input)]} />;
}
