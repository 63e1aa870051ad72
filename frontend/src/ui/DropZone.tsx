import { useState, type DragEvent } from "react";

interface Props {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ label, hint, multiple, onFiles }: Props) {
  const [dragging, setDragging] = useState(false);

  function hover(event: DragEvent) {
    event.preventDefault();
    setDragging(true);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setDragging(false);
    onFiles([...event.dataTransfer.files]);
  }

  return (
    <label className="drop-zone" data-dragging={dragging}>
      <input
        type="file"
        multiple={multiple}
        onDragOver={hover}
        onDragLeave={() => setDragging(false)}
        onDrop={drop}
        onChange={(event) => {
          onFiles([...(event.target.files ?? [])]);
          // Otherwise choosing the same file again, once mended, would go unnoticed.
          event.target.value = "";
        }}
      />
      <strong>{label}</strong>
      <span className="hint">{hint}</span>
    </label>
  );
}
