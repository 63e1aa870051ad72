// @vitest-environment happy-dom
import description from "@metrics";
import { screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { holds, mockNode, openComparison, openQuestion, upload } from "@/testing/labPage";
import { comparison, dataset } from "@/testing/samples";
import {
  choose,
  expectText,
  figure,
  fill,
  heading,
  press,
  select,
  term,
  texts,
  toggle,
} from "@/testing/user";

const INVENTED = {
  name: "heavy-sites",
  title: "Heavy sites",
  noun: "weight of the agreeing sites",
  definition: "The total weight of the sites at which two aligned sequences agree.",
  unit: "gram",
  isDistance: false,
  input: "aligned",
  options: ["alphabet", "strand", "weights", "reveal.sites"],
};

beforeEach(mockNode);
beforeEach(() => {
  description.items.push(INVENTED);
  return () => description.items.pop();
});

const isOffered = (label: RegExp) => screen.queryByLabelText(label) !== null;

test("a metric that only the description names is offered with its own options, worded and proposed", async () => {
  const propose = vi
    .spyOn(api.comparisons, "propose")
    .mockResolvedValue(holds(comparison({ state: "invited" })));
  await openQuestion("Two sequences");
  await upload(dataset());
  await select("Metric", "Heavy sites");
  expect([/^Ambiguity codes/, /^Garbling scheme/, /^Save traffic/, /^Cost to/].filter(isOffered)).toEqual([]);
  expect(screen.getByRole("radio", { name: /^A guest/ })).toBeDisabled();

  // The description's rules hold for it too: sites are counted on the forward strand only.
  await toggle("Try both strands");
  expect(isOffered(/^Also reveal/)).toBe(false);
  await toggle("Try both strands");
  await toggle("Also reveal the number of sites");

  await fill("Weight G", "3");
  await choose("Only yes or no");
  await fill("Threshold: yes if the weight of the agreeing sites is at least", "40");
  expect(term("What is measured")).toContain(`Heavy sites. ${INVENTED.definition}`);
  expect(term("You learn")).toContain("Only whether the weight of the agreeing sites is at least 40.");
  expect(term("How it is scored")).toContain("Weight of a symbol");
  await press("Create the invitation");
  await heading("Send this invitation to the other lab");
  expect(propose.mock.lastCall?.[0].proposal.terms).toEqual({
    metric: "heavy-sites",
    alphabet: "dna",
    weights: { A: 1, C: 1, G: 3, T: 1 },
    reveal: { to: "both", what: "within", threshold: 40, sites: true },
    maxRecords: 1,
  });
});

const terms = { metric: INVENTED.name };

test("its value is shown in its unit, with a plain sentence and no scale", async () => {
  openComparison(comparison({ terms, result: { pairs: [{ proposer: 0, responder: 0, value: 42 }] } }));
  await expectText(figure, "42 grams");
  expect(await heading("Heavy sites")).toBeVisible();
  expect(screen.getByText("Higher means more alike.")).toBeVisible();
  expect(document.querySelector(".scale")).toBeNull();
});

test("its values for many pairs are listed from the most alike", async () => {
  const pairs = [7, 42].map((value, responder) => ({ proposer: 0, responder, value }));
  openComparison(comparison({ terms, responderLengths: [100, 100], result: { pairs } }));
  await heading("Heavy sites of each pair");
  expect(texts("row").slice(1)).toEqual([
    expect.stringMatching(/Score$/),
    expect.stringMatching(/42$/),
    expect.stringMatching(/7$/),
  ]);
});
