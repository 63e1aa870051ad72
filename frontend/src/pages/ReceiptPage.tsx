import type { Role, VerifiedReceipt } from "@client";
import { lengthsBySide, pairsBySide } from "@/features/comparisons/sides";
import { useReceiptCheck } from "@/features/comparisons/useReceiptCheck";
import { useOwnLab } from "@/features/lab/ownLab";
import { ExactTerms } from "@/features/terms/ExactTerms";
import { recordsInWords } from "@/features/terms/records";
import { Result } from "@/features/terms/Result";
import { Card } from "@/ui/Card";
import { DropZone } from "@/ui/DropZone";
import { LabIdentity } from "@/ui/LabIdentity";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";

const ROLES: Role[] = ["proposer", "responder"];

export function ReceiptPage() {
  const check = useReceiptCheck();
  return (
    <>
      <PageHeading title="Check a receipt">
        A receipt shows that two nodes signed for the same terms and result. Any node can check any receipt.
      </PageHeading>
      <div className="stack">
        <DropZone
          label="Drop a receipt here, or choose one"
          hint={check.variables?.name ?? "The file that “Signed receipt” saves from a result."}
          onFiles={([file]) => file && check.mutate(file)}
        />
        <Problem error={check.error} />
        <div className="stack" aria-live="polite">
          {check.data && <Verified receipt={check.data} />}
        </div>
      </div>
    </>
  );
}

function signedFor(role: Role, { resultSignedBy, resultCommittedBy }: VerifiedReceipt): string {
  if (resultSignedBy.includes(role)) return "Signed for the terms and the result.";
  return resultCommittedBy?.includes(role)
    ? "Signed for the terms and for a result, which this copy does not hold."
    : "Signed for the terms, but not for the result.";
}

function Verified({ receipt }: { receipt: VerifiedReceipt }) {
  const { terms, result } = receipt;
  const ownKey = useOwnLab().data?.fingerprint;
  const sides = { ...receipt, role: "proposer" } as const;
  return (
    <>
      <Card title="Both signatures hold">
        <dl className="terms">
          {ROLES.map((role) => (
            <div key={role}>
              <dt>
                {role}
                {receipt[role].fingerprint === ownKey && " (this node)"}
              </dt>
              <dd>
                <LabIdentity lab={receipt[role]} />
              </dd>
              <dd>
                Brought {recordsInWords(terms, receipt[`${role}Lengths`])}. {signedFor(role, receipt)}
              </dd>
            </div>
          ))}
        </dl>
        <p className="hint">Only the keys are proved, not the names. Compare them with keys that you know.</p>
        <ExactTerms terms={terms} />
      </Card>
      {result && (
        <div className="card stack stage">
          <Result terms={terms} role="proposer" byRole pairs={pairsBySide(sides)} {...lengthsBySide(sides)} />
        </div>
      )}
    </>
  );
}
