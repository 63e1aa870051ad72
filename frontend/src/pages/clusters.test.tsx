// @vitest-environment happy-dom
import { TextApiResponse, type Cluster } from "@client";
import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { cluster, clusterList, outbreak } from "@/testing/clusters";
import { mockNode, openPage, refusal } from "@/testing/labPage";
import { agreement, AT, member, network } from "@/testing/samples";
import {
  click,
  download,
  expectText,
  field,
  fill,
  heading,
  link,
  press,
  radio,
  select,
  step,
  toggle,
} from "@/testing/user";

const SCOPE = { networkId: "network-1" };
const PAGE = "/clusters/amber-compass-4821?networkId=network-1";

const textsIn = (selector: string) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
const rows = () =>
  [...document.querySelectorAll("tbody tr")].map((row) =>
    [...row.children].map(({ textContent }) => textContent),
  );
const file = (text: string) => new TextApiResponse(new Response(text));

function holds(held: Cluster) {
  vi.spyOn(api.clusters, "getCluster").mockResolvedValue(held);
  return vi
    .spyOn(api.clusters, "listClusters")
    .mockImplementation(({ threshold = 5 } = {}) => Promise.resolve(clusterList([held], { threshold })));
}

beforeEach(mockNode);
beforeEach(() => {
  vi.spyOn(api.networks, "listNetworks").mockResolvedValue({ items: [network()] });
  vi.spyOn(api.agreements, "listAgreements").mockResolvedValue({ items: [agreement()] });
});

test("the list passes its filters to the node, and a cluster opens at the list's threshold", async () => {
  const list = holds(cluster({ label: "Soft cheese" }));
  const router = openPage("/clusters");
  await click(link("Listeria"));
  expect(await link("Soft cheese")).toHaveTextContent(
    /amber-compass-4821Lab A \(2\), Lab B \(2\)4 records2 Mar 2026 to 5 Mar 2026Open/,
  );
  await fill("Search", "patient 7");
  await select("Status", "Watching");
  await toggle("Only those that span labs");
  await fill("Threshold", "0");
  await press("Apply");
  const filter = {
    ...SCOPE,
    q: "patient 7",
    status: "watching",
    spanning: true,
    threshold: 0,
    memberLimit: 0,
  };
  await waitFor(() => expect(list).toHaveBeenCalledWith(expect.objectContaining(filter), expect.anything()));
  expect(router.state.location.search).toBe("?networkId=network-1&threshold=0");

  await click(link("Soft cheese"));
  await heading("Soft cheese");
  expect(vi.spyOn(api.clusters, "getCluster")).toHaveBeenCalledWith(
    { name: "amber-compass-4821", ...SCOPE, threshold: 0 },
    expect.anything(),
  );
});

test("a cluster's page has its tree, its timeline, its members, its names and its history", async () => {
  const merged = { at: AT, kind: "merged" as const, size: 4, added: 1, others: ["old-name-1"] };
  holds(cluster({ aliases: ["old-name-1"], networkName: "wide-name-2", history: [merged] }));
  openPage(PAGE);
  await heading("amber-compass-4821");
  expect(textsIn(".tree .distance").sort()).toEqual(["2", "5"]);
  expect(textsIn(".bubble text").sort()).toEqual(["<b>a2", "Record 0123456789ab", "a1", "b1"]);
  expect(textsIn(".legend li")).toEqual(["Lab A (2)", "Lab B (2)"]);
  expect(screen.getByRole("img", { name: /^Records by day/ })).toHaveAccessibleName(
    /2 Mar 2026: 1. 5 Mar 2026: 2/,
  );
  expect(screen.getByText(/with no date: 1/)).toBeVisible();
  expect(screen.getByText(/does not know the distances among other labs/)).toBeVisible();
  expect(rows().map((cells) => cells.slice(0, 4))).toEqual([
    ["<b>a2", "Lab A", "blood", "2 to a1"],
    ["b1", "Lab B", "blood", "0 to a1"],
    ["a1", "Lab A", "cheese", "0 to b1"],
    ["Record 0123456789ab", "Lab B", "", "5 to <b>a2"],
  ]);
  expect(await link("<b>a2")).toHaveAttribute("href", "/datasets/dataset-1/records/7");
  expect(textsIn(".other-names li")).toEqual(["In the network: wide-name-2", "Merged into it: old-name-1"]);
  expect(await step("History")).toHaveTextContent("Took in old-name-1, and gained 1 record.");
});

test("members that are picked in the legend, the tree or by a search stand out everywhere", async () => {
  holds(cluster());
  openPage(PAGE);
  const listed = () => rows().map(([name]) => name);
  await select("Colour by", "source");
  expect(textsIn(".legend li")).toEqual(["blood (2)", "cheese (1)", "Not given (1)"]);
  await press("blood (2)");
  expect(listed()).toEqual(["<b>a2", "b1"]);
  expect(textsIn('.bubble[data-faded="true"] text')).toEqual(["Record 0123456789ab"]);
  expect(textsIn('.timeline [data-faded="true"]')).toHaveLength(1);
  fireEvent.click(screen.getByText("a1", { selector: "text" }));
  expect(listed()).toEqual(["b1", "a1"]);
  await fill("Find members", "CHEESE");
  await waitFor(() => expect(listed()).toEqual(["a1"]));
  await press("Show all");
  await waitFor(() => expect(listed()).toHaveLength(4));
});

test("a crowded tree gets all its names with one press", async () => {
  const { members, edges } = outbreak(150, 7919);
  holds(cluster({ members, tree: edges.map((edge) => ({ ...edge, value: 1 })) }));
  openPage(PAGE);
  await press("Show all names");
  expect(textsIn(".bubble text").sort()).toEqual(members.map(({ name }) => name));
});

test("remarks are saved, but not over a colleague's that the user has not seen", async () => {
  holds(cluster());
  const change = vi.spyOn(api.clusters, "changeCluster").mockImplementationOnce(() => {
    holds(cluster({ note: "Call the dairy.", revision: "2" }));
    return Promise.reject(refusal("It has changed.", 409, "changed-meanwhile"));
  });
  openPage(PAGE);
  await fill("Note", "Recalled.");
  await select("Status", "Closed");
  await press("Save");
  expect(await screen.findByText(/Call the dairy/)).toBeVisible();
  expect(await field("Note")).toHaveValue("Recalled.");
  change.mockResolvedValue(cluster());
  await press("Save");
  await screen.findByText("Saved.");
  expect(change.mock.calls.map(([{ clusterEdit }]) => clusterEdit)).toEqual(
    ["1", "2"].map((revision) => ({ note: "Recalled.", status: "closed", revision })),
  );
});

test("one cluster's partitions have a column for each lower threshold", async () => {
  holds(cluster());
  const partitions = vi
    .spyOn(api.clusterReports, "exportClusterPartitionsRaw")
    .mockResolvedValue(file("sequence"));
  openPage(PAGE);
  expect(await download("Partitions (TSV)")).toBe("sequence");
  expect(partitions).toHaveBeenCalledWith({
    ...SCOPE,
    cluster: "amber-compass-4821",
    stricter: [0, 1, 2, 3, 4],
  });
});

test("what changed is listed from the user's midnight, and the report has only the columns that are ticked", async () => {
  holds(cluster());
  const grown = {
    kind: "merged" as const,
    cluster: cluster(),
    added: cluster().members.slice(0, 1),
    merged: ["old-name-1"],
  };
  const changes = vi
    .spyOn(api.clusterReports, "listClusterChanges")
    .mockResolvedValue({ title: "Listeria", since: AT, until: AT, items: [grown], notices: [] });
  const report = vi
    .spyOn(api.clusterReports, "exportClusterChangesRaw")
    .mockImplementation(() => Promise.resolve(file("<html>")));
  openPage("/clusters/changes?networkId=network-1");
  fireEvent.change(await field("Since"), { target: { value: "2026-03-02" } });
  await waitFor(() =>
    expect(new Date(changes.mock.lastCall?.[0]?.since ?? "")).toEqual(new Date(2026, 2, 2)),
  );
  expect(await screen.findByText("1 cluster changed: 0 new, 1 merged, 0 grown.")).toBeVisible();
  expect(screen.getByText("It took in old-name-1. It gained 1 record.")).toBeVisible();
  expect(rows()).toEqual([["a1", "Lab A", "cheese"]]);

  expect(await download("Report (HTML)")).toBe("<html>");
  expect(report.mock.lastCall?.[0]).toMatchObject({ ...SCOPE, columns: [], notes: false });
  await toggle("source");
  await press("Report (HTML)");
  await waitFor(() => expect(report.mock.lastCall?.[0]).toMatchObject({ columns: ["source"] }));
});

test("a coordinator that is a member chooses between its own clusters and the network's", async () => {
  const list = holds(cluster());
  const members = [member("a", { state: "self" }), member("b", { reportsClusters: true })];
  vi.spyOn(api.networks, "listNetworks").mockResolvedValue({
    items: [network({ isCoordinator: true, members })],
  });
  openPage("/clusters?networkId=network-1");
  const view = await radio("The network’s");
  // Not as a test's user clicks, which also waits for the router.
  view.click();
  expect(view).toBeChecked();
  await expectText(() => document.body.textContent, "Members that report: 1 of 2.");
  expect(list.mock.lastCall?.[0]).toMatchObject({ ...SCOPE, view: "network" });
  expect(within(await screen.findByRole("list", { name: "Clusters" })).getByRole("link")).toHaveAttribute(
    "href",
    `${PAGE}&view=network`,
  );
});
