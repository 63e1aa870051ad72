import description from "@metrics";

const WORDS: Record<string, { title: string; hint: string } | undefined> = {
  lpn: {
    title: "learning parity with noise",
    hint: "Silent transfers assume that it is hard. They save most of the traffic of collections.",
  },
  "ring-lwe": {
    title: "ring learning with errors",
    hint: "Lattice products assume that it is hard. They make very large collections affordable.",
  },
};

export const assumptionTitle = (name: string) => WORDS[name]?.title ?? name;

/** Each assumption that some method rests on, and that a policy can rule out. */
export const ASSUMPTIONS = [...new Set(description.methods.flatMap(({ assumptions }) => assumptions))].map(
  (name) => ({ name, title: assumptionTitle(name), hint: WORDS[name]?.hint }),
);
