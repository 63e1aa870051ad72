import type { Plan } from "@client";
import type { ReactNode } from "react";
import { Problem } from "@/ui/Problem";
import { ScoringSummary } from "./ScoringSummary";
import { termLabels } from "./termLabels";
import { termsInWords, timeInWords, type SideView } from "./words";
import "./terms.css";

interface Props extends SideView {
  /** Entries of the list, from other features. */
  partner?: ReactNode;
  disclosure?: ReactNode;
  traffic?: string;
  /** Why the node gives no figure for the traffic. */
  tooLarge?: Error | null;
  /** Given before consent, to show how long it would take. */
  plan?: Plan;
}

export function TermsSummary({ partner, disclosure, traffic, tooLarge, plan, ...view }: Props) {
  const words = termsInWords(view);
  return (
    <dl className="terms">
      {partner}
      <div>
        <dt>What is measured</dt>
        <dd>
          <strong>{words.metric.title}.</strong> {words.metric.definition}
        </dd>
        <dd className="hint">{words.rules.join(" ")}</dd>
      </div>
      {words.scoring && <ScoringSummary {...words.scoring} />}
      <FactList title="You learn" facts={words.youLearn} />
      <FactList title={view.isNetwork ? "Each other member learns" : "They learn"} facts={words.theyLearn} />
      {view.reportsClusters && (
        <FactList
          title="The coordinator learns"
          facts={["Your part of the clusters that you have with members that report too."]}
        />
      )}
      <div>
        <dt>What stays private</dt>
        <dd>{words.privacy}</dd>
        <dd className="hint">
          The result itself tells something about a sequence, and many results tell more.
        </dd>
      </div>
      <div>
        <dt>Security level</dt>
        <dd>
          <strong>{words.security.name}.</strong> {words.security.assumption}
        </dd>
        <dd className="hint">{words.security.limits}</dd>
      </div>
      {disclosure}
      <div>
        <dt>Network traffic</dt>
        {traffic && <dd>{traffic}</dd>}
        {tooLarge && (
          <dd>
            <Problem error={tooLarge} labels={termLabels(view.terms, view.role)} />
          </dd>
        )}
        {plan?.seconds !== undefined && <dd>{timeInWords(plan.seconds, plan.network)}</dd>}
        {plan?.reason && <dd className="hint">{plan.reason}</dd>}
        {words.method.length > 0 && <dd className="hint">{words.method.join(" ")}</dd>}
        <dd className={traffic ? "hint" : undefined}>{words.observer}</dd>
      </div>
    </dl>
  );
}

function FactList({ title, facts }: { title: string; facts: string[] }) {
  return (
    <div className="learnt">
      <dt>{title}</dt>
      {facts.map((fact) => (
        <dd key={fact}>{fact}</dd>
      ))}
    </div>
  );
}
