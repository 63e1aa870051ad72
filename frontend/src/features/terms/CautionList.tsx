import { Warning } from "@/ui/Warning";
import type { Caution } from "./cautions";

export function CautionList({ cautions }: { cautions: Caution[] }) {
  return cautions.map(({ title, cause, remedy }) => (
    <Warning key={title} title={title}>
      <p>{cause}</p>
      <p>{remedy}</p>
    </Warning>
  ));
}
