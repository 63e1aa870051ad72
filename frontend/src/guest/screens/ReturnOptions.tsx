import type { ComparisonState, GuestRun } from "@client";
import { useMutation } from "@tanstack/react-query";
import { isActive } from "@/features/comparisons/states";
import { returnFragment } from "@/guest/protocol/links";
import { discard, isStored, savedRun, type SavedRun } from "@/guest/runs/saved";
import { findRun, forget } from "@/guest/runs/status";
import { formatCount } from "@/lib/format";
import { Card } from "@/ui/Card";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { CopyField } from "@/ui/CopyField";
import { Problem } from "@/ui/Problem";
import { linkTo } from "./linkTo";

const leave = () => location.replace("#start");

interface Props {
  saved: SavedRun;
  /** As the page shows it. Absent until the helper has answered. */
  state: ComparisonState | undefined;
  onFinished: (run: GuestRun) => Promise<unknown>;
}

/** Lets a guest find a comparison again, or delete it. */
export function ReturnOptions({ saved, state, onFinished }: Props) {
  const isOpen = state !== undefined && isActive({ state });
  const mayHaveFinished = isOpen || state === undefined;
  const remove = useMutation({
    mutationFn: async () => {
      // The page may have stopped checking long ago, and a result must not be deleted unseen.
      const run = mayHaveFinished ? await findRun(savedRun(saved.id) ?? saved) : undefined;
      if (run?.state === "succeeded") {
        await onFinished(run);
        return "finished";
      }
      await forget(saved);
      leave();
      return "forgotten";
    },
  });
  const leadsToResult = mayHaveFinished || state === "succeeded";

  function discardHere() {
    discard(saved.id);
    leave();
  }

  return (
    <Card title={leadsToResult ? "Coming back" : "In this browser"}>
      {remove.data === "finished" && (
        <p className="notices" role="status">
          The comparison had finished meanwhile, so nothing was deleted.
        </p>
      )}
      {leadsToResult ? (
        <WaysBack saved={saved} />
      ) : (
        <p>This browser lists the comparison, without your sequence, until you forget it.</p>
      )}

      <Problem error={remove.error} />
      <div className="row">
        <ConfirmButton
          label={isOpen ? "Cancel and forget" : "Forget this comparison"}
          question={isOpen ? "Cancel this comparison?" : "Forget this comparison?"}
          disabled={remove.isPending}
          onConfirm={() => remove.mutate()}
        >
          <p>
            {isOpen && "It stops without a result. "}Your helper and this browser delete your part of it, and
            the return link stops working. The other side keeps any result that it has.
          </p>
        </ConfirmButton>
        {remove.isError && (
          <button className="button small" onClick={discardHere}>
            Forget it in this browser only
          </button>
        )}
      </div>
    </Card>
  );
}

function WaysBack({ saved }: { saved: SavedRun }) {
  const remembered = isStored(saved.id);
  return (
    <>
      <p>
        {" "}
        {remembered
          ? "You can close this tab. This browser remembers the comparison, though not your sequence, and lists it on this page."
          : "This browser stores nothing, so keep the return link before you close the tab."}
        {saved.keepDays !== undefined &&
          ` Your helper keeps the masked result for ${formatCount(saved.keepDays, "day")}.`}
      </p>
      <details className="fold" open={!remembered}>
        <summary>Come back from another browser</summary>
        <div className="stack">
          <p className="hint">Keep this link to yourself. Whoever has it can read your result, or cancel.</p>
          <CopyField label="Return link" text={linkTo(returnFragment(saved))} />
        </div>
      </details>
    </>
  );
}
