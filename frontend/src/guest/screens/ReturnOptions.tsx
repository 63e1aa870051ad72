import { useMutation } from "@tanstack/react-query";
import { returnFragment } from "@/guest/protocol/links";
import { discard, isStored, type SavedRun } from "@/guest/runs/saved";
import { forget } from "@/guest/runs/status";
import { formatCount } from "@/lib/format";
import { Card } from "@/ui/Card";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { CopyField } from "@/ui/CopyField";
import { Problem } from "@/ui/Problem";
import { linkTo } from "./linkTo";

const leave = () => location.replace("#start");

/** Lets a guest find a comparison again, or delete it. */
export function ReturnOptions({ saved, isOpen }: { saved: SavedRun; isOpen: boolean }) {
  const remove = useMutation({ mutationFn: () => forget(saved), onSuccess: leave });
  const remembered = isStored(saved.id);

  function discardHere() {
    discard(saved.id);
    leave();
  }

  return (
    <Card title="Coming back">
      <p>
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
