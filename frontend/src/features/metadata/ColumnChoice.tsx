import { valueIn } from "@/lib/columns";
import { Checkbox } from "@/ui/Checkbox";
import { Problem } from "@/ui/Problem";
import { useMetadata } from "./queries";
import "./metadata.css";

const ROWS_FOR_EXAMPLES = 20;

interface Props {
  datasetId: string | undefined;
  value: string[];
  onChange: (columns: string[]) => void;
}

/** Each column shows one of its values, so that nobody shares a patient's details by oversight. */
export function ColumnChoice({ datasetId, value, onChange }: Props) {
  const { data, error } = useMetadata(datasetId, { limit: ROWS_FOR_EXAMPLES });
  const columns = [...new Set([...(data?.columns ?? []).map(({ name }) => name), ...value])];

  function hintFor(column: string) {
    const example = data?.items.map((row) => valueIn(row, column)).find(Boolean);
    return example && `Such as “${example}”`;
  }

  return (
    <fieldset>
      <legend>Columns to share, for linked records only</legend>
      <Problem error={error} />
      {columns.length === 0 && (
        <p className="hint">
          There are none yet. Add metadata on your dataset’s page, and choose them later.
        </p>
      )}
      <div className="column-choice">
        {columns.map((column) => (
          <Checkbox
            key={column}
            label={column}
            hint={hintFor(column)}
            checked={value.includes(column)}
            onChange={(isOn) =>
              onChange(isOn ? [...value, column] : value.filter((other) => other !== column))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
