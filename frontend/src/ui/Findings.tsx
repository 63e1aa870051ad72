import type { Finding } from "@client";
import { useId } from "react";
import { isBlocking, type Consent } from "@/api/useConsent";
import { Checkbox } from "./Checkbox";
import { labelOf, type FieldLabels } from "./fieldLabels";
import { Warning } from "./Warning";

export const distinct = (findings: Finding[]) => [
  ...new Map(findings.map((finding) => [finding.text, finding])).values(),
];

export const isNote = ({ severity }: Finding) => severity === "note";

export function FindingText({ finding, labels }: { finding: Finding; labels?: FieldLabels }) {
  const label = labelOf(finding.field, labels);
  return (
    <>
      {label && <strong>{label}: </strong>}
      {finding.text}
    </>
  );
}

/** Whatever is not a note is shown as a warning, even under a severity that this page does not know. */
export function Findings({
  findings = [],
  labels,
}: {
  findings: Finding[] | undefined;
  labels?: FieldLabels;
}) {
  const notes = findings.filter(isNote);
  return (
    <>
      {findings
        .filter((finding) => !isNote(finding))
        .map(({ field, text }, index) => (
          <Warning key={index} title={labelOf(field, labels) ?? "Warning"}>
            <p>{text}</p>
          </Warning>
        ))}
      {notes.length > 0 && (
        <ul className="notices" aria-label="Notes">
          {notes.map((finding, index) => (
            <li key={index}>
              <FindingText finding={finding} labels={labels} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The findings of a request that is about to be sent. The blocking ones come last, next to its button. */
export function ConsentFindings({ consent, labels }: { consent: Consent; labels?: FieldLabels }) {
  const id = useId();
  return (
    <>
      <Findings findings={consent.findings.filter((finding) => !isBlocking(finding))} labels={labels} />
      {consent.findings.filter(isBlocking).map((finding, index) => (
        <Warning
          severe
          key={finding.code + finding.text}
          title={labelOf(finding.field, labels) ?? "Before you go on"}
        >
          <p id={id + String(index)}>{finding.text}</p>
          <Checkbox
            label="I understand this, and want to go on"
            describedBy={id + String(index)}
            checked={consent.isTicked(finding)}
            onChange={(isOn) => consent.tick(finding, isOn)}
          />
        </Warning>
      ))}
    </>
  );
}

/** Why the button cannot be pressed yet. */
export function ConsentHint({ consent }: { consent: Consent }) {
  return !consent.isGiven && <span className="hint">Read and tick each red box above.</span>;
}
