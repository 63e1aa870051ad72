import type { Dataset } from "@client";
import { useNavigate } from "react-router";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";
import { useDeleteDataset } from "./queries";

export function DeleteDataset({ dataset: { id, name } }: { dataset: Dataset }) {
  const navigate = useNavigate();
  const remove = useDeleteDataset();
  return (
    <>
      <ConfirmButton
        label="Delete"
        question={`Delete “${name}”?`}
        disabled={remove.isPending}
        onConfirm={() =>
          remove.mutate(id, { onSuccess: () => void navigate("/datasets", { replace: true }) })
        }
      >
        <p>
          Its sequences leave this node for good. Results stay in your history. Its disclosure ledger and its
          limit stay too, and count again if the same records are uploaded.
        </p>
      </ConfirmButton>
      <Problem error={remove.error} />
    </>
  );
}
