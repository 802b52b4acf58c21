import { isDeepStrictEqual } from "node:util";
import { commands, Disposable, EventEmitter, window, workspace, type TreeDataProvider, type TreeItem, type TreeView } from "vscode";
import type { Next, Tree } from "../protocol";
import { refresher } from "../refresher";
import type { Server } from "../server";
import { count, dotted, plain } from "../text";
import { Badges } from "./badges";
import { treeItem } from "./items";
import { byGroup, byProject, type HeadingNode, type Node } from "./nodes";
import { describe, type ViewOptions } from "./options";

// VS Code fetches every child of an open node at once, and each open child with a message of its
// own. So long lists come a page at a time, and a large tree starts folded.
const pageSize = 200;
const mostUnfolded = 200;

const rootId = "root";
const widthSetting = "planls.view.width";

interface Answer {
  tree: Tree;
  next?: Next;
}

/** The Plans view: the lineage tree of each project, or the open plans in groups. */
export class PlansView implements TreeDataProvider<Node>, Disposable {
  private readonly changed = new EventEmitter<undefined>();
  private readonly refresh = refresher(() => this.load());
  private readonly pagesShown = new Map<string, number>();
  private readonly view: TreeView<Node>;
  private readonly subscriptions: Disposable;
  private answer?: Answer;
  private headings: HeadingNode[] = [];
  private matching = 0;

  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    private readonly server: Server,
    private readonly options: ViewOptions,
  ) {
    const badges = new Badges();
    const noteFolding = (node: Node, expanded: boolean) => badges.setExpanded(this.getTreeItem(node).id ?? "", expanded);
    this.view = window.createTreeView("planls.plans", { treeDataProvider: this, showCollapseAll: true, canSelectMany: true });
    this.subscriptions = Disposable.from(
      this.view,
      this.changed,
      badges,
      window.registerFileDecorationProvider(badges),
      this.view.onDidExpandElement(({ element }) => noteFolding(element, true)),
      this.view.onDidCollapseElement(({ element }) => noteFolding(element, false)),
      this.view.onDidChangeVisibility(this.refresh),
      server.onDidChange(this.refresh),
      options.onDidChange(this.refresh),
      // Plans grow older while the user is away.
      window.onDidChangeWindowState(({ focused }) => focused && this.refresh()),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(widthSetting) && this.changed.fire(undefined)),
    );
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
    const children: Node[] = parent?.children ?? this.headings;
    const shown = children.slice(0, pageSize * (this.pagesShown.get(parentId) ?? 1));
    const hidden = children.length - shown.length;
    return hidden > 0 ? [...shown, { kind: "more", id: `more:${parentId}`, parentId, hidden }] : shown;
  }

  getTreeItem(node: Node): TreeItem {
    const expanded = (node.kind === "heading" && node.atHand) || this.matching <= mostUnfolded;
    return treeItem(node, expanded, workspace.getConfiguration().get(widthSetting, Infinity));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async load(): Promise<void> {
    if (!this.view.visible) {
      return;
    }
    const { filter, all } = this.options.current;
    const answer = await this.ask().catch(() => undefined);
    if (!isDeepStrictEqual(answer, this.answer)) {
      this.answer = answer;
      this.headings = answer?.next ? byGroup(answer.next, answer.tree) : answer ? byProject(answer.tree) : [];
      this.matching = this.headings.reduce((sum, { below }) => sum + below.length, 0);
      this.changed.fire(undefined);
    }
    // A message would hide the welcome text, which has the way out of an empty list.
    const scope = answer && this.matching > 0 && dotted(describe(filter), all && "all repositories");
    this.view.message = scope ? plain(`${this.matching.toLocaleString("en")} of ${count(answer.tree.total, "plan")}: ${scope}`) : undefined;
    await commands.executeCommand("setContext", "planls.view", this.whyEmpty());
  }

  private async ask(): Promise<Answer> {
    const { filter, all, grouped } = this.options.current;
    const tree = await this.server.request("planls/tree", { filter, all });
    return grouped ? { tree, next: await this.server.request("planls/next", { all }) } : { tree };
  }

  /** Names the welcome text in package.json that stands in for an empty list. */
  private whyEmpty(): string | undefined {
    if (!this.answer) {
      return "failed";
    }
    if (this.matching > 0) {
      return undefined;
    }
    return this.answer.tree.total > 0 ? "filtered" : "empty";
  }
}
