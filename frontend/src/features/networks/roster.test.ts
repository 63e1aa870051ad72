import { expect, test } from "vitest";
import { grouped } from "@/lib/fingerprint";
import { readRoster } from "./roster";

const fingerprint = "0123456789abcdef".repeat(4);
const url = `https://relay.example.org/mailboxes/${"f".repeat(64)}`;

test.each([
  ["Lab B", `Lab B, ${fingerprint}, ${url}`],
  ["Lab B", `\r\nLab B\t${fingerprint.toUpperCase()}\t${url}\r\n\t\t\r\n`],
  ["Lab B", `${url};${fingerprint};Lab B`],
  ["Lab B, Genève", `"Lab B, Genève","${fingerprint}","${url}"`],
  ["Ward 2024", `Ward 2024 ${grouped(fingerprint)} ${url}`],
])("%s is read from %j", (name, text) => {
  expect(readRoster(text)).toEqual({ members: [{ name, fingerprint, url }] });
});

test.each([
  [`Lab B, ${fingerprint.slice(1)}, ${url}`, "no key"],
  [`Lab B, ${fingerprint}0, ${url}`, "no key"],
  [`Lab B, ${fingerprint}, node.example.org`, "no address"],
  [`${fingerprint}, ${url}`, "no name"],
  [`Lab B, ${fingerprint}, ${url} Lab C, ${fingerprint}, ${url}`, "more than one lab"],
])("%j is refused with its line", (line, fault) => {
  expect(readRoster(`Lab A, ${fingerprint}, ${url}\n\n${line}`).fault).toMatch(
    new RegExp(`^Line 3: It has ${fault}`),
  );
});
