// @vitest-environment happy-dom
import type { PartnerStanding, Policy } from "@client";
import { screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { mockNode, openPage, refusal } from "@/testing/labPage";
import { ADMINISTRATOR, AT, OTHER_LAB, OWN_LAB } from "@/testing/samples";
import {
  alertIn,
  button,
  confirm,
  field,
  fill,
  giveFile,
  heading,
  press,
  radio,
  term,
  texts,
} from "@/testing/user";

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

test.each(["/node/accounts", "/node/audit"])(
  "a member who opens %s is sent to an administrator",
  async (path) => {
    vi.spyOn(api.access, "getSession").mockResolvedValue({ ...ADMINISTRATOR, role: "member" });
    openPage(path);
    await heading("For administrators only");
    expect(texts("button")).toEqual([]);
  },
);

test("a helper's key without an address is not saved as if it counted", async () => {
  openPage("/node");
  await fill("The helper’s key", OTHER_LAB.fingerprint);
  expect(await button("Save the policy")).toBeDisabled();
  expect(screen.getByText(/^Fill in “The helper’s address”/)).toBeVisible();
  await fill("The helper’s address", "https://helper.example");
  expect(await button("Save the policy")).toBeEnabled();
});

test("a receipt without its result still shows who signed for one, and another file is called no receipt", async () => {
  const verify = vi
    .spyOn(api.receipts, "verifyReceipt")
    .mockRejectedValue(refusal("The body is empty.", 400));
  openPage("/node/receipts");
  await giveFile("result.tsv");
  expect(await screen.findByRole("alert")).toHaveTextContent("not a whole receipt");

  verify.mockResolvedValue({
    proposer: OTHER_LAB,
    responder: OWN_LAB,
    terms: {},
    proposerLengths: [4],
    responderLengths: [4],
    resultSignedBy: [],
    resultCommittedBy: ["proposer"],
  });
  await giveFile("receipt.json");
  await heading("Both signatures hold");
  expect(term("proposer")).toContain("for a result, which this copy does not hold");
  expect(term("responder (this node)")).toContain("not for the result");
});
