import { Checkbox } from "@/ui/Checkbox";

export function ReportClusters(box: { checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <Checkbox
      label="Report clusters to the coordinator"
      hint="It then sees your part of each cluster that you have with a member that reports too: those records, their distances, and the names and columns that you share. You get the network’s names for these clusters. Turning it off erases your part there."
      {...box}
    />
  );
}
