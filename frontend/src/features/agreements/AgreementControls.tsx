import type { Agreement } from "@client";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";
import { LimitsForm } from "./LimitsForm";
import { useMoveLimits, useStop } from "./queries";
import { hasManyLinks, holds } from "./words";

/** The ways to stop an agreement, and to move this lab's own limits. */
export function AgreementControls({ agreement }: { agreement: Agreement }) {
  const stop = useStop(agreement.id);
  const move = useMoveLimits(agreement.id);
  const isPausedHere = agreement.state === "paused" && !agreement.stoppedByPartner;
  if (agreement.state === "revoked") return null;
  return (
    <>
      <Problem error={stop.error} />
      <div className="row">
        {hasManyLinks(agreement) ? (
          <ResumeDespiteLinks disabled={stop.isPending} onConfirm={() => stop.mutate("resume")} />
        ) : (
          <button
            className="button small"
            disabled={stop.isPending}
            onClick={() => stop.mutate(isPausedHere ? "resume" : "pause")}
          >
            {isPausedHere ? "Resume" : "Pause"}
          </button>
        )}
        <ConfirmButton
          label="Revoke"
          question="Revoke this agreement?"
          disabled={stop.isPending}
          onConfirm={() => stop.mutate("revoke")}
        >
          <p>Its running comparisons stop, and it cannot be used again. Results stay.</p>
          <p>A record that you withdraw later keeps its links at the other lab, so withdraw first.</p>
        </ConfirmButton>
      </div>
      <LimitsForm stored={agreement} takesBits={holds(agreement)} move={move} />
    </>
  );
}

export function ResumeDespiteLinks(props: { disabled: boolean; onConfirm: () => void }) {
  return (
    <ConfirmButton label="Resume" question="Resume despite the many links?" {...props}>
      <p>
        A large outbreak gives one record many links. So does a partner who invents isolates to work that
        record out. Resume only if the links fit what you know. The count then starts again.
      </p>
    </ConfirmButton>
  );
}
