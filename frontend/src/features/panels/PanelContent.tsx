import { formatBytes } from "@/lib/format";
import { saveFile } from "@/lib/saveFile";
import { Problem } from "@/ui/Problem";
import { fileNameOf, sizeInWords } from "./kinds";
import { usePanel } from "./queries";
import "./panels.css";

/** Exactly what both labs get of a panel. */
export function PanelContent({ id }: { id: string }) {
  const { data: panel, error } = usePanel(id);
  if (!panel) return <Problem error={error} />;
  return (
    <details className="fold panel-content">
      <summary>
        See the public {panel.kind}: {sizeInWords(panel)}
      </summary>
      <div className="stack">
        <pre>
          {panel.start}
          {panel.isLonger && "…"}
        </pre>
        <div className="row">
          <button
            type="button"
            className="button small"
            onClick={() => saveFile(fileNameOf(panel), panel.content)}
          >
            Download the {panel.kind}
          </button>
          <span className="hint">
            {formatBytes(panel.content.size)} · <code>{id.slice(0, 12)}…</code> · Both labs see this file, and
            nothing else of its source.
          </span>
        </div>
      </div>
    </details>
  );
}
