import type { ClusterEdge, ClusterMember } from "@client";
import { forceCollide, forceLink, forceManyBody, forceSimulation } from "d3-force";
import { cluster, hierarchy } from "d3-hierarchy";

/** One circle of the tree: a member, and all that are at no distance from it. */
export interface Bubble {
  members: ClusterMember[];
  children: Bubble[];
  radius: number;
  x: number;
  y: number;
}

export interface Branch {
  source: Bubble;
  target: Bubble;
  value?: number;
}

export interface SpanningTree {
  bubbles: Bubble[];
  branches: Branch[];
}

const RADIUS = 9;
const LARGEST_RADIUS = 42;
const SHORTEST_BRANCH = 34;
const ROOM_FOR_DISTANCE = 46;
const ROOM_FOR_A_SIBLING = 3.5;
const ROOM_FOR_A_SUBTREE = 18;
/** The steps of the simulation times its bubbles, so that a huge tree takes no longer than a large one. */
const MOST_WORK = 40_000;

/** Lays the node's tree out around the origin, with its longer side along x. The same tree always gets the same picture. */
export function layOut(members: ClusterMember[], edges: ClusterEdge[], isDistance: boolean): SpanningTree {
  const tree = mergeIdentical(members, edges, isDistance);
  const [root] = tree.bubbles;
  if (!root) return tree;

  const most = tree.branches.reduce((largest, { value = 0 }) => Math.max(largest, value), 0);
  const rooted = hierarchy(root).sum(() => 1);
  const sizes = new Map(rooted.descendants().map(({ data, value = 1 }) => [data, value]));

  /** A branch is longer for a greater distance, for many siblings, and for a large subtree at its end. */
  const lengthOf = ({ source, target, value }: Branch) =>
    source.radius +
    target.radius +
    Math.max(SHORTEST_BRANCH, ROOM_FOR_A_SIBLING * source.children.length) +
    ROOM_FOR_DISTANCE * (isDistance && value ? value / most : 0.5) +
    (target.children.length > 1 ? ROOM_FOR_A_SUBTREE * Math.sqrt(sizes.get(target) ?? 1) : 0);

  // Each branch starts in a wedge of its own, so the forces have no crossing to undo.
  const wedges = cluster<Bubble>()
    .size([2 * Math.PI, 1])
    .separation(() => 1);
  const angles = new Map(
    wedges(rooted)
      .descendants()
      .map(({ data, x }) => [data, x]),
  );
  for (const branch of tree.branches) {
    const angle = angles.get(branch.target) ?? 0;
    branch.target.x = branch.source.x + lengthOf(branch) * Math.cos(angle);
    branch.target.y = branch.source.y + lengthOf(branch) * Math.sin(angle);
  }
  const steps = Math.min(300, Math.ceil(MOST_WORK / tree.bubbles.length));
  forceSimulation(tree.bubbles)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / steps))
    .force("branches", forceLink(tree.branches).distance(lengthOf).strength(1).iterations(6))
    .force("repulsion", forceManyBody().strength(-160).distanceMax(300))
    .force(
      "room",
      forceCollide<Bubble>(({ radius }) => radius + 8),
    )
    .tick(steps);
  turnLengthwise(tree.bubbles);
  return tree;
}

/** Walks the tree from its busiest member, whose bubble comes first. */
function mergeIdentical(members: ClusterMember[], edges: ClusterEdge[], isDistance: boolean): SpanningTree {
  const ends = new Map(members.map((member) => [member.id, { member, edges: [] as ClusterEdge[] }]));
  for (const edge of edges) for (const id of [edge.from, edge.to]) ends.get(id)?.edges.push(edge);
  const [busiest] = [...ends.values()].sort((one, other) => other.edges.length - one.edges.length);
  const tree: SpanningTree = { bubbles: [], branches: [] };
  if (!busiest) return tree;

  function grow(source?: Bubble, value?: number): Bubble {
    const target: Bubble = { members: [], children: [], radius: 0, x: 0, y: 0 };
    tree.bubbles.push(target);
    source?.children.push(target);
    if (source) tree.branches.push({ source, target, value });
    return target;
  }

  const reached = new Map([[busiest, grow()]]);
  for (const [{ member, edges: around }, bubble] of reached) {
    bubble.members.push(member);
    bubble.radius = Math.min(LARGEST_RADIUS, RADIUS * Math.sqrt(bubble.members.length));
    for (const { from, to, value } of around) {
      const next = ends.get(from === member.id ? to : from);
      if (next && !reached.has(next))
        reached.set(next, isDistance && value === 0 ? bubble : grow(bubble, value));
    }
  }
  return tree;
}

/** Turns the bubbles until their first principal component lies along x. */
function turnLengthwise(bubbles: Bubble[]) {
  const mean = (of: (bubble: Bubble) => number) =>
    bubbles.reduce((sum, bubble) => sum + of(bubble), 0) / bubbles.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      mean(({ x, y }) => 2 * (x - midX) * (y - midY)),
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  for (const bubble of bubbles) {
    const [x, y] = [bubble.x - midX, bubble.y - midY];
    bubble.x = x * Math.cos(angle) + y * Math.sin(angle);
    bubble.y = y * Math.cos(angle) - x * Math.sin(angle);
  }
}
