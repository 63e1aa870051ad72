import { Warning } from "@/ui/Warning";
import { cautionsFor, type CautionInput } from "./cautions";

export function CautionList(input: CautionInput) {
  return cautionsFor(input).map(({ title, cause, remedy }) => (
    <Warning key={title} title={title}>
      <p>{cause}</p>
      <p>{remedy}</p>
    </Warning>
  ));
}
