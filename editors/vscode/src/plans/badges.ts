import { EventEmitter, FileDecoration, ThemeColor, Uri, type Disposable, type FileDecorationProvider } from "vscode";
import type { Row } from "../protocol";

// A tree item gets a badge only through its resource. Ours has a scheme of its own, which keeps
// the badge out of the Explorer, and spells out the badge, so that there is nothing to go stale.
const scheme = "planls-badge";

const severityColours = { 1: "list.errorForeground", 2: "list.warningForeground", 3: "editorInfo.foreground" };

type Severity = keyof typeof severityColours;

interface Badge {
  text: string;
  severity: Severity;
}

interface Spelling {
  id: string;
  expanded: boolean;
  own?: Badge;
  folded?: Badge;
}

/** The resource of an item, whose badge while it is folded also covers the plans below it. */
export function badgeResource(id: string, expanded: boolean, own: Row[], below: Row[]): Uri | undefined {
  const spelling: Spelling = { id, expanded, own: badgeOf(own), folded: badgeOf([...own, ...below]) };
  return spelling.folded && Uri.from({ scheme, path: "/plan", query: JSON.stringify(spelling) });
}

function badgeOf(rows: Row[]): Badge | undefined {
  const marked = rows.filter(({ findings, expires }) => findings ?? expires);
  if (marked.length === 0) {
    return undefined;
  }
  const findings = marked.reduce((sum, row) => sum + (row.findings ?? 0), 0);
  const severity = marked.reduce<Severity>((worst, { severity = 2 }) => (severity < worst ? severity : worst), 3);
  return { text: findings === 0 ? "!" : findings > 9 ? "9+" : String(findings), severity };
}

/** Draws the badges. Folding changes one without redrawing the tree, which would lose a click. */
export class Badges implements FileDecorationProvider, Disposable {
  private readonly changed = new EventEmitter<undefined>();
  private readonly expanded = new Map<string, boolean>();

  readonly onDidChangeFileDecorations = this.changed.event;

  setExpanded(id: string, expanded: boolean): void {
    this.expanded.set(id, expanded);
    this.changed.fire(undefined);
  }

  provideFileDecoration(uri: Uri): FileDecoration | undefined {
    if (uri.scheme !== scheme) {
      return undefined;
    }
    const { id, expanded, own, folded } = JSON.parse(uri.query) as Spelling;
    const badge = (this.expanded.get(id) ?? expanded) ? own : folded;
    return badge && new FileDecoration(badge.text, undefined, new ThemeColor(severityColours[badge.severity]));
  }

  dispose(): void {
    this.changed.dispose();
  }
}
