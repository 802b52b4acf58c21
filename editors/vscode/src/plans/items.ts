import { ThemeIcon, TreeItem, TreeItemCollapsibleState } from "vscode";
import { planIcon, summary, tooltip } from "../appearance";
import type { Row } from "../protocol";
import { count, dotted } from "../text";
import { badgeResource } from "./badges";
import { fit } from "./fit";
import type { HeadingNode, MoreNode, Node } from "./nodes";

/**
 * Draws a node in a view that is some pixels wide. Labels and tooltips are strings, which
 * VS Code shows as they are.
 */
export function treeItem(node: Node, expanded: boolean, width: number): TreeItem {
  const item = new TreeItem("");
  if (node.kind === "more") {
    return Object.assign(item, moreItem(node));
  }
  Object.assign(item, node.kind === "plan" ? planItem(node.row, width) : headingItem(node));
  if (node.children.length > 0) {
    item.collapsibleState = expanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
  }
  // VS Code heeds the state only of an id that it has not seen, so a plan that gains a child would stay folded.
  item.id = `${node.id} ${item.collapsibleState ?? ""}`;
  item.resourceUri = badgeResource(item.id, expanded, node.kind === "plan" ? [node.row] : [], node.below);
  return item;
}

function headingItem({ name, below }: HeadingNode): Partial<TreeItem> {
  const expiring = below.filter(({ expires }) => expires).length;
  const description = dotted(count(below.length, "plan"), expiring > 0 && `${expiring} expiring`);
  return { label: name, description, tooltip: dotted(name, description) };
}

function planItem(row: Row, width: number): Partial<TreeItem> {
  return {
    ...fit(row, width),
    tooltip: tooltip(row),
    iconPath: planIcon(row),
    contextValue: ["plan", ...row.can].join(" "),
    accessibilityInformation: { label: dotted(row.title, row.status, summary(row), !!row.findings && count(row.findings, "finding")) },
    command: { title: "Open Plan", command: "planls.revealPlan", arguments: [row.uri, row.line] },
  };
}

function moreItem({ id, parentId, hidden }: MoreNode): Partial<TreeItem> {
  return {
    id,
    label: "Show more",
    description: `${hidden.toLocaleString("en")} left`,
    iconPath: new ThemeIcon("ellipsis"),
    command: { title: "Show More", command: "planls.showMore", arguments: [parentId] },
  };
}
