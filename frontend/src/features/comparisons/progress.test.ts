import { expect, test } from "vitest";
import { addSample, mayGrow, pace, percentDone, type Sample } from "./progress";

const eachSecond = (bytes: number[]) =>
  bytes.reduce<Sample[]>(
    (samples, count, second) => addSample(samples, { atMs: 1000 * second, bytes: count }),
    [],
  );

test("a page opened in mid-run counts only what it has seen move", () => {
  expect(pace(eachSecond([5000]))).toBeNull();
  expect(pace(eachSecond([5000, 5100, 5200]))).toBe(100);
});

test("a fast start is forgotten", () => {
  const slow = Array.from({ length: 10 }, (_, second) => 9000 + 10 * second);
  expect(pace(eachSecond([0, ...slow]))).toBe(10);
});

test("a stalled run has no rate", () => {
  expect(pace(eachSecond([0, ...Array<number>(10).fill(500)]))).toBeNull();
});

test("a count that starts over gives no negative rate", () => {
  expect(pace(eachSecond([800, 900, 0, 50]))).toBe(50);
});

test.each([
  [0, 0, 0],
  [999, 1000, 99],
  [1200, 1000, 100],
])("%d of %d bytes is %d%%", (bytes, totalBytes, percent) =>
  expect(percentDone({ bytes, totalBytes })).toBe(percent),
);

test.each([
  [10, 900, 300, true],
  [10, 900, 900, false],
  [900, 900, 0, false],
])("a plan of %d to %d bytes, now at a total of %d, may grow: %s", (minBytes, maxBytes, totalBytes, grows) =>
  expect(mayGrow({ bytes: 0, totalBytes }, { scheme: "boolean", minBytes, maxBytes })).toBe(grows),
);
