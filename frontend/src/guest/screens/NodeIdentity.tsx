import { hostOf } from "@/guest/protocol/links";
import type { KnownNode } from "@/guest/runs/saved";
import { LabIdentity } from "@/ui/LabIdentity";

export function NodeIdentity({ node }: { node: KnownNode }) {
  return <LabIdentity lab={node} host={node.address && hostOf(node.address)} />;
}
