const SPELT_OUT = 5;

/** Gathers notices so that they stay few, however many records cause them. */
export class NoticeList {
  private readonly texts: string[] = [];
  private readonly counts = new Map<string, number>();
  private readonly examples = new Map<string, number>();

  /** Adds one to a notice of the form "Comment lines dropped: 3." */
  count(what: string, more = 1) {
    if (more > 0) this.counts.set(what, (this.counts.get(what) ?? 0) + more);
  }

  /** Keeps the first few texts of a kind, and counts the others under `rest`. */
  addOneOf(rest: string, text: string) {
    const earlier = this.examples.get(rest) ?? 0;
    this.examples.set(rest, earlier + 1);
    if (earlier < SPELT_OUT) this.texts.push(text);
    else this.count(rest);
  }

  toList(): string[] {
    return [...this.texts, ...[...this.counts].map(([what, count]) => `${what}: ${count}.`)];
  }
}
