import { FileDecoration, ThemeColor, Uri, type FileDecorationProvider } from "vscode";
import type { Row } from "../protocol";

// A tree item gets a badge only through its resource. Ours has a scheme of its own, which keeps
// the badge out of the Explorer, and spells out the badge, so that there is nothing to go stale.
const scheme = "planls-badge";

const severityColours = { 1: "list.errorForeground", 2: "list.warningForeground", 3: "editorInfo.foreground" };

export function badgeResource({ findings, severity = 3, expires }: Row): Uri | undefined {
  if (!findings && !expires) {
    return undefined;
  }
  const badge = !findings ? "!" : findings > 9 ? "9+" : String(findings);
  return Uri.from({ scheme, path: `/${badge}`, query: severityColours[findings ? severity : 2] });
}

export const badges: FileDecorationProvider = {
  provideFileDecoration: (uri) =>
    uri.scheme === scheme ? new FileDecoration(uri.path.slice(1), undefined, new ThemeColor(uri.query)) : undefined,
};
