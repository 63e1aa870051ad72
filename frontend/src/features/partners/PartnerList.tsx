import { formatDate } from "@/lib/format";
import { LabIdentity } from "@/ui/LabIdentity";
import { Problem } from "@/ui/Problem";
import { KeyActions } from "./KeyActions";
import { NewKeyForm } from "./NewKeyForm";
import { PartnerWarnings } from "./PartnerWarnings";
import { usePartners } from "./queries";

export function PartnerList({ isAdministrator }: { isAdministrator: boolean }) {
  const { data, error } = usePartners();
  return (
    <>
      <p className="hint">
        Your node remembers each lab by its key, and warns you if a name turns up with another one.
        {data?.items.length === 0 && " You have not compared with anyone yet."}
      </p>
      <Problem error={error} />
      <ul className="rows" aria-label="Partners">
        {data?.items.map(({ lab, standing, lastSeenAt }) => (
          <li key={lab.fingerprint + lab.name}>
            <div className="stack wide">
              <LabIdentity lab={lab} />
              {standing.firstSeenAt && (
                <p className="hint">
                  First seen {formatDate(standing.firstSeenAt)} · Last seen {formatDate(lastSeenAt)}
                  {standing.confirmed && " · Confirmed"}
                </p>
              )}
              <PartnerWarnings lab={lab} standing={standing} />
              <KeyActions lab={lab} standing={standing} mayTrustAgain={isAdministrator} />
            </div>
          </li>
        ))}
      </ul>
      {isAdministrator && <NewKeyForm />}
    </>
  );
}
