import type { ClusterMember } from "@client";
import type { CSSProperties } from "react";
import { formatNumber } from "@/lib/format";
import type { Group } from "./colouring";

interface Props {
  groups: Group[];
  onPick?: (members: ClusterMember[]) => void;
}

export function Legend({ groups, onPick }: Props) {
  return (
    <ul className="row legend" aria-label="Colours">
      {groups.map(({ title, colour, members }) => {
        const text = (
          <>
            <bdi>{title}</bdi> <span className="muted">({formatNumber(members.length)})</span>
          </>
        );
        return (
          <li key={title + colour} style={{ "--colour": colour } as CSSProperties}>
            {onPick ? <button onClick={() => onPick(members)}>{text}</button> : text}
          </li>
        );
      })}
    </ul>
  );
}
