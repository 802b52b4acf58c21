// How a plan looks, wherever it is listed.
import { ThemeColor, ThemeIcon } from "vscode";
import type { Row } from "./protocol";
import { count, dotted } from "./text";

const statusIcons = new Map([
  ["not-started", new ThemeIcon("circle-large-outline")],
  ["partial", new ThemeIcon("color-mode", new ThemeColor("charts.blue"))],
  ["complete", new ThemeIcon("pass-filled", new ThemeColor("charts.green"))],
  ["superseded", new ThemeIcon("circle-slash", new ThemeColor("disabledForeground"))],
  ["unknown", new ThemeIcon("question", new ThemeColor("disabledForeground"))],
]);
const misspelt = new ThemeIcon("question", new ThemeColor("list.warningForeground"));

export function statusIcon(status: string): ThemeIcon {
  return statusIcons.get(status) ?? misspelt;
}

export function fraction({ progress }: Row): string | undefined {
  return progress && `${progress.done}/${progress.total}`;
}

/** What follows the title in the Plans view, where the icon already gives the status. */
export function summary(row: Row): string {
  return dotted(row.expires && `expires ${row.expires}`, fraction(row), row.state, row.intent !== "unset" && row.intent);
}

/** Everything known about a plan, as lines of plain text. */
export function tooltip(row: Row): string {
  const sweeper = row.source === "gemini" ? "Gemini CLI" : "Claude Code";
  return [
    row.title,
    dotted(row.id, row.source),
    `Status: ${row.status}${row.statusFrom ? `, by ${row.statusFrom}` : ""}`,
    row.progress && `Progress: ${row.progress.done} of ${count(row.progress.total, "step")}`,
    row.intent !== "unset" && `Intent: ${row.intent}`,
    row.tags && `Tags: ${row.tags.join(", ")}`,
    row.findings && count(row.findings, "finding"),
    row.expires && `${sweeper} will delete it from ${row.expires}. Keep Plan moves it to safety.`,
  ]
    .filter(Boolean)
    .join("\n");
}
