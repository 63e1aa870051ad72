import { expect, test } from "vitest";
import { applicable, methodsOf, NEEDED_TERMS } from "./applicable";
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
  [{}, "alphabet wildcards strand band scheme inside method"],
  [{ what: "links" }, "alphabet wildcards strand band scheme inside fraction method"],
  [{ what: "links", inside: "proposer" }, "alphabet strand band scheme inside method"],
  [{ alphabet: "acgt", security: "covert" }, "alphabet strand band inside"],
  [{ alphabet: "protein", metric: "hamming" }, "alphabet scheme method"],
  [{ metric: "hcs", guests: "both" }, "alphabet weights strand band scheme"],
  [{ metric: "smith-waterman" }, "alphabet scoring strand band scheme method"],
  [{ metric: "snp-distance", what: "within" }, "alphabet strand scheme sites minSites fraction method"],
  [{ metric: "snp-distance", bothStrands: true }, "alphabet strand scheme method"],
  [{ metric: "snp-distance", bothStrands: true, alphabet: "text" }, "alphabet scheme sites method"],
  [{ metric: "shared-variants" }, "reference method"],
])("%j has the fields %s", (change, fields) => {
  const shown = Object.entries(applicable({ ...FIRST_DRAFT, ...change })).filter(([, applies]) => applies);
  expect(shown.map(([name]) => name).join(" ")).toBe(fields);
});

test.each<[Partial<Draft>, string]>([
  [{}, "auto garbling sharing"],
  [{ scheme: "boolean" }, "auto garbling"],
  [{ metric: "kinship", scheme: "boolean" }, "auto garbling products sharing lattice"],
  [{ metric: "snp-distance", bothStrands: true }, "auto garbling sharing"],
  [{ metric: "snp-distance", silentTransfers: false }, "auto garbling products lattice"],
  [{ metric: "allele-distance", what: "value" }, "auto garbling sharing"],
  [{ metric: "allele-distance", what: "nearest" }, "auto garbling sharing"],
  [{ metric: "allele-distance", what: "within" }, "auto garbling sharing lattice"],
  [{ metric: "allele-distance", what: "links" }, "auto garbling sharing lattice"],
  [{ metric: "snp-distance", excludedAssumptions: ["ring-lwe"] }, "auto garbling products sharing"],
  [{ metric: "snp-distance", excludedAssumptions: ["lpn"] }, "auto garbling products lattice"],
])("%j has the methods %s", (change, methods) => {
  expect(methodsOf({ ...FIRST_DRAFT, ...change }).join(" ")).toBe(methods);
});
