import type { Next, Row, Tree } from "../protocol";

/** A project, or a group such as "Under way". */
export interface HeadingNode {
  kind: "heading";
  id: string;
  name: string;
  /** Whether it starts unfolded even in a large tree. */
  atHand: boolean;
  children: PlanNode[];
  /** Every plan under it, at any depth. */
  below: Row[];
}

export interface PlanNode {
  kind: "plan";
  id: string;
  row: Row;
  children: PlanNode[];
  below: Row[];
}

/** Stands for the children of a node that are not yet shown. */
export interface MoreNode {
  kind: "more";
  id: string;
  parentId: string;
  hidden: number;
}

export type Node = HeadingNode | PlanNode | MoreNode;

export function byProject({ projects }: Tree): HeadingNode[] {
  return projects.map(({ name, current, plans }) => heading(`project:${name}`, name || "No project", plans, current ?? projects.length === 1));
}

/** The groups, with those of their plans that the filter has let into the tree. */
export function byGroup({ groups }: Next, { projects }: Tree): HeadingNode[] {
  const wanted = new Set(projects.flatMap(({ plans }) => plans.map(({ uri }) => uri)));
  return groups
    .map(({ name, title, plans }) => heading(`group:${name}`, title, plans.filter(({ uri }) => wanted.has(uri)), true))
    .filter(({ below }) => below.length > 0);
}

/** Nests the server's rows by their depth. */
function heading(id: string, name: string, rows: Row[], atHand: boolean): HeadingNode {
  const top: HeadingNode = { kind: "heading", id, name, atHand, children: [], below: rows };
  const ancestors: PlanNode[] = [];
  for (const row of rows) {
    const node: PlanNode = { kind: "plan", id: row.uri, row, children: [], below: [] };
    ancestors.length = row.depth;
    (ancestors.at(-1) ?? top).children.push(node);
    ancestors.forEach(({ below }) => below.push(row));
    ancestors.push(node);
  }
  return top;
}
