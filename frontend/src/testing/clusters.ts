import type { Cluster, ClusterEdge, ClusterList, ClusterMember } from "@client";
import { AT, OTHER_LAB, OWN_LAB } from "./samples";

export const clusterMember = (name: string, change: Partial<ClusterMember> = {}): ClusterMember => ({
  id: name,
  name,
  lab: OTHER_LAB.name,
  own: false,
  addedAt: AT,
  ...change,
});

const OURS = { lab: OWN_LAB.name, own: true, datasetId: "dataset-1" };

export const cluster = (change: Partial<Cluster> = {}): Cluster => ({
  name: "amber-compass-4821",
  aliases: [],
  sharedNames: [],
  status: "open",
  revision: "1",
  size: 4,
  labs: [
    { lab: OWN_LAB.name, fingerprint: OWN_LAB.fingerprint, own: true, size: 2 },
    { lab: OTHER_LAB.name, fingerprint: OTHER_LAB.fingerprint, own: false, size: 2 },
  ],
  firstDate: "2026-03-02",
  lastDate: "2026-03-05",
  createdAt: AT,
  changedAt: AT,
  members: [
    clusterMember("a1", { ...OURS, record: 0, date: "2026-03-02", metadata: { source: "cheese" } }),
    clusterMember("<b>a2", { ...OURS, record: 7, date: "2026-03-05", metadata: { source: "blood" } }),
    clusterMember("b1", { date: "2026-03-05", metadata: { source: "blood" } }),
    clusterMember("b2", { name: undefined, pseudonym: "0123456789ab" }),
  ],
  tree: [
    { from: "a1", to: "b1", value: 0 },
    { from: "a1", to: "<b>a2", value: 2 },
    { from: "b2", to: "<b>a2", value: 5 },
  ],
  history: [{ at: AT, kind: "new", size: 4, added: 4, others: [] }],
  ...change,
});

export const clusterList = (items: Cluster[], change: Partial<ClusterList> = {}): ClusterList => ({
  items,
  total: items.length,
  title: "Listeria",
  metric: "snp-distance",
  isDistance: true,
  threshold: 5,
  agreedThreshold: 5,
  canBeStricter: true,
  notices: [],
  ...change,
});

/** A generated outbreak with long names, in which early members have most of the descendants. */
export function outbreak(size: number, seed: number) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const id = (index: number) => `GEN-2026-LISTERIA-${10000 + index}_S${index % 96}`;
  const members = Array.from({ length: size }, (_, index) => clusterMember(id(index)));
  const edges = members.slice(1).map((member, earlier): ClusterEdge => ({
    from: id(Math.floor((earlier + 1) * random() ** 1.5)),
    to: member.id,
    value: Math.floor(7 * random()),
  }));
  return { members, edges };
}
