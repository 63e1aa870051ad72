/** The label that the pages give each field of a request. The terms have their own, in `features/terms`. */
export const FIELD_LABELS = new Map([
  ["username", "Username"],
  ["helper.url", "The helper’s address"],
  ["helper.fingerprint", "The helper’s key"],
  ["helper.pageUrl", "Address of the guests’ page"],
  ["usualHelper.url", "The helper’s address"],
  ["usualHelper.fingerprint", "The helper’s key"],
  ["usualHelper.pageUrl", "Address of the guests’ page"],
  ["responderFingerprint", "Their key"],
  ["partnerFingerprint", "Their key"],
  ["expiresAt", "Last day"],
  ["label", "Label"],
  ["address", "Address of their node"],
  ["url", "Address"],
  ["limitBits", "Limit in bits"],
  ["defaultLimit.bits", "Default disclosure limit in bits"],
  ["selection.from", "From position"],
  ["selection.to", "To position"],
  ["selection.records", "Records"],
]);

const SENTENCES: [RegExp, string][] = [
  [
    /^The body is larger than the limit of (.*)\.$/,
    "That is larger than the node’s limit of $1. Choose a smaller file, or ask an administrator.",
  ],
  [
    /^`name`(?: must|:) .*/,
    "The name must be one line of 1 to 200 printable characters. Change it and try again.",
  ],
  [/^Send the session's `csrfToken`.*/, "Your session has changed in another tab. Try again."],
  [
    /^`(limitBits|defaultLimit)(\.bits)?`(:| is malformed).*/,
    "The limit in bits must be a whole number, 0 or more.",
  ],
  [
    /^`selection` is malformed\.$/,
    "“From position” and “To position” must be whole numbers within the record.",
  ],
];

/** The node writes for scripts too, and so names fields as the API does, between backticks. */
export function inScreenWords(message: string): string {
  return SENTENCES.reduce((text, [said, shown]) => text.replace(said, shown), message).replace(
    /(^|\s)`([\w.:\- ]+)`/g,
    (_, space: string, name: string) => `${space}“${FIELD_LABELS.get(name) ?? name}”`,
  );
}
