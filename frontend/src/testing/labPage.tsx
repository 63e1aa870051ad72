import type { Comparison, Dataset, Finding } from "@client";
import { cleanup, render } from "@testing-library/react";
import { createMemoryRouter } from "react-router";
import { expect, vi } from "vitest";
import { api } from "@/api/client";
import { ApiProblem } from "@/api/problem";
import { App } from "@/app/App";
import { queryClient } from "@/app/queryClient";
import { routes } from "@/app/routes";
import { clusterList } from "./clusters";
import { ADMINISTRATOR, comparison as sampleComparison, estimate, INVITATION, OWN_LAB } from "./samples";
import { choose, doubleClick, emptyBrowser, fill, giveFile, heading, press } from "./user";

/** Stands in for the events socket. It never opens, so the page polls, but a test can pass it an event. */
export class FakeSocket {
  static latest: FakeSocket;
  onmessage?: (message: { data: string }) => void;
  close = vi.fn();

  constructor() {
    FakeSocket.latest = this;
  }
}

/** For `beforeEach`: an empty node with its administrator signed in. Each test mocks the further calls that it needs. */
export function mockNode() {
  const closeBrowser = emptyBrowser();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(api.access, "getSession").mockResolvedValue(ADMINISTRATOR);
  vi.spyOn(api.access, "getSignInOptions").mockResolvedValue({});
  vi.spyOn(api.access, "listTokens").mockResolvedValue({ items: [] });
  vi.spyOn(api.node, "getNode").mockResolvedValue(OWN_LAB);
  vi.spyOn(api.policy, "getPolicy").mockResolvedValue({ lowestSecurity: "semi-honest", helpsGuests: false });
  vi.spyOn(api.partners, "listPartners").mockResolvedValue({ items: [] });
  vi.spyOn(api.datasets, "listDatasets").mockResolvedValue({ items: [] });
  vi.spyOn(api.datasets, "listExamples").mockResolvedValue({ items: [] });
  vi.spyOn(api.datasets, "listPreparations").mockResolvedValue({ items: [] });
  vi.spyOn(api.panels, "listPanels").mockResolvedValue({ items: [] });
  vi.spyOn(api.inbox, "listInbox").mockResolvedValue({ items: [] });
  vi.spyOn(api.queries, "listQueries").mockResolvedValue({ items: [] });
  vi.spyOn(api.networks, "listNetworks").mockResolvedValue({ items: [] });
  vi.spyOn(api.clusters, "listClusters").mockResolvedValue(clusterList([]));
  vi.spyOn(api.metadata, "getMetadata").mockResolvedValue({ columns: [], items: [] });
  vi.spyOn(api.webhooks, "listWebhooks").mockResolvedValue({ items: [] });
  vi.spyOn(api.history, "listComparisons").mockResolvedValue({ items: [] });
  vi.spyOn(api.comparisons, "estimate").mockImplementation(({ estimateRequest }) =>
    Promise.resolve(estimate(estimateRequest.terms)),
  );
  return () => {
    closeBrowser();
    queryClient.clear();
  };
}

export const refusal = (detail: string, status = 422, code?: string) => new ApiProblem(status, detail, code);

/** A refusal as the node gives it for these findings. */
export const refusalWith = (...findings: Finding[]) =>
  new ApiProblem(422, "For scripts.", findings[0]?.code, findings);

export function openPage(path: string) {
  const router = createMemoryRouter(routes, { initialEntries: [path] });
  render(<App router={router} />);
  return router;
}

/** Opens the page again as a reload does, with nothing left in memory. */
export function reload(path: string) {
  cleanup();
  queryClient.clear();
  openPage(path);
}

/** From now on, the node holds the comparison in this state. */
export function holds(comparison: Comparison) {
  vi.spyOn(api.comparisons, "getComparison").mockResolvedValue(comparison);
  return comparison;
}

export const openComparison = (comparison: Comparison) => openPage(`/comparisons/${holds(comparison).id}`);

/** Uploads a file that the node reads as this dataset. */
export async function upload(dataset: Dataset) {
  vi.spyOn(api.datasets, "uploadDataset").mockResolvedValue(dataset);
  await giveFile(dataset.name);
}

export async function readInvitation(path = "/answer", invitation = INVITATION) {
  openPage(path);
  await fill("Invitation", invitation);
  await press("Read the terms");
}

export async function openQuestion(question: string) {
  openPage("/propose");
  await choose(question);
}

/** Creates one invitation, however hasty the click, and returns what the node was sent. */
export async function invite() {
  const invited = holds(sampleComparison({ state: "invited", invitation: INVITATION }));
  const propose = vi.spyOn(api.comparisons, "propose").mockResolvedValue(invited);
  await doubleClick("Create the invitation");
  await heading("Send this invitation to the other lab");
  expect(propose).toHaveBeenCalledOnce();
  return propose.mock.lastCall?.[0].proposal;
}
