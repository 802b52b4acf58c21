import { isDeepStrictEqual } from "node:util";
import { commands, Disposable, EventEmitter, window, workspace, type TreeDataProvider, type TreeItem, type TreeView } from "vscode";
import type { Filter, Tree } from "../protocol";
import { refresher } from "../refresher";
import type { Server } from "../server";
import { count, dotted, plain } from "../text";
import { badges } from "./badges";
import { treeItem } from "./items";
import { nest, type Node, type ProjectNode } from "./nodes";

// VS Code fetches every child of an open node at once, and each open child with a message of its
// own. So long lists come a page at a time, and a large tree starts folded.
const pageSize = 200;
const mostUnfolded = 200;

const rootId = "root";

/** The Plans view: the lineage tree of each project. */
export class PlansView implements TreeDataProvider<Node>, Disposable {
  private readonly changed = new EventEmitter<undefined>();
  private readonly refresh = refresher(() => this.load());
  private readonly pagesShown = new Map<string, number>();
  private readonly view: TreeView<Node>;
  private readonly subscriptions: Disposable;
  private tree?: Tree;
  private projects: ProjectNode[] = [];
  private matching = 0;
  private currentFilter: Filter = {};

  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly server: Server) {
    this.view = window.createTreeView("planls.plans", { treeDataProvider: this, showCollapseAll: true });
    this.subscriptions = Disposable.from(
      this.view,
      this.changed,
      this.view.onDidChangeVisibility(this.refresh),
      server.onDidChange(this.refresh),
      window.registerFileDecorationProvider(badges),
    );
    this.refresh();
  }

  get filter(): Filter {
    return this.currentFilter;
  }

  setFilter(filter: Filter): void {
    this.currentFilter = filter;
    void commands.executeCommand("setContext", "planls.filtered", describe(filter) !== "");
    this.refresh();
  }

  showMore(parentId: string): void {
    this.pagesShown.set(parentId, (this.pagesShown.get(parentId) ?? 1) + 1);
    this.changed.fire(undefined);
  }

  getChildren(parent?: Node): Node[] {
    if (parent?.kind === "more") {
      return [];
    }
    const parentId = parent?.id ?? rootId;
    const children: Node[] = parent?.children ?? this.projects;
    const shown = children.slice(0, pageSize * (this.pagesShown.get(parentId) ?? 1));
    const hidden = children.length - shown.length;
    return hidden > 0 ? [...shown, { kind: "more", id: `more:${parentId}`, parentId, hidden }] : shown;
  }

  getTreeItem(node: Node): TreeItem {
    const atHand = node.kind === "project" && (this.projects.length === 1 || workspaceNames().includes(node.name));
    return treeItem(node, atHand || this.matching <= mostUnfolded);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async load(): Promise<void> {
    if (!this.view.visible) {
      return;
    }
    const { filter } = this;
    const tree = await this.server.request("planls/tree", { filter }).catch(() => undefined);
    if (!isDeepStrictEqual(tree, this.tree)) {
      this.tree = tree;
      this.projects = tree ? nest(tree) : [];
      this.matching = this.projects.reduce((sum, project) => sum + project.size, 0);
      this.changed.fire(undefined);
    }
    // A message would hide the welcome text, which has the way out of an empty list.
    const filtered = tree && this.matching > 0 && describe(filter);
    this.view.message = filtered ? plain(`${this.matching} of ${count(tree.total, "plan")}: ${filtered}`) : undefined;
    await commands.executeCommand("setContext", "planls.view", whyEmpty(tree));
  }
}

function workspaceNames(): string[] {
  return workspace.workspaceFolders?.map((folder) => folder.name) ?? [];
}

function describe({ status, intent, tag, starred }: Filter): string {
  return dotted(status, intent, tag && `#${tag}`, starred && "starred");
}

/** Names the welcome text in package.json that stands in for an empty list. */
function whyEmpty(tree: Tree | undefined): string | undefined {
  if (!tree) {
    return "failed";
  }
  if (tree.projects.length > 0) {
    return undefined;
  }
  return tree.total > 0 ? "filtered" : "empty";
}
