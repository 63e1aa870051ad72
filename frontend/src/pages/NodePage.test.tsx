// @vitest-environment happy-dom
import type { PartnerStanding, Policy } from "@client";
import { screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { mockNode, openPage, refusal } from "@/testing/labPage";
import { ADMINISTRATOR, AT, OTHER_LAB } from "@/testing/samples";
import { alertIn, confirm, field, fill, press, radio, texts } from "@/testing/user";

beforeEach(mockNode);

const DISTRUSTED: PartnerStanding = { status: "known", distrustedAt: AT };

function partnerIs(standing: PartnerStanding) {
  vi.spyOn(api.partners, "listPartners").mockResolvedValue({
    items: [{ lab: OTHER_LAB, standing, lastSeenAt: AT }],
  });
  return Promise.resolve();
}

test("a stale policy form lowers nothing, and keeps what was typed", async () => {
  const first: Policy = { lowestSecurity: "semi-honest", helpsGuests: false, revision: "first" };
  const stored = vi.spyOn(api.policy, "getPolicy").mockResolvedValue(first);
  const save = vi.spyOn(api.policy, "setPolicy").mockRejectedValue(refusal("It was not saved.", 409));
  openPage("/node");
  await fill("Default disclosure limit", "50");
  stored.mockResolvedValue({ ...first, lowestSecurity: "malicious", revision: "second" });
  await press("Save the policy");
  expect(await alertIn("What this node takes part in")).toHaveTextContent("not saved");
  expect(save.mock.lastCall?.[0].policy.ifRevision).toBe("first");
  expect(await radio("Malicious")).toBeChecked();
  expect(await field("Default disclosure limit")).toHaveValue(50);

  save.mockResolvedValue(first);
  await press("Save the policy");
  await screen.findByText("Saved.");
  expect(save.mock.lastCall?.[0].policy).toMatchObject({
    lowestSecurity: "malicious",
    defaultLimit: { bits: 50 },
    ifRevision: "second",
  });
});

test("a key is distrusted and trusted again", async () => {
  await partnerIs({ status: "known" });
  const distrust = vi.spyOn(api.partners, "distrustPartner").mockImplementation(() => partnerIs(DISTRUSTED));
  vi.spyOn(api.partners, "trustPartner").mockImplementation(() => partnerIs({ status: "known" }));
  openPage("/node");
  await confirm("Distrust this key");
  expect(await alertIn("Partners")).toHaveTextContent("This key is distrusted");
  expect(distrust).toHaveBeenCalledWith({ fingerprint: OTHER_LAB.fingerprint });
  await confirm("Trust this key again");
  await waitFor(() => expect(texts("alert")).toEqual([]));
});

test("a member is offered nothing that only an administrator may do", async () => {
  vi.spyOn(api.access, "getSession").mockResolvedValue({ ...ADMINISTRATOR, role: "member" });
  await partnerIs(DISTRUSTED);
  openPage("/node");
  await screen.findByText(/An administrator can change this/);
  await alertIn("Partners");
  expect(texts("button")).toEqual([]);
  expect(texts("link").join()).not.toMatch(/Accounts|Audit log/);
});
