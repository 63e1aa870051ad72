// @vitest-environment happy-dom
import type { MetadataPage } from "@client";
import { screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { mockNode, openPage, readInvitation, refusalWith, upload } from "@/testing/labPage";
import { dataset, finding, network, OTHER_LAB } from "@/testing/samples";
import { click, confirm, give, press, term, toggle } from "@/testing/user";

const TABLE: MetadataPage = {
  columns: [
    { name: "date", kind: "date", count: 1 },
    { name: "patient", kind: "text", count: 1 },
  ],
  items: [{ record: 0, name: "a1", metadata: { date: "2026-04-03", patient: "P-17" } }],
};

const table = (name: string) => screen.findByRole("table", { name });

beforeEach(mockNode);
beforeEach(() => {
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(dataset());
  vi.spyOn(api.networks, "getNetwork").mockResolvedValue(network());
  vi.spyOn(api.queries, "listLinks").mockResolvedValue({ items: [] });
  vi.spyOn(api.metadata, "getMetadata").mockResolvedValue(TABLE);
});

function openDataset() {
  vi.spyOn(api.datasets, "listRecords").mockResolvedValue({ items: [] });
  vi.spyOn(api.disclosures, "getDisclosures").mockResolvedValue({ spentBits: 0, entries: [] });
  openPage("/datasets/dataset-1");
}

test("a table whose dates are ambiguous is sent again with the answer, and then shown", async () => {
  const stored = vi.spyOn(api.metadata, "getMetadata").mockResolvedValue({ columns: [], items: [] });
  const question = finding("error", "Is 03/04/2026 in April?", "dateOrder", "date-order-unknown");
  const send = vi.spyOn(api.metadata, "uploadMetadata").mockRejectedValueOnce(refusalWith(question));
  const body = new File(["name;date"], "dates.csv");
  openDataset();
  await give("Add a table of metadata", body);
  await screen.findByText("Is 03/04/2026 in April?");

  stored.mockResolvedValue(TABLE);
  send.mockResolvedValue({
    ...{ nameColumn: "name", matched: 1, unmatched: 1, unmatchedNames: ["zz"], recordsWithoutRow: 0 },
    ...{ changed: 2, erased: 0, columns: TABLE.columns, notices: [] },
    findings: [finding("warning", "The row zz names no record.")],
  });
  await press("Day first: 03/04 is 3 April");
  expect(await table("Metadata")).toHaveTextContent("a12026-04-03P-17");
  expect(send).toHaveBeenLastCalledWith({ id: "dataset-1", body, dateOrder: "day-first" });
  expect(await screen.findByText("The row zz names no record.")).toBeVisible();
});

test("a column is deleted after a question", async () => {
  vi.spyOn(api.metadata, "getMetadata").mockResolvedValue({ ...TABLE, columns: TABLE.columns.slice(1) });
  const remove = vi.spyOn(api.metadata, "deleteMetadataColumn").mockResolvedValue();
  openDataset();
  await click(screen.findByText("The columns"));
  await confirm("Delete the column");
  expect(remove).toHaveBeenCalledWith({ id: "dataset-1", column: "patient" });
});

test("a choice of columns shows what would go out, and changes nothing until it is saved", async () => {
  const record = { datasetId: "dataset-1", record: 0, recordName: "a1", metadata: { date: "2026-04-03" } };
  const preview = vi.spyOn(api.networkSharing, "getNetworkSharing").mockResolvedValue({
    shareColumns: ["date"],
    missingColumns: [],
    recipients: [{ role: "coordinator", lab: OTHER_LAB, recordCount: 1, records: [record] }],
  });
  const change = vi.spyOn(api.networks, "changeNetwork").mockResolvedValue(network());
  openPage("/networks/network-1");
  await toggle("date");
  await toggle("Report clusters");
  const choice = { shareColumns: ["date"], reportClusters: true };
  expect(await table("To Lab B, as the coordinator")).toHaveTextContent("A pseudonym for a12026-04-03");
  expect(preview).toHaveBeenLastCalledWith({ id: "network-1", ...choice });
  expect(change).not.toHaveBeenCalled();
  await press("Save what you share");
  expect(change).toHaveBeenCalledWith({ id: "network-1", networkChange: choice });
});

test("a lab that joins shares only the columns that it ticks, and reports only if it says so", async () => {
  const { id, name, terms, coordinator, version, members } = network();
  vi.spyOn(api.networks, "previewNetwork").mockResolvedValue({
    id,
    name,
    terms,
    coordinator,
    version,
    members,
    findings: [],
    notices: [],
  });
  const join = vi.spyOn(api.networks, "joinNetwork").mockResolvedValue(network());
  await readInvitation("/networks/join");
  await upload(dataset());
  expect(await screen.findByRole("checkbox", { name: /^patient.*P-17/ })).not.toBeChecked();
  await toggle("date");
  expect(term("Each other member learns")).toContain("These columns of your linked records: date.");
  await press("Join");
  await waitFor(() =>
    expect(join.mock.lastCall?.[0].networkJoinRequest).toMatchObject({
      shareColumns: ["date"],
      reportClusters: false,
    }),
  );
});
