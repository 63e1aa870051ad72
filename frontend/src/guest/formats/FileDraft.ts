import { utf8 } from "@/lib/bytes";
import type { Lines } from "./Lines";
import { firstStray, formatBegunBy, isProse, withoutNumbers } from "./lineShapes";
import { NoticeList } from "./NoticeList";
import { placeOf } from "./refusal";

const MAX_RECORDS = 10_000;
const MAX_NAME_LENGTH = 1000;

export interface SequenceRecord {
  name: string;
  symbols: Uint8Array;
}

/** A file as far as it has been read: the rules for names, symbols and limits. */
export class FileDraft {
  readonly notices = new NoticeList();
  /** The length of the record being read. */
  length = 0;
  private readonly records: SequenceRecord[] = [];
  private name: string | undefined;
  private parts: string[] = [];
  private lastNumbered: { position: number; length: number } | undefined;

  constructor(private readonly lines: Lines) {}

  /** Starts a record that is named by the first word of the title. */
  begin(title: string) {
    if (this.records.length === MAX_RECORDS)
      throw this.refusal(`the file has more than the limit of ${MAX_RECORDS.toLocaleString("en")} records`);
    const word = /[^\s\p{Cc}]+/u.exec(title)?.[0];
    if (!word) this.notices.count("Records without a name, named by their number");
    else if (word.length > MAX_NAME_LENGTH)
      throw this.refusal(
        `the name is longer than the limit of ${MAX_NAME_LENGTH.toLocaleString("en")} characters`,
      );
    this.name = word ?? `record-${this.records.length + 1}`;
  }

  /** Takes a line of sequence. Which letters are valid is left to the terms' alphabet. */
  append(line: string) {
    if (formatBegunBy(line))
      throw this.refusal("a record of another format begins here; use one format in a file");
    if (isProse(line))
      throw this.refusal("this is words or three-letter codes, not a sequence; start a comment with ';'");
    const stray = firstStray(line);
    if (stray >= 0) throw this.strayRefusal(line, stray);
    const unnumbered = withoutNumbers(line);
    if (unnumbered !== line) this.notices.count("Lines whose position numbers were dropped");
    const symbols = unnumbered.replace(/[ \t]+/g, "").toUpperCase();
    const position = /^\d{1,9}(?=[ \t])/.exec(line)?.[0];
    if (position && symbols) this.checkPosition(Number(position));
    this.parts.push(symbols);
    this.length += symbols.length;
  }

  end() {
    this.records.push({ name: this.name ?? "sequence", symbols: utf8(this.parts.join("")) });
    this.name = this.lastNumbered = undefined;
    this.parts = [];
    this.length = 0;
  }

  dropsComment(line: string): boolean {
    const isComment = /^[;#!]/.test(line);
    if (isComment) this.notices.count("Comment lines dropped");
    return isComment;
  }

  finish() {
    if (this.records.every(({ symbols }) => symbols.length === 0))
      throw new Error("The file holds no sequence.");
    this.makeNamesUnique();
    return { records: this.records, notices: this.notices.toList() };
  }

  refusal(cause: string, line = this.lines.number) {
    return new Error(`${this.place(line)}: ${cause}.`);
  }

  private place(line: number) {
    return this.name === undefined
      ? `Line ${line}`
      : `${placeOf(this.records.length + 1, this.name)}, line ${line}`;
  }

  private strayRefusal(line: string, index: number) {
    const point = line.codePointAt(index) ?? 0;
    const shown =
      point > 0x20 && point < 0x7f
        ? `'${line.charAt(index)}'`
        : `character U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
    const advice = line[index] === ">" ? "; a header must start its own line" : "";
    return this.refusal(
      `${shown} in column ${this.lines.indent + index + 1} is not a sequence symbol${advice}`,
    );
  }

  /** Only a notice: numbers may skip gaps or introns, and they go stale when a sequence is edited. */
  private checkPosition(position: number) {
    const last = this.lastNumbered;
    if (last && Math.abs(position - last.position) !== this.length - last.length) {
      this.notices.addOneOf(
        "More position numbers that do not match",
        `${this.place(this.lines.number)}: the position number does not match the symbols before it. Is a line missing?`,
      );
    }
    this.lastNumbered = { position, length: this.length };
  }

  private makeNamesUnique() {
    const taken = new Set(this.records.map(({ name }) => name));
    const seen = new Set<string>();
    for (const [index, record] of this.records.entries()) {
      const given = record.name;
      if (seen.has(given)) {
        while (taken.has(record.name)) record.name += `#${index + 1}`;
        taken.add(record.name);
        this.notices.addOneOf(
          "More records renamed, as their names were duplicates",
          `${placeOf(index + 1, given)}: duplicate name, renamed to ${record.name}.`,
        );
      }
      seen.add(given);
    }
  }
}
