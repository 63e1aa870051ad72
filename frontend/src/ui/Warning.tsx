import type { ReactNode } from "react";

export function Warning({
  title,
  severe,
  children,
}: {
  title: string;
  severe?: boolean;
  children: ReactNode;
}) {
  return (
    <div className="warning" data-severe={severe} role={severe ? "alert" : "note"}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}
