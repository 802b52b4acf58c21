import type { Row, Tree } from "../protocol";

export interface ProjectNode {
  kind: "project";
  id: string;
  name: string;
  size: number;
  children: PlanNode[];
}

export interface PlanNode {
  kind: "plan";
  id: string;
  row: Row;
  children: PlanNode[];
}

/** Stands for the children of a node that are not yet shown. */
export interface MoreNode {
  kind: "more";
  id: string;
  parentId: string;
  hidden: number;
}

export type Node = ProjectNode | PlanNode | MoreNode;

/** Nests the server's rows by their depth. */
export function nest(tree: Tree): ProjectNode[] {
  return tree.projects.map(({ name, plans }) => {
    const project: ProjectNode = { kind: "project", id: `project:${name}`, name, size: plans.length, children: [] };
    const ancestors: PlanNode[] = [];
    for (const row of plans) {
      const node: PlanNode = { kind: "plan", id: row.uri, row, children: [] };
      (ancestors[row.depth - 1] ?? project).children.push(node);
      ancestors[row.depth] = node;
    }
    return project;
  });
}
