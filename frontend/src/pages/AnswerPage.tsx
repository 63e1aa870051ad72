import { Navigate } from "react-router";
import { Decision } from "@/features/comparisons/Decision";
import { InvitationForm } from "@/features/comparisons/InvitationForm";
import { acceptedAs, usePreview } from "@/features/comparisons/queries";
import { DatasetFit } from "@/features/datasets/DatasetFit";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { DisclosureTerm } from "@/features/datasets/DisclosureTerm";
import { allLengthsOf, datasetFieldsOf, pickedCountOf, recordsOf } from "@/features/datasets/selection";
import { useChosen } from "@/features/datasets/useChosen";
import { CoverageCard } from "@/features/panels/CoverageCard";
import { PanelContent } from "@/features/panels/PanelContent";
import { PartnerWarnings } from "@/features/partners/PartnerWarnings";
import { PartnerTerm } from "@/features/partners/PartnerTerm";
import { metricOf } from "@/features/terms/metrics";
import { nameFieldsOf, type NameSharing } from "@/features/terms/nameSharing";
import { ShareNames } from "@/features/terms/ShareNames";
import { termLabels } from "@/features/terms/termLabels";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { isTooLarge } from "@/features/terms/useEstimate";
import { planInWords } from "@/features/terms/words";
import { useHandedInvitation } from "@/lib/useHandedInvitation";
import { useKept } from "@/lib/useKept";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { TextField } from "@/ui/TextField";
import { pageForInvitation } from "./pageForInvitation";

export function AnswerPage() {
  const handed = useHandedInvitation();
  // Set only while the box holds the text that was read, so what is accepted is what is shown.
  const [invitation, setInvitation] = useKept("invitation", handed);
  const [chosen, setChosen] = useChosen();
  const [sharing, setSharing] = useKept<NameSharing>("names", "none");
  const [label, setLabel] = useKept("label", "");
  const datasetFields = datasetFieldsOf(chosen);
  // Asked twice, so that a fault is shown beside the invitation or the dataset, whichever has it.
  const offer = usePreview(invitation);
  const fit = usePreview(offer.isSuccess && datasetFields ? invitation : undefined, datasetFields);
  const disclosure = fit.data?.disclosure;
  const terms = offer.data?.terms ?? {};
  const refusal = fit.error;
  const labels = termLabels(terms, "responder");
  const names = nameFieldsOf(sharing, terms);
  const metric = offer.data && metricOf(terms);
  const panels = [terms.panel, terms.mask].filter((id) => id !== undefined);
  const view =
    offer.data &&
    ({
      role: "responder",
      sharesNames: names.shareNames,
      sharesLinkedNames: names.shareLinkedNames,
      terms,
      theirLengths: offer.data.proposerLengths,
      // Only the node knows a panel's length.
      ownLengths: fit.data?.responderLengths ?? (chosen && !terms.panel ? allLengthsOf(chosen) : undefined),
    } as const);

  const otherPage = pageForInvitation(offer.error);
  if (otherPage) return <Navigate to={otherPage} state={{ invitation }} replace />;

  const accepted = acceptedAs(offer.error) ?? acceptedAs(fit.error);
  if (accepted) return <Navigate to={`/comparisons/${accepted}`} replace />;

  function read(text: string) {
    if (text !== invitation) setInvitation(text);
    else void (fit.isError ? fit : offer).refetch();
  }

  return (
    <>
      <PageHeading title="Answer an invitation">
        Nothing about your sequence leaves your node until you accept.
      </PageHeading>
      <div className="columns">
        <div className="stack">
          <Step number={1} title="Paste the invitation">
            <InvitationForm
              first={invitation}
              reading={offer.isFetching}
              error={offer.error}
              onEdit={() => setInvitation(undefined)}
              onRead={read}
            />
          </Step>
          <Step number={2} title={panels.length > 0 ? "Choose your records" : "Choose your sequence"}>
            <DatasetPicker metric={metric} chosen={chosen} onChange={setChosen} />
            <DatasetFit datasetId={chosen?.dataset.id} fit={fit} onPick={(dataset) => setChosen({ dataset })}>
              <Problem error={isTooLarge(refusal) ? null : refusal} labels={labels} />
            </DatasetFit>
          </Step>
          {metric && chosen && fit.data?.coverage && (
            <CoverageCard
              dataset={chosen.dataset}
              recordCount={pickedCountOf(chosen)}
              coverage={fit.data.coverage}
              input={metric.input}
            />
          )}
        </div>
        <Step number={3} title="Read and decide">
          {invitation && offer.isSuccess && view ? (
            <>
              <PartnerWarnings lab={offer.data.proposer} standing={offer.data.partnerStanding} />
              <TermsSummary
                {...view}
                partner={<PartnerTerm lab={offer.data.proposer} standing={offer.data.partnerStanding} />}
                disclosure={
                  datasetFields &&
                  disclosure && <DisclosureTerm datasetId={datasetFields.datasetId} disclosure={disclosure} />
                }
                traffic={fit.data?.plan && planInWords(fit.data.plan)}
                tooLarge={isTooLarge(refusal) ? refusal : null}
                plan={fit.data?.plan}
              />
              {panels.map((id) => (
                <PanelContent key={id} id={id} />
              ))}
              <ShareNames
                example={chosen ? recordsOf(chosen)[0]?.name : undefined}
                terms={terms}
                value={sharing}
                onChange={setSharing}
              />
              <TextField label="Label, for your lab alone" value={label} onChange={setLabel} />
              <Decision
                findings={(fit.data ?? offer.data).findings}
                labels={labels}
                choices={{ ...names, label: label.trim() || undefined }}
                invitation={invitation}
                expiresAt={offer.data.expiresAt}
                isDistrusted={offer.data.partnerStanding?.distrustedAt !== undefined}
                sequences={fit.isSuccess && disclosure?.allowed !== false ? datasetFields : undefined}
              />
            </>
          ) : (
            <p className="muted">
              Once the invitation is read, you will see here who is asking and what each lab would learn.
            </p>
          )}
        </Step>
      </div>
    </>
  );
}
