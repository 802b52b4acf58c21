import { window, type QuickPickItem } from "vscode";
import type { Choice } from "../protocol";
import { dotted, plain } from "../text";

export type ChoiceItem = QuickPickItem & { choice: Choice };

export function choiceItem(choice: Choice): ChoiceItem {
  return { choice, label: plain(choice.label), description: plain(dotted(choice.current && "current", choice.detail)) };
}

/** Lets the user pick one of the choices. The result is undefined if they decline. */
export async function pick(placeHolder: string, choices: Choice[]): Promise<Choice | undefined> {
  return (await window.showQuickPick(choices.map(choiceItem), { placeHolder, matchOnDescription: true }))?.choice;
}

/** Asks for a line of text. The result is undefined if the user declines. */
export async function ask(prompt: string, options: { value?: string; optional?: boolean } = {}): Promise<string | undefined> {
  const validateInput = (text: string) => (options.optional || text.trim() ? undefined : "This cannot be empty.");
  return (await window.showInputBox({ prompt: plain(prompt), value: options.value, validateInput }))?.trim();
}
