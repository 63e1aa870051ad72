import type { Comparison } from "@client";
import { useNavigate } from "react-router";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";
import { useDeleteComparison } from "./queries";
import { isActive } from "./states";

export function DeleteComparison({ comparison }: { comparison: Comparison }) {
  const navigate = useNavigate();
  const remove = useDeleteComparison();
  if (isActive(comparison)) return null;
  return (
    <>
      <ConfirmButton
        label="Delete"
        question="Delete this comparison?"
        disabled={remove.isPending}
        onConfirm={() =>
          remove.mutate(comparison.id, { onSuccess: () => void navigate("/", { replace: true }) })
        }
      >
        <p>
          Any result and receipt leave this node for good. The other lab keeps its copy, and the disclosure
          ledger and the audit log keep their entries.
        </p>
        {comparison.agreementId && comparison.state === "succeeded" && (
          <p>
            It ran under an agreement, so its links go too: here at once, and at the other lab when the nodes
            next speak. The next query compares its pairs again, and they count against the limits again.
          </p>
        )}
      </ConfirmButton>
      <Problem error={remove.error} />
    </>
  );
}
