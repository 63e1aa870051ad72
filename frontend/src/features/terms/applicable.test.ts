import { expect, test } from "vitest";
import { applicable, NEEDED_TERMS } from "./applicable";
import { FIRST_DRAFT, type Draft } from "./draft";
import { METRICS, RULES } from "./metrics";
import { PRESETS } from "./presets";

test("the page can tell the value of every term that a rule needs", () => {
  expect(Object.keys(NEEDED_TERMS)).toEqual(expect.arrayContaining(RULES.map(({ needs }) => needs)));
});

test("every preset names a metric of the description", () => {
  expect(METRICS.map(({ name }) => name)).toEqual(
    expect.arrayContaining(PRESETS.map(({ sets }) => sets.metric)),
  );
});

test.each<[Partial<Draft>, string]>([
  [{}, "alphabet wildcards strand band scheme"],
  [{ alphabet: "acgt", security: "covert" }, "alphabet strand band"],
  [{ alphabet: "protein", metric: "hamming" }, "alphabet scheme"],
  [{ metric: "hcs", guests: "both" }, "alphabet weights strand band scheme"],
  [{ metric: "smith-waterman" }, "alphabet scoring strand band scheme"],
  [{ metric: "snp-distance", what: "within" }, "alphabet strand scheme sites minSites"],
  [{ metric: "snp-distance", bothStrands: true }, "alphabet strand scheme"],
  [{ metric: "snp-distance", bothStrands: true, alphabet: "text" }, "alphabet scheme sites"],
  [{ metric: "shared-variants" }, "reference"],
])("%j has the fields %s", (change, fields) => {
  const shown = Object.entries(applicable({ ...FIRST_DRAFT, ...change })).filter(([, applies]) => applies);
  expect(shown.map(([name]) => name).join(" ")).toBe(fields);
});
