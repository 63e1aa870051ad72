import { lengthsOf, recordsOf, type Chosen } from "@/features/datasets/selection";
import { CautionList } from "@/features/terms/CautionList";
import type { SideView } from "@/features/terms/words";

export function Cautions({ chosen, ...view }: SideView & { chosen: Chosen | undefined }) {
  if (!chosen) return null;
  const { dataset, selection } = chosen;
  return (
    <CautionList
      {...view}
      ownLengths={lengthsOf(chosen)}
      kind={dataset.kind}
      records={recordsOf(chosen)}
      selection={selection}
    />
  );
}
