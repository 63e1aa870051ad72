import { Card } from "@/ui/Card";
import { Problem } from "@/ui/Problem";
import { PolicyForm } from "./PolicyForm";
import { policyInWords } from "./policyInWords";
import { usePolicy } from "./queries";

export function PolicyCard({ editable }: { editable: boolean }) {
  const { data: policy, error } = usePolicy();
  return (
    <Card title="What this node takes part in">
      <Problem error={error} />
      {policy && editable && <PolicyForm stored={policy} />}
      {policy && !editable && <p>{policyInWords(policy)} An administrator can change this.</p>}
    </Card>
  );
}
