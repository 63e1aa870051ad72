import { useSession } from "@/features/access/session";
import { useOwnLab } from "@/features/lab/ownLab";
import { PartnerList } from "@/features/partners/PartnerList";
import { PolicyCard } from "@/features/policy/PolicyCard";
import { Card } from "@/ui/Card";
import { LabIdentity } from "@/ui/LabIdentity";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";

export function NodePage() {
  const { data: lab, error } = useOwnLab();
  const isAdministrator = useSession()?.role === "administrator";
  return (
    <>
      <PageHeading title="This node">
        Your lab’s own copy of Blindstrand. It keeps your sequences and your results.
      </PageHeading>
      <div className="columns">
        <div className="stack">
          <Card title="How other labs see you">
            {lab ? <LabIdentity lab={lab} /> : <Problem error={error} />}
            <p className="hint">
              This is the fingerprint of your node’s key. It is no secret: read it out to the other lab, so
              that they can check that it matches the one on their screen.
            </p>
          </Card>
          <PolicyCard editable={isAdministrator} />
        </div>
        <Card title="Partners">
          <PartnerList isAdministrator={isAdministrator} />
        </Card>
      </div>
    </>
  );
}
