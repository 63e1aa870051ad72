import type { Cluster } from "@client";

/** The names that find this cluster too, and who uses them. */
export function OtherNames({ cluster: { name, networkName, sharedNames, aliases } }: { cluster: Cluster }) {
  const names = [
    ...(networkName ? [{ use: "In the network", text: networkName }] : []),
    ...sharedNames
      .filter((shared) => shared.name !== name)
      .map((shared) => ({ use: `With ${shared.lab}`, text: shared.name })),
    ...(aliases.length > 0 ? [{ use: "Merged into it", text: aliases.join(", ") }] : []),
  ];
  if (names.length === 0) return null;
  return (
    <ul className="row other-names hint" aria-label="Other names">
      {names.map(({ use, text }) => (
        <li key={use + text}>
          <bdi>{use}</bdi>: <code>{text}</code>
        </li>
      ))}
    </ul>
  );
}
