import type { ProgressStageEnum } from "@client";

const STAGES: Record<ProgressStageEnum, { name: string; title: string }> = {
  queued: { name: "Queue", title: "Waiting for other comparisons to finish" },
  connecting: { name: "Connect", title: "Connecting the two nodes" },
  computing: { name: "Compare", title: "Comparing in private" },
  signing: { name: "Sign", title: "Signing the receipt" },
};

export function Stages({ stage, isWaiting }: { stage: ProgressStageEnum; isWaiting: boolean }) {
  return (
    <>
      <ol className="stages" aria-label="Stages">
        {Object.entries(STAGES).map(([key, { name }]) => (
          <li key={key} aria-current={key === stage ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <h2 aria-live="polite">{isWaiting ? "Waiting for the other node" : STAGES[stage].title}</h2>
    </>
  );
}
