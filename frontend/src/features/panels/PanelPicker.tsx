import { FileButton } from "@/ui/FileButton";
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
    hint: "A public genome, as FASTA or GenBank, with all its contigs or segments. For VCF files, the one that they were called on.",
  },
  mask: {
    label: "Mask",
    upload: "Upload a mask",
    none: "None",
    hint: "Optional. Positions to ignore, such as repeats and phages, as BED or VCF.",
  },
  loci: {
    label: "Loci",
    upload: "Upload loci",
    none: "The loci of my table",
    hint: "A list of names, or an allele table, also as .xlsx. Only the names of the loci become public.",
  },
  sites: {
    label: "Sites",
    upload: "Upload sites",
    none: "Choose the sites to compare",
    hint: "Common SNPs that both labs have typed, as PLINK’s .bim, a VCF file or a list. No genotype becomes public.",
  },
};

interface Props {
  kind: keyof typeof WORDS;
  value: string | undefined;
  /** The panel that the node takes if none is chosen. */
  usual?: string;
  /** Whether there is no table for the node to take one from. */
  isRequired?: boolean;
  onChange: (id: string | undefined) => void;
}

export function PanelPicker({ kind, value, usual, isRequired, onChange }: Props) {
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
        choices={[{ value: "", label: isRequired ? `Choose the ${kind}` : words.none }, ...choices]}
        value={value ?? ""}
        onChange={(id) => onChange(id || undefined)}
      />
      <FileButton
        label={words.upload}
        text={upload.isPending ? "Reading…" : "Upload"}
        onFiles={([file]) => file && upload.mutate(file, { onSuccess: ({ id }) => onChange(id) })}
      />
      <p className="hint">{words.hint}</p>
      <Problem error={upload.error ?? panels.error} />
      {shown && <PanelContent id={shown} />}
    </div>
  );
}
