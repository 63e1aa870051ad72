import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { sizeInWords } from "./kinds";
import { PanelContent } from "./PanelContent";
import { usePanels, useUploadPanel } from "./queries";
import "./panels.css";

const WORDS = {
  reference: {
    label: "Reference",
    upload: "Upload a reference",
    none: "None: the genomes are aligned already",
    hint: "A public genome, as FASTA or GenBank. Each node aligns its own genomes to it.",
  },
  mask: {
    label: "Mask",
    upload: "Upload a mask",
    none: "None",
    hint: "Optional. Positions to ignore, as BED or VCF.",
  },
  loci: {
    label: "Loci",
    upload: "Upload loci",
    none: "The loci of my table",
    hint: "A list of names, or an allele table. Only the names of the loci become public.",
  },
  sites: {
    label: "Sites",
    upload: "Upload sites",
    none: "Choose the sites to compare",
    hint: "Common SNPs that both labs have typed, as a VCF file or a list. No genotype becomes public.",
  },
};

interface Props {
  kind: keyof typeof WORDS;
  value: string | undefined;
  /** The panel that the node takes if none is chosen. */
  usual?: string;
  onChange: (id: string | undefined) => void;
}

export function PanelPicker({ kind, value, usual, onChange }: Props) {
  const words = WORDS[kind];
  const panels = usePanels();
  const upload = useUploadPanel(kind);
  const choices = (panels.data?.items ?? [])
    .filter((panel) => panel.kind === kind)
    .map((panel) => ({ value: panel.id, label: `${panel.name} (${sizeInWords(panel)})` }));
  // The box must never say "None" while a panel is in the terms.
  if (value && !choices.some((choice) => choice.value === value))
    choices.push({ value, label: `${value.slice(0, 12)}…` });
  const shown = value ?? usual;
  return (
    <div className="panel-picker">
      <Select
        label={words.label}
        choices={[{ value: "", label: words.none }, ...choices]}
        value={value ?? ""}
        onChange={(id) => onChange(id || undefined)}
      />
      <label className="button">
        <input
          type="file"
          className="visually-hidden"
          aria-label={words.upload}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) upload.mutate(file, { onSuccess: ({ id }) => onChange(id) });
            // Otherwise choosing the same file again, once mended, would go unnoticed.
            target.value = "";
          }}
        />
        {upload.isPending ? "Reading…" : "Upload"}
      </label>
      <p className="hint">{words.hint}</p>
      <Problem error={upload.error ?? panels.error} />
      {shown && <PanelContent id={shown} />}
    </div>
  );
}
