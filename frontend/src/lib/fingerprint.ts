const byteAt = (fingerprint: string, index: number) =>
  parseInt(fingerprint.slice(2 * index, 2 * index + 2), 16) || 0;

/** Two angles on the colour wheel, so that two labs seldom look alike. The accent avoids the red of errors. */
export const huesOf = (fingerprint: string) => ({
  accent: 85 + byteAt(fingerprint, 0),
  mark: Math.round((360 * byteAt(fingerprint, 1)) / 256),
});

/** The whole fingerprint in groups of four, for reading aloud. */
export const grouped = (fingerprint: string) => fingerprint.replace(/(.{4})(?=.)/g, "$1 ");

/** The bands of a small picture like a gel, three lanes by five rows. It aids memory and proves nothing. */
export function gelBands(fingerprint: string) {
  return [0, 1, 2].flatMap((lane) =>
    [0, 1, 2, 3, 4].map((row) => ({ lane, row, strong: byteAt(fingerprint, 2 + lane * 5 + row) >= 128 })),
  );
}

/** Takes a key back from the way that pages show it. */
export const asKey = (text: string) => text.replace(/\s/g, "").toLowerCase();

export const isFingerprint = (text: string) => /^[0-9a-f]{64}$/.test(text);
