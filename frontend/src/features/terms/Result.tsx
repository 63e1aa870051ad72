import type { Role, Terms } from "@client";
import { useMemo, type ReactNode } from "react";
import { formatCount } from "@/lib/format";
import { axisOf, type Pair } from "./grid";
import { matchMeans } from "./kinship";
import { ManyResults } from "./ManyResults";
import { OneValue, OneVerdict } from "./OneResult";
import { recordNoun, siteWords } from "./records";
import { resultKindOf } from "./reveal";
import { conditionOf, verdictOf } from "./words";
import "./result.css";

interface Props {
  terms: Terms;
  role: Role;
  /** Absent when this lab is due no result. */
  pairs: Pair[] | undefined;
  /** Names the sides by role, for someone who checks a receipt and is neither. */
  byRole?: boolean;
  /** The node's clusters. Without them, as for a guest or a receipt, the page finds those of the pairs. */
  clusters?: ReactNode;
  ownNames?: string[];
  theirNames?: string[];
  ownLengths?: number[];
  theirLengths?: number[];
}

export function Result({
  terms,
  role,
  pairs,
  byRole,
  clusters,
  ownNames,
  theirNames,
  ownLengths,
  theirLengths,
}: Props) {
  const grid = useMemo(
    () =>
      pairs && {
        terms,
        pairs,
        own: axisOf(byRole ? "Proposer" : "Yours", ownLengths ?? [], ownNames),
        their: axisOf(byRole ? "Responder" : "Theirs", theirLengths ?? [], theirNames),
      },
    [terms, pairs, byRole, ownNames, theirNames, ownLengths, theirLengths],
  );
  if (!grid) {
    return (
      <>
        <h2>Finished, with no result for you</h2>
        <p>As the terms say, only the other side learns the result. Yours never had it.</p>
      </>
    );
  }

  const what = resultKindOf(terms);
  if (grid.own.lengths.length * grid.their.lengths.length === 1 && what !== "nearest") {
    // Under `links`, a pair that misses the threshold is left out.
    const [only] = grid.pairs;
    const { site, known } = siteWords(terms);
    const [own = 0, their = 0] = [grid.own.lengths[0], grid.their.lengths[0]];
    return (
      <>
        {only?.value === undefined ? (
          <OneVerdict terms={terms} within={only?.within === true} />
        ) : (
          <OneValue
            terms={terms}
            value={only.value}
            lengths={role === "proposer" ? [own, their] : [their, own]}
          />
        )}
        {only && what === "links" && (
          <p>
            {verdictOf(terms, true)}: it is {conditionOf(terms, true)}.
          </p>
        )}
        {only?.within && matchMeans(terms).map((meaning) => <p key={meaning}>{meaning}</p>)}
        {only?.sites !== undefined && (
          <p>
            Both have {known} at {formatCount(only.sites, site)}.
          </p>
        )}
      </>
    );
  }
  return (
    <>
      <ManyResults grid={grid} role={role} clusters={clusters} reader={byRole ? undefined : role} />
      {!theirNames && (
        <p className="hint">
          {byRole ? "The" : "The other lab’s"} {recordNoun(terms)}s are numbered, as their names stay private.
        </p>
      )}
    </>
  );
}
