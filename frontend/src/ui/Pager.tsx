interface Props {
  /** The plural of what is listed, for screen readers. */
  of: string;
  onPrevious?: () => void;
  onNext?: () => void;
}

/** On the first and last page a button is only marked as disabled, because a disabled one loses the focus. */
export function Pager({ of, onPrevious, onNext }: Props) {
  if (!onPrevious && !onNext) return null;
  return (
    <div className="row" role="group" aria-label={`Pages of ${of}`}>
      <button type="button" className="button small" aria-disabled={!onPrevious} onClick={onPrevious}>
        Previous
      </button>
      <button type="button" className="button small" aria-disabled={!onNext} onClick={onNext}>
        Next
      </button>
    </div>
  );
}
