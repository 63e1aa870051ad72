import { expect, test } from "vitest";
import { clusterMember } from "@/testing/clusters";
import { byColumn } from "./colouring";
import { dateInWords, epiCurve } from "./epiCurve";

function curveOf(dates: (string | undefined)[], mostBars: number) {
  const members = dates.map((date) => clusterMember("a", { date }));
  const curve = epiCurve(members, ({ date }) => date, mostBars);
  return curve && { ...curve, bars: curve.bars.map((bar) => `${bar.title}: ${bar.members.length}`) };
}

test("weeks begin on Monday, and an empty one keeps its place", () => {
  expect(curveOf(["2026-03-16", "2026-03-01", "2026-03-02", undefined], 5)).toEqual({
    period: "week",
    bars: ["23 Feb 2026: 1", "2 Mar 2026: 1", "9 Mar 2026: 0", "16 Mar 2026: 1"],
    undated: 1,
    inexact: 0,
  });
});

test("a month is not taken for its first day, and months are counted if most dates give no more", () => {
  expect(curveOf(["2026-03", "2026-03-02", "2026-03-02"], 50)).toMatchObject({
    bars: ["2 Mar 2026: 2"],
    inexact: 1,
  });
  expect(curveOf(["2026-03", "2026-04", "2026-03-02"], 50)?.bars).toEqual(["Mar 2026: 2", "Apr 2026: 1"]);
  expect(curveOf([undefined, "soon", "2026-13"], 50)).toBeUndefined();
  expect(["2026", "2026-03", "2026-03-02"].map(dateInWords)).toEqual(["2026", "Mar 2026", "2 Mar 2026"]);
});

function legendOf(column: string, values: (string | undefined)[]) {
  const members = values.map((value) => clusterMember("a", { metadata: value ? { [column]: value } : {} }));
  return byColumn(members, column).groups.map((group) => `${group.title}: ${group.members.length}`);
}

test("dates are coloured by period, sequence types by value, and the rare values alike", () => {
  expect(legendOf("date", ["2026-09-30", "2026-03-02", "2026-03-20"])).toEqual([
    "Mar 2026: 2",
    "Sept 2026: 1",
  ]);
  expect(legendOf("ST", ["1001", "2026", "2026"])).toEqual(["2026: 2", "1001: 1"]);
  expect(legendOf("constructor", [...Array.from("abcdefghijkk"), undefined]).slice(-3)).toEqual([
    "h: 1",
    "Others: 2",
    "Not given: 1",
  ]);
});
