import type { Comparison } from "@client";
import { useEffect, useEffectEvent, useState } from "react";
import { formatBytes, formatDate, formatDuration } from "@/lib/format";
import { CancelButton } from "./CancelButton";
import { addSample, mayGrow, pace, percentDone, type Sample } from "./progress";
import { Stages } from "./Stages";

const SAMPLE_EVERY_MS = 500;

function useSamples(bytes: number) {
  const [samples, setSamples] = useState<Sample[]>([]);
  const sample = useEffectEvent(() => setSamples(addSample(samples, { atMs: performance.now(), bytes })));
  useEffect(() => {
    const timer = setInterval(() => sample(), SAMPLE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return samples;
}

export function RunProgress({ comparison: { id, progress, plan, terms } }: { comparison: Comparison }) {
  const percent = percentDone(progress);
  const resumes = (terms.security ?? "semi-honest") === "semi-honest";
  const inRounds = mayGrow(progress, plan);
  const rate = pace(useSamples(progress.bytes));
  return (
    <>
      <Stages stage={progress.stage ?? "connecting"} isWaiting={progress.waitingSince !== undefined} />
      {progress.waitingSince && (
        <p className="notices">
          The other node has been out of reach since {formatDate(progress.waitingSince)}.{" "}
          {resumes && "The finished work is kept, and the run goes on when it is back. "}If that takes long,
          ask the other lab whether its node is running.
        </p>
      )}
      <p className="figure">
        {percent}
        <span>%</span>
      </p>
      <div className="bar" role="progressbar" aria-label="Progress" aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <p className="spread hint">
        <span>
          {formatBytes(progress.bytes)} of {formatBytes(progress.totalBytes)}
          {rate !== null && ` at ${formatBytes(rate)}/s`}
        </span>
        <span>
          Time left{inRounds && " in this round"}
          {progress.stage === "queued" && " once it starts"}:{" "}
          {progress.secondsLeft === undefined ? "not known" : formatDuration(progress.secondsLeft)}
        </span>
      </p>
      <p>
        The two nodes are working through an encrypted calculation in which neither can read the other’s
        sequence. It carries on if you close this page.{" "}
        {resumes
          ? "After a restart or a cut link it resumes by itself, so the bar may pause or step back."
          : "Under these terms it cannot resume, so a restart or a cut link ends it."}
      </p>
      {inRounds && (
        <p className="hint">
          The nodes first try a quick round that settles close matches. If the sequences differ more, longer
          rounds follow and the bar steps back.
        </p>
      )}
      <CancelButton id={id} label="Cancel the comparison">
        It stops for both sides, and cannot be resumed.
      </CancelButton>
    </>
  );
}
