import { expect } from "@playwright/test";
import { test } from "./fixtures";

const PASSWORD = "four unrelated words here";

test("a member is added, sets a password, uses a token and is disabled @slow", async ({
  a,
  context,
  signedIn,
  playwright,
}) => {
  await a.go("This node");
  await a.go("Accounts");
  await a.field("Username").fill("bench-2");
  await a.page.keyboard.press("Enter");
  const link = await a.field("Sign-in link").inputValue();
  await a.checkScreen("accounts");

  await context.clearCookies();
  await a.page.goto(link);
  await a.link("Set a password").click();
  await expect(a.page.getByText("signed in as bench-2, a member")).toBeVisible();
  await expect(a.link("Audit log")).toBeHidden();
  await a.field("Username").fill("sequencing");
  await a.field("New password").fill(PASSWORD);
  await a.field("Repeat it").fill(PASSWORD);
  await a.button("Set the password").click();
  await expect(a.field("Current password")).toBeVisible();

  await a.field("What the token is for").fill("Nightly script");
  await a.page.keyboard.press("Enter");
  const token = await a.page.getByRole("textbox", { name: "Token", exact: true }).inputValue();
  await a.checkScreen("account");
  const script = await playwright.request.newContext({
    storageState: { cookies: [], origins: [] },
    extraHTTPHeaders: { Authorization: `Bearer ${token}` },
  });
  const status = async () => (await script.get(`${a.lab.url}/api/v1/node`)).status();
  expect(await status()).toBe(200);
  await a.confirm("Revoke");
  await expect.poll(status).toBe(401);

  await a.button("Sign out").click();
  await expect(a.heading("Sign in")).toBeVisible();
  await a.field("Username").fill("sequencing");
  await a.field("Password").fill("not the password");
  await a.page.keyboard.press("Enter");
  await expect(a.page.getByRole("alert")).toContainText(/password/i);
  await a.field("Password").fill(PASSWORD);
  await a.page.keyboard.press("Enter");
  await expect(a.page.getByText("None yet.")).toBeVisible();

  await context.clearCookies();
  await context.addCookies(signedIn.cookies);
  await a.page.goto(`${a.lab.url}/?#/node/accounts`);
  const member = a.page.getByRole("listitem").filter({ hasText: "sequencing" });
  await a.button("Make administrator").click();
  await expect(member.getByRole("button", { name: "Make member" })).toBeEnabled();
  await member.getByRole("button", { name: "Disable" }).click();
  await member.getByRole("dialog").getByRole("button", { name: "Disable" }).click();
  await expect(member).toContainText("administrator · disabled");
  await a.go("Audit log");
  await expect(a.page.getByRole("listitem").filter({ hasText: "Token revoked" })).toContainText("sequencing");
  await a.checkScreen("audit");
});

test("what was typed outlasts a lapsed session, and a used link is refused @slow", async ({
  a,
  context,
  signedIn,
}) => {
  await a.propose("Two sequences");
  await a.choose("Paste");
  await a.field("Sequence").fill("ACGTACGT");
  const comeBack = () => a.page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
  await context.clearCookies();
  await comeBack();
  await expect(a.heading("Sign in")).toBeVisible();

  // As if the user signed in from another tab and came back to this one. A refusal may still be on its way.
  await expect(async () => {
    await context.clearCookies();
    await context.addCookies(signedIn.cookies);
    await comeBack();
    await expect(a.field("Sequence")).toHaveValue("ACGTACGT", { timeout: 2000 });
  }).toPass();

  await context.clearCookies();
  // The demo has no OIDC provider, so this one reply is made up.
  await a.page.route("**/sign-in-options", (route) =>
    route.fulfill({ json: { oidcName: "Example Institute", oidcUrl: "/oidc" } }),
  );
  await a.page.goto(a.lab.signInUrl);
  await expect(a.page.getByRole("alert")).toContainText(/link/i);
  expect(a.page.url()).not.toContain("code=");
  await a.page.goto(`${a.lab.url}/#/sign-in?error=account-disabled`);
  await expect(a.page.getByRole("alert")).toContainText("disabled");
  await expect(a.link("Sign in with Example Institute")).toHaveAttribute("href", "/oidc");
  await a.checkScreen("signed-out");
});
