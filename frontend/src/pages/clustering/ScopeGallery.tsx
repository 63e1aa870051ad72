import type { ComponentProps } from "react";
import { Gallery } from "@/features/clusters/Gallery";
import { useLabs } from "./useLabs";

export function ScopeGallery(props: Omit<ComponentProps<typeof Gallery>, "labs">) {
  return <Gallery {...props} labs={useLabs(props.scope.networkId)} />;
}
