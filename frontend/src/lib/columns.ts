interface Row {
  metadata?: Record<string, string>;
}

/** A column's title is any lab's text, so `constructor` must find nothing. */
export const valueIn = ({ metadata = {} }: Row, column: string) =>
  Object.hasOwn(metadata, column) ? metadata[column] : undefined;

export const columnsOf = (rows: Row[]) => [
  ...new Set(rows.flatMap(({ metadata = {} }) => Object.keys(metadata))),
];
