interface Props {
  label: string;
  disabled: boolean;
  primary?: boolean;
  /** Pass "" for a status that is still to come, because screen readers announce only changes to one that exists. */
  status?: string;
}

export function SubmitRow({ label, disabled, primary, status }: Props) {
  return (
    <div className="row">
      <button className={primary ? "button primary" : "button"} disabled={disabled}>
        {label}
      </button>
      {status !== undefined && (
        <span className="hint" role="status">
          {status}
        </span>
      )}
    </div>
  );
}
