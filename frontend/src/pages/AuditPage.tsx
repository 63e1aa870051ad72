import { AuditLog } from "@/features/admin/AuditLog";
import { usePartners } from "@/features/partners/queries";
import { policyInWords } from "@/features/policy/policyInWords";
import { termsInBrief } from "@/features/terms/words";
import { PageHeading } from "@/ui/PageHeading";

const WORDING = { terms: termsInBrief, policy: policyInWords };

export function AuditPage() {
  const labs = usePartners().data?.items.map(({ lab }) => lab) ?? [];
  return (
    <>
      <PageHeading title="Audit log">
        Who did what on this node, newest first. Entries are only ever added. Datasets and comparisons appear
        by id, as their names are their owners’ alone. Press an id to follow it.
      </PageHeading>
      <div className="stack">
        <AuditLog wording={WORDING} labs={labs} />
      </div>
    </>
  );
}
