import { useId, useRef, type ReactNode } from "react";

interface Props {
  label: string;
  question: string;
  /** The consequences of confirming. */
  children: ReactNode;
  disabled?: boolean;
  /** For one that stands beside a primary button. */
  large?: boolean;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function ConfirmButton({ label, question, children, disabled, large, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  return (
    <>
      <button
        type="button"
        className={large ? "button" : "button small"}
        disabled={disabled}
        onClick={() => dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog className="card" ref={dialog} aria-labelledby={questionId}>
        <div className="stack">
          <h2 id={questionId}>{question}</h2>
          {children}
          <div className="row">
            <button type="button" className="button" onClick={() => dialog.current?.close()}>
              Go back
            </button>
            <button
              type="button"
              className="button primary"
              onClick={() => {
                dialog.current?.close();
                onConfirm();
              }}
            >
              {label}
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
