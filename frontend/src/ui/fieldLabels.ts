export type FieldLabels = Record<string, string>;

/** How the label of each field of a request begins, by the field's path. The terms have theirs in `features/terms`. */
export const FIELD_LABELS: FieldLabels = {
  name: "Name",
  username: "Username",
  "helper.url": "The helper’s address",
  "helper.fingerprint": "The helper’s key",
  "helper.pageUrl": "Address of the guests’ page",
  "usualHelper.url": "The helper’s address",
  "usualHelper.fingerprint": "The helper’s key",
  "usualHelper.pageUrl": "Address of the guests’ page",
  responderFingerprint: "Their key",
  partnerFingerprint: "Their key",
  expiresAt: "Last day",
  partnerRecordsPerWeek: "New records from them in a week",
  partnerFirstRecords: "First records of each member",
  pauseAtLinks: "Most links to one of your records",
  label: "Label",
  address: "Address of their node",
  url: "Address",
  limitBits: "Limit in bits",
  defaultLimit: "Default disclosure limit in bits",
  samples: "Your records",
  datasetId: "Your records",
  "selection.from": "From position",
  "selection.to": "To position",
  "selection.records": "Records",
};

/** The label of the field, or of the nearest that holds it. What follows a table's path names one of its cells. */
export function labelOf(field = "", more: FieldLabels = {}): string | undefined {
  const [path = "", label] =
    Object.entries({ ...FIELD_LABELS, ...more })
      .filter(([known]) => `${field}.`.startsWith(`${known}.`))
      .sort(([one], [other]) => other.length - one.length)[0] ?? [];
  const symbols = field.slice(path.length + 1).split(".");
  const isCell = symbols.every((symbol) => symbol.length === 1);
  return label && isCell ? `${label}, for ${symbols.join(" with ")}` : label;
}
