import { Navigate } from "react-router";
import { unlessBlocked, useConsent } from "@/api/useConsent";
import { useCreateNetwork } from "@/features/networks/queries";
import { readRoster } from "@/features/networks/roster";
import { RosterField } from "@/features/networks/RosterField";
import { PanelPicker } from "@/features/panels/PanelPicker";
import { usePolicy } from "@/features/policy/queries";
import { FIRST_DRAFT, underPolicy, withPanel, type Draft } from "@/features/terms/draft";
import { panelKindsOf } from "@/features/terms/panelKinds";
import { QuestionChoice } from "@/features/terms/QuestionChoice";
import { termLabels } from "@/features/terms/termLabels";
import { TermsEditor } from "@/features/terms/TermsEditor";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { toTerms } from "@/features/terms/toTerms";
import { useKept } from "@/lib/useKept";
import { ConsentFindings, ConsentHint } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { TextField } from "@/ui/TextField";
import { useOwnEntry } from "./networking/useOwnEntry";
import type { SetDraft } from "./proposing/useProposal";

export function MakeNetworkPage() {
  const [typed, setDraft] = useKept("terms", FIRST_DRAFT);
  const draft = { ...typed, isStanding: true, isNetwork: true };
  return (
    <>
      <PageHeading title="Make a network">
        Your node becomes the coordinator, and signs the terms and the list of members. Coordinating shows you
        no other lab’s records or links.
      </PageHeading>
      <div className="stack">
        <Step number={1} title="What do the members ask?">
          <QuestionChoice draft={draft} onChange={setDraft} />
        </Step>
        {draft.question && <Founding typed={draft} setDraft={setDraft} />}
      </div>
    </>
  );
}

/** A coordinator brings no table or cohort, so it must name these itself. */
const isRequired = (kind: string) => kind === "loci" || kind === "sites";

function Founding({ typed, setDraft }: { typed: Draft; setDraft: SetDraft }) {
  const [name, setName] = useKept("name", "");
  const [roster, setRoster] = useKept("roster", "");
  const own = useOwnEntry();
  const policy = usePolicy().data;
  const lowest = policy?.lowestSecurity ?? "semi-honest";
  const draft = underPolicy(typed, policy);
  const terms = toTerms(draft);
  const consent = useConsent(terms);
  const create = useCreateNetwork();
  if (create.isSuccess) return <Navigate to={`/networks/${create.data.id}`} />;

  const { members, fault } = readRoster(roster);
  const lacking = panelKindsOf(draft).find((kind) => isRequired(kind) && !draft.panels[kind]);
  const hasMembers = members.length > 0 && !fault;
  const request = { name: name.trim(), terms, members, acknowledge: consent.acknowledge };
  const labels = termLabels(terms);
  return (
    <div className="columns">
      <div className="stack">
        <Step number={2} title="Set the terms">
          <TermsEditor
            draft={draft}
            lowest={lowest}
            panels={panelKindsOf(draft).map((kind) => (
              <PanelPicker
                key={kind}
                kind={kind}
                isRequired={isRequired(kind)}
                value={draft.panels[kind]}
                onChange={(id) => setDraft((current) => withPanel(current, kind, id))}
              />
            ))}
            onChange={setDraft}
          />
        </Step>
        <Step number={3} title="List the members">
          <RosterField label="Members" text={roster} own={own} onChange={setRoster} />
        </Step>
      </div>
      <Step number={4} title="Check and sign">
        <p className="hint">
          This is what each member will read. You can change the roster later, but not the terms or the name.
        </p>
        <TermsSummary isStanding isNetwork terms={terms} role="responder" />
        <TextField label="Name of the network" value={name} onChange={setName} />
        <ConsentFindings consent={consent} labels={labels} />
        <Problem
          labels={labels}
          error={
            JSON.stringify(create.variables) === JSON.stringify(request) ? unlessBlocked(create.error) : null
          }
        />
        <div className="row">
          <button
            className="button primary"
            disabled={
              !request.name || !hasMembers || lacking !== undefined || !consent.isGiven || create.isPending
            }
            onClick={() => create.mutate(request, { onError: consent.onRefused })}
          >
            Make the network
          </button>
          {lacking && <span className="hint">Choose the {lacking} in step 2.</span>}
          {!hasMembers && <span className="hint">Finish step 3.</span>}
          {!request.name && <span className="hint">Give it a name.</span>}
          <ConsentHint consent={consent} />
        </div>
      </Step>
    </div>
  );
}
