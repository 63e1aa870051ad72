/* eslint-disable no-control-regex -- the signatures of binary formats are control characters */

const UNPACK = "Unpack it and use the sequence file inside.";
const SAVE = "Save the sequences as plain text in FASTA format.";
const EXPORT = "Export the sequences as FASTA.";
const CONSENSUS = "Make a consensus sequence from it, in FASTA format.";

const DOWNLOAD = "Download the sequence file itself.";

type Signature = [start: RegExp, what: string, advice: string];

const BINARY: Signature[] = [
  [/^PK\x03\x04.*(word\/(document|_rels)|opendocument\.text)/s, "a Word or other text document", SAVE],
  [/^PK\x03\x04.*(xl\/(work|_rels)|opendocument\.spreadsheet)/s, "a spreadsheet", SAVE],
  [/^(PK\x03\x04.*\[Content_Types]|\xd0\xcf\x11\xe0)/s, "an Office document or spreadsheet", SAVE],
  [/^PK(\x03\x04|\x05\x06)/, "a ZIP archive", UNPACK],
  [/^%PDF-/, "a PDF document", SAVE],
  [/^BAM\x01/, "a BAM file of aligned reads", CONSENSUS],
  [/^CRAM[\x01-\x04]/, "a CRAM file of aligned reads", CONSENSUS],
  [/^BCF\x02/, "a BCF file of variants", CONSENSUS],
  [/^(ABIF|\.scf)\x00/, "a Sanger trace", EXPORT],
  [/^\x09\x00\x00\x00\x0eSnapGene/, "a SnapGene file", EXPORT],
  [/^(\x43\x27\x41\x1a|\x1a\x41\x27\x43)/, "a 2bit file", EXPORT],
  [/^\x1f\x8b/, "compressed twice with gzip", UNPACK],
  [/^BZh[1-9]1AY/, "compressed with bzip2", UNPACK],
  [/^\xfd7zXZ/, "compressed with xz", UNPACK],
  [/^\x28\xb5\x2f\xfd/, "compressed with Zstandard", UNPACK],
  [/^(7z\xbc\xaf|Rar!\x1a)/, "a 7z or RAR archive", UNPACK],
  [/^.{257}ustar( {2})?\x00/s, "a tar archive", UNPACK],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "a picture", SAVE],
  [/^--[^\r\n]+\r\nContent-Disposition/i, "a multipart form", SAVE],
];

const TEXT: Signature[] = [
  [/^@(HD\tVN|SQ\tSN|RG\tID|PG\tID):/, "a SAM file of aligned reads", CONSENSUS],
  [/^##gff-version/, "a GFF file of annotations", EXPORT],
  [/^(CLUSTAL|MUSCLE \()/, "a Clustal alignment", EXPORT],
  [/^#FormatVersion (Mauve|Parsnp|MultiSNiP)/, "an XMFA alignment, as Mauve and Parsnp write", EXPORT],
  [
    /^(?![>@;#!])(?=.{0,2000}?\bPOS(ITION)?"?[\t,;])(?=.{0,2000}?\bREF(ERENCE)?"?[\t,;]).{0,2000}?\bALT(ERNATE)?\b|^Hugo_Symbol\t/i,
    "a table of variants",
    CONSENSUS,
  ],
  [/^[^\s>@;#!]+\t\d+\t\S+\t[ACGTN]+\t\S+\t/i, "rows of a VCF file without its header", CONSENSUS],
  [/^# STOCKHOLM/, "a Stockholm alignment", EXPORT],
  [/^#NEXUS/i, "a NEXUS file", EXPORT],
  [/^#MEGA$/i, "a MEGA alignment", EXPORT],
  [/^(!![AN]A_MULTIPLE|PileUp)/, "an MSF alignment", EXPORT],
  // "10 20" is the ruler above a short pasted sequence.
  [/^(?!10\s+20$)\d+\s+\d+$/, "a PHYLIP alignment", EXPORT],
  [/^>(P1|F1|DL|DC|RL|RC|N1|N3|XX);/, "a PIR file", EXPORT],
  [/^\{\\rtf/, "an RTF document", SAVE],
  [/^<(!doctype html|html|head|body|pre)/i, "an HTML page", DOWNLOAD],
  [/^<[?!A-Za-z]/, "XML or HTML", EXPORT],
  [/^[[{]\s*(["{]|$)/, "JSON", EXPORT],
  [/^version \S+git-lfs/, "a Git LFS pointer", DOWNLOAD],
];

function refuse(signatures: Signature[], start: string) {
  const found = signatures.find(([pattern]) => pattern.test(start));
  if (found) throw new Error(`The file is ${found[1]}. ${found[2]}`);
}

/** Recognises what people choose by mistake, so that the refusal can say what it is and what to do. */
export const refuseBinary = (head: Uint8Array) => refuse(BINARY, String.fromCharCode(...head));

export const refuseText = (openingLine: string) => refuse(TEXT, openingLine);

/** For the formats that only a node reads. */
export const notForGuests = (format: string) =>
  new Error(
    `The file is in ${format} format, which this page does not read. ${format === "VCF" ? CONSENSUS : EXPORT}`,
  );
