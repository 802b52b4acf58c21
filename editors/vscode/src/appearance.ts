// How a plan looks, wherever it is listed.
import { ThemeColor, ThemeIcon } from "vscode";
import type { Row } from "./protocol";
import { count, dotted, plain } from "./text";

const faded = new ThemeColor("disabledForeground");
const green = new ThemeColor("charts.green");

const statusIcons = new Map([
  ["not-started", new ThemeIcon("circle-large-outline")],
  ["partial", new ThemeIcon("color-mode", new ThemeColor("charts.blue"))],
  ["complete", new ThemeIcon("pass-filled", green)],
  ["superseded", new ThemeIcon("circle-slash", faded)],
  ["unknown", new ThemeIcon("question", faded)],
]);
const misspelt = new ThemeIcon("question", new ThemeColor("list.warningForeground"));
const abandoned = new ThemeIcon("error", faded);

/** For a status that the plan does not give, and nobody has confirmed. */
const inferredIcons = new Map([
  ["partial", new ThemeIcon("color-mode", faded)],
  ["complete", new ThemeIcon("pass", green)],
]);

export function planIcon({ status, intent, inferred }: Row): ThemeIcon {
  if (intent === "abandoned") {
    return abandoned;
  }
  return (inferred ? inferredIcons.get(status) : undefined) ?? statusIcons.get(status) ?? misspelt;
}

export function fraction({ progress }: Row): string | undefined {
  return progress && `${progress.done}/${progress.total}`;
}

/** A verdict of built that the plan has yet to agree with, which calls for a decision. */
function isNews({ inferred, repository }: Row): boolean {
  return repository?.verdict === "built" && Boolean(inferred ?? repository.looksBuilt);
}

/** What must stay in sight beside a title, however long that is. */
export function essentials(row: Row): string {
  const word = row.intent === "abandoned" ? row.intent : isNews(row) && row.repository?.label;
  return dotted(word, fraction(row), row.age.replace("just ", ""));
}

/** What follows the title in the Plans view, where the icon already gives the status. */
export function summary(row: Row): string {
  const { expires, repository, state, intent } = row;
  const notable = intent !== "unset" && intent !== "abandoned";
  return dotted(essentials(row), expires && "expires", !isNews(row) && repository?.label, state !== intent && state, notable && intent);
}

/** A plan in a quick pick. */
export function pickItem(row: Row): { row: Row; label: string; description: string; iconPath: ThemeIcon } {
  const description = dotted(row.status, summary(row), row.project, row.id, row.tags?.map((tag) => `#${tag}`).join(" "));
  return { row, label: plain(row.title), description: plain(description), iconPath: planIcon(row) };
}

/** Everything known about a plan, as lines of plain text. */
export function tooltip(row: Row): string {
  const sweeper = row.source === "gemini" ? "Gemini CLI" : "Claude Code";
  return [
    row.title,
    dotted(row.id, row.source, row.project),
    `Status: ${dotted(row.status, row.state)}${row.statusFrom ? `, by ${row.statusFrom}` : ""}`,
    row.repository && `Repository: ${row.repository.label}: ${row.repository.sentence}`,
    row.progress && `Progress: ${row.progress.done} of ${count(row.progress.total, "step")}`,
    row.nextStep && `Next: ${row.nextStep}`,
    row.intent !== "unset" && `Intent: ${row.intent}`,
    row.tags && `Tags: ${row.tags.join(", ")}`,
    `Modified: ${new Date(row.modified).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`,
    row.findings && count(row.findings, "finding"),
    row.expires && `${sweeper} will delete it from ${row.expires}. Keep Plan moves it to safety.`,
  ]
    .filter(Boolean)
    .join("\n");
}
