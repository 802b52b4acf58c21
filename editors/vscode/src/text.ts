import { window } from "vscode";

/** Defuses the links and icons that VS Code finds in messages, prompts and quick picks. */
export function plain(text: string): string {
  return text.replaceAll("](", "]\u200b(").replaceAll("$(", "$\u200b(");
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function showFailure(error: unknown): void {
  void window.showErrorMessage(`planls: ${plain(error instanceof Error ? error.message : String(error))}`);
}
