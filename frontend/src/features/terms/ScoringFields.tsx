import type { ScoringFreeEndGapsEnum } from "@client";
import type { Choice } from "@/ui/Choices";
import { NumberField } from "@/ui/NumberField";
import { Select } from "@/ui/Select";
import { ALPHABETS } from "./alphabets";
import { applicable } from "./applicable";
import { FIRST_DRAFT, pairScoresOf, type DraftProps } from "./draft";

const FREE_ENDS: Choice<ScoringFreeEndGapsEnum>[] = [
  { value: "none", label: "Cost like any other gap" },
  { value: "both", label: "Are free" },
  { value: "proposer", label: "Yours may lie inside theirs" },
  { value: "responder", label: "Theirs may lie inside yours" },
];

export function ScoringFields({ draft, edit }: DraftProps) {
  const pairScores = pairScoresOf(draft);
  const sources = [
    ...ALPHABETS[draft.alphabet].matrices
      .toSorted(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => ({ value: name, label: name })),
    { value: "match", label: "Match and mismatch" },
    { value: "pasted", label: "A matrix that you paste" },
  ];
  const number = (name: "match" | "mismatch" | "gapOpen" | "gapExtend", label: string) => (
    <NumberField
      label={label}
      placeholder={FIRST_DRAFT[name]}
      value={draft[name]}
      onChange={(value) => edit({ [name]: value })}
    />
  );
  return (
    <>
      <div className="fields">
        <Select
          label="Scores"
          choices={sources}
          value={pairScores}
          onChange={(chosen) => edit({ pairScores: chosen })}
        />
        {applicable(draft).freeEndGaps && (
          <Select
            label="Gaps at the ends"
            choices={FREE_ENDS}
            value={draft.freeEndGaps}
            onChange={(freeEndGaps) => edit({ freeEndGaps })}
          />
        )}
      </div>
      {pairScores === "pasted" && (
        <label className="field">
          Matrix in NCBI format, with your symbols as rows
          <textarea
            rows={6}
            wrap="off"
            spellCheck={false}
            placeholder={"   A  C  G  T\nA  2 -3 -1 -3\nC -3  2 -3 -1\nG -1 -3  2 -3\nT -3 -1 -3  2"}
            value={draft.pastedMatrix}
            onChange={(event) => edit({ pastedMatrix: event.target.value })}
          />
        </label>
      )}
      {pairScores === "match" && (
        <div className="fields">
          {number("match", "Score of a match")}
          {number("mismatch", "Score of a mismatch")}
        </div>
      )}
      <div className="fields">
        {number("gapOpen", "Cost to open a gap")}
        {number("gapExtend", "Cost to extend it")}
      </div>
      <p className="hint">
        As in EMBOSS, opening pays for a gap’s first position. BLAST’s 11/1 is 12/1 here.
      </p>
    </>
  );
}
