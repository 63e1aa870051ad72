import { expect, test } from "vitest";
import { termCautions } from "./termCautions";
import type { SideView } from "@/features/terms/words";

const metric = "snp-distance";
const said = (change: Partial<SideView>) =>
  termCautions({ terms: {}, role: "proposer", ownLengths: [900], ...change })
    .flatMap(({ title, cause, remedy }) => [title, cause, remedy])
    .join(" ");

test.each<[Partial<SideView>, RegExp]>([
  [{ terms: { metric, reveal: { what: "within" } }, ownLengths: [9, 9] }, /only one sequence/],
  [
    { terms: { metric, reveal: { what: "nearest", k: 3 }, maxRecords: 3 } },
    /nearest 3 of 3 sequences.*full of N comes out nearest/,
  ],
  [{ terms: { reveal: { what: "nearest" }, maxRecords: 9 }, role: "responder" }, /Bring more than 1/],
])("%j draws a caution", (view, words) => expect(said(view)).toMatch(words));

test.each<Partial<SideView>>([
  { ownLengths: [29_903] },
  { terms: { reveal: { what: "nearest", k: 3 }, maxRecords: 4 } },
])("%j draws none", (view) => expect(said(view)).toBe(""));
