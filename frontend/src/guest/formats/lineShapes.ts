// Any letter may be an amino acid, so the shape of a line has to tell sequence from other text.

// A word such as "Human", but not "Gattaca". Blocks of sequence are ten letters or more.
const CAPITALISED = String.raw`^(?![ACGTUN][acgtun]+\b)[A-Z][a-z]{1,8}`;
const WORD = new RegExp(String.raw`${CAPITALISED}(\s|$)`);
const SENTENCE = new RegExp(String.raw`${CAPITALISED}\s+[A-Za-z]`);
const THREE_LETTER_CODES =
  /^((Ala|Arg|Asn|Asp|Cys|Gln|Glu|Gly|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val)[ -]?){3}/;
const TWO_CELLS = /^([A-Za-z.-]{1,100})(\s+)([A-Za-z.-]{1,101})/;
const NUCLEOTIDES = /^[ACGTUN.-]+$/i;
const POSITION_NUMBER = /(?<![^ \t])\d+(?![^ \t])/g;

const FRAMESHIFT = /^([!A-Z*?.~-]+|[!acgtun?.~-]+)$|[A-Za-z]{20}/;
const LONGEST_TEXT = 500;

const BEGINNINGS = [
  ["FASTA", /^>/],
  ["FASTQ", /^@/],
  ["GenBank", /^LOCUS\s/i],
  ["EMBL", /^ID( {3}\S|\s+[^\s;]+; )/i],
] as const;

export const formatBegunBy = (line: string) => BEGINNINGS.find(([, start]) => start.test(line))?.[0];

/** What GenBank or EMBL puts above a sequence. */
export const isHeading = (line: string) => /^(ORIGIN$|SQ\s+Sequence\s)/i.test(line);

/** Blanks take their place, so that columns stay where they were. */
export const withoutNumbers = (line: string) =>
  line.replace(POSITION_NUMBER, (digits) => " ".repeat(digits.length));

/** The index of the first character that is no symbol, blank or position number, or −1. */
export const firstStray = (line: string) => withoutNumbers(line).search(/[^A-Za-z.*?~\- \t]/);

/** MACSE writes ! for a frameshift, so a line of sequence can start with one. */
export const isComment = (line: string) =>
  /^[;#]/.test(line) || (line.startsWith("!") && !FRAMESHIFT.test(line));

/** Takes off what a spreadsheet puts around a line of FASTA: quotes, and the separators of empty cells. */
export function withoutCells(line: string): string {
  let end = line.length;
  while (end > 0 && ",; \t".includes(line.charAt(end - 1))) end--;
  if (end > 1 && line.startsWith('"') && line[end - 1] === '"')
    return line
      .slice(1, end - 1)
      .replaceAll('""', '"')
      .trim();
  // A name may end in a semicolon, as in "a;size=3;".
  return line.startsWith(">") && line.slice(end) === ";" ? line : line.slice(0, end);
}

/** How much is left without the characters that match. */
const without = (others: RegExp, text: string) => text.replace(others, "").length;

/** Whether the letters are too varied for DNA, as those of words and proteins are. */
export const isVaried = (line: string) =>
  4 * without(/[^ACGTUN]+/gi, line) < 3 * without(/[^A-WYZ]+/gi, line);

/** For symbols in upper case. X and * do not make DNA a protein, since alignments of either hold them. */
export const isProtein = (symbols: string) =>
  /[EFIJLOPQZ]/.test(symbols) && 10 * without(/[^ACGTUN]+/g, symbols) < 9 * without(/[^A-WYZ]+/g, symbols);

export const hasLowerCase = (line: string) => /[a-z]/.test(line);

/** Blocks of sequence have one length, but for a shorter last one. Words do not. */
export function hasUnevenWords(line: string): boolean {
  if (line.length > LONGEST_TEXT || !line.includes(" ") || !isVaried(line)) return false;
  const [first = 0, ...rest] = line
    .split(/[ \t]+/)
    .filter((word) => !/^\d*$/.test(word))
    .map((word) => word.length);
  return rest.some((length, index) => (index === rest.length - 1 ? length > first : length !== first));
}

/** Whether a line could be sequence, even if damaged. Only a line that cannot may be dropped as a title. */
export function mayBeSequence(line: string): boolean {
  const letters = line.replace(/[^A-Za-z]+/g, "");
  const bases = letters.replace(/[^ACGTUN]+/gi, "");
  return (
    (letters.length > 0 && 10 * bases.length >= 9 * letters.length) ||
    /[A-Za-z]{20}/.test(line) ||
    (firstStray(line) < 0 && !WORD.test(line) && !(hasLowerCase(line) && hasUnevenWords(line)))
  );
}

export const isProse = (line: string) => SENTENCE.test(line) || THREE_LETTER_CODES.test(line);

/** A row of a table, or a name and then its sequence. In blocks of sequence the first is never the shorter. */
export function isRow(line: string): boolean {
  if (/[,;]/.test(line)) return true;
  const [, first = "", gap = "", second = ""] = TWO_CELLS.exec(line) ?? [];
  return (
    !NUCLEOTIDES.test(first) &&
    second.length > first.length &&
    (gap.includes("\t") || NUCLEOTIDES.test(second))
  );
}
