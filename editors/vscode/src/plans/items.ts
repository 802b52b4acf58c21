import { ThemeIcon, TreeItem, TreeItemCollapsibleState } from "vscode";
import { statusIcon, summary, tooltip } from "../appearance";
import { count, dotted } from "../text";
import { badgeResource } from "./badges";
import type { Node } from "./nodes";

/** Draws a node. Labels and tooltips are strings, which VS Code shows as they are. */
export function treeItem(node: Node, expanded: boolean): TreeItem {
  const item = new TreeItem("");
  if (node.kind !== "more" && node.children.length > 0) {
    item.collapsibleState = expanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
  }
  // VS Code heeds the state only of an id that it has not seen, so a plan that gains a child would stay folded.
  item.id = `${node.id} ${item.collapsibleState ?? ""}`;
  return Object.assign(item, looks(node));
}

function looks(node: Node): Partial<TreeItem> {
  switch (node.kind) {
    case "project":
      return { label: node.name || "No project", description: count(node.size, "plan") };
    case "more":
      return {
        label: "Show more",
        description: `${node.hidden.toLocaleString("en")} left`,
        iconPath: new ThemeIcon("ellipsis"),
        command: { title: "Show More", command: "planls.showMore", arguments: [node.parentId] },
      };
    case "plan": {
      const { row } = node;
      return {
        label: row.title,
        description: summary(row),
        tooltip: tooltip(row),
        iconPath: statusIcon(row.status),
        resourceUri: badgeResource(row),
        contextValue: row.can.join(" "),
        accessibilityInformation: { label: dotted(row.title, row.status, summary(row), !!row.findings && count(row.findings, "finding")) },
        command: { title: "Open Plan", command: "planls.revealPlan", arguments: [row.uri, row.line] },
      };
    }
  }
}
