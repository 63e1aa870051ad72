import type { Dataset } from "@client";
import { expect, test } from "vitest";
import { lengthsOf, datasetFieldsOf, regionFault } from "./selection";

const dataset: Dataset = {
  id: "id",
  name: "three",
  records: [10, 20, 30].map((length) => ({ name: "record", length })),
  notices: [],
  createdAt: new Date(0),
};

test("a region counts from 1 and includes both ends", () => {
  expect(lengthsOf({ dataset })).toEqual([10, 20, 30]);
  expect(lengthsOf({ dataset, selection: { records: [2, 0], from: 3 } })).toEqual([28, 8]);
  expect(lengthsOf({ dataset, selection: { records: [1], from: 5, to: 5 } })).toEqual([1]);
});

test("no record ticked is never sent, lest it be read as all", () => {
  expect(datasetFieldsOf({ dataset, selection: { records: [] } })).toBeUndefined();
  expect(datasetFieldsOf({ dataset, selection: { records: [1] } })?.selection).toEqual({ records: [1] });
});

test.each([
  [{ to: 11 }, /ends at position 10\. Lower “To position”/],
  [{ records: [1], from: 21 }, /ends at position 20\. Lower “From position”/],
  [{ from: 6, to: 5 }, /“From position” is after “To position”/],
  [{ from: 0 }, /Raise “From position”/],
])("the region %j is refused, and never clipped", (selection, fault) => {
  expect(regionFault({ dataset, selection })).toMatch(fault);
  expect(lengthsOf({ dataset, selection })).toEqual([]);
  expect(datasetFieldsOf({ dataset, selection })).toBeUndefined();
});
