import type { Cluster } from "@client";
import { useState } from "react";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";
import { useEditCluster } from "./queries";
import type { ClusterScope } from "./scope";
import { STATUSES } from "./words";

type Edits = Partial<Pick<Cluster, "label" | "note" | "status" | "revision">>;

/** Edits carry the revision at which they began, so the node refuses to overwrite a colleague's unseen. */
export function Remarks({ cluster, scope }: { cluster: Cluster; scope: ClusterScope }) {
  const [edits, setEdits] = useState<Edits>();
  const save = useEditCluster(cluster.name, scope);
  const { label = "", note = "", status, revision } = { ...cluster, ...edits };
  const edit = (change: Edits) => setEdits({ ...edits, ...change, revision });
  const isOutdated = revision !== cluster.revision && !save.isPending;
  return (
    <Form
      onSubmit={() =>
        save.mutate(
          { ...edits, ...(isOutdated && { revision: cluster.revision }) },
          { onSuccess: () => setEdits(undefined) },
        )
      }
    >
      <div className="fields">
        <TextField label="Label" value={label} onChange={(text) => edit({ label: text })} />
        <Select
          label="Status"
          choices={STATUSES}
          value={status}
          onChange={(value) => edit({ status: value })}
        />
      </div>
      <label className="field cluster-note">
        Note
        <textarea
          rows={4}
          maxLength={20_000}
          value={note}
          onChange={({ target }) => edit({ note: target.value })}
        />
      </label>
      {isOutdated ? (
        <div className="problem cluster-note" role="alert">
          <p>
            Somebody has changed these meanwhile. Saving replaces theirs in the fields that you have edited.
          </p>
          <p>
            Label: {cluster.label ?? "none"}. Status: {cluster.status}. Note: {cluster.note ?? "none"}
          </p>
        </div>
      ) : (
        <Problem error={save.error} />
      )}
      <SubmitRow
        label="Save"
        disabled={!edits || save.isPending}
        status={save.isSuccess && !edits ? "Saved." : "These stay on your node."}
      />
    </Form>
  );
}
