import { formatCount } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";
import { recordTitle } from "./describe";
import { useWithdraw } from "./queries";

const NAMES_SHOWN = 10;

interface Props {
  datasetId: string;
  records: { name: string; index: number }[];
  onWithdrawn?: () => void;
}

export function Withdraw({ datasetId, records, onWithdrawn }: Props) {
  const withdraw = useWithdraw(datasetId);
  const names = records
    .slice(0, NAMES_SHOWN)
    .map((record) => `“${recordTitle(record)}”`)
    .join(", ");
  const isOne = records.length === 1;
  return (
    <>
      <ConfirmButton
        label="Withdraw"
        question={`Withdraw ${isOne ? names : formatCount(records.length, "record")}?`}
        disabled={records.length === 0 || withdraw.isPending}
        onConfirm={() =>
          withdraw.mutate(
            records.map(({ index }) => index),
            { onSuccess: onWithdrawn },
          )
        }
      >
        {!isOne && (
          <p>
            {names}
            {records.length > NAMES_SHOWN && ", and more"}.
          </p>
        )}
        <p>
          This node erases {isOne ? "its" : "their"} sequence data and {isOne ? "name" : "names"} for good,
          and cancels open comparisons that hold {isOne ? "it" : "them"}. Links under agreements and networks
          go here at once, and at each partner when the nodes next speak.
        </p>
        <p>
          The disclosure ledger and the audit log keep their entries. Your backups keep their copy, and a
          partner keeps whatever it has saved.
        </p>
      </ConfirmButton>
      <Problem error={withdraw.error} />
    </>
  );
}
