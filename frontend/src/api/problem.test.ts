import { expect, test } from "vitest";
import { readProblem } from "./problem";

test("a problem document gives its detail", async () => {
  const reply = Response.json({ code: "bad-file", detail: "Line 3 is empty." }, { status: 422 });
  expect(await readProblem(reply)).toMatchObject({ status: 422, message: "Line 3 is empty." });
});

test.each(["<h1>Bad gateway</h1>", "", "null", '{"detail": 1}'])(
  "the reply %j gives its status",
  async (body) => {
    const problem = await readProblem(new Response(body, { status: 502 }));
    expect(problem.message).toMatch(/^The request failed with HTTP status 502\. Try again/);
  },
);

test.each([
  [
    "invalid-request",
    "`usualHelper.url` must look like https://h.",
    "“The helper’s address” must look like https://h.",
  ],
  ["invalid-request", "`username` must be 1 to 64 characters.", "“Username” must be 1 to 64 characters."],
  ["security-too-low", "This node takes nothing below `covert`.", "This node takes nothing below “covert”."],
  [
    "too-large",
    "The body is larger than the limit of 64 MiB.",
    "That is larger than the node’s limit of 64 MiB. Choose a smaller file, or ask an administrator.",
  ],
  ["invalid-file", "Line 1: `username` is no header.", "Line 1: `username` is no header."],
])("under %s, “%s” is shown in the page's words", async (code, detail, message) => {
  expect(await readProblem(Response.json({ code, detail }, { status: 400 }))).toMatchObject({
    code,
    message,
  });
});
