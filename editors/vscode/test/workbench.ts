// What a user does in VS Code, and what they see.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { patience } from "./codeServer";

/** For an attempt that is repeated if it fails. */
const briefly = { timeout: 5000 };

/** Pixels from the start of a `parent:` line to somewhere in its value. */
export const onValue = 110;

/** Repeats a check until it passes. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(50);
    }
  }
}

/** For timing: Playwright's own waiting looks ever more seldom. */
export function appears(locator: Locator): Promise<void> {
  return eventually(async () => assert.ok(await locator.isVisible(), `${String(locator)} is not visible`));
}

export function fileComesToHold(path: string, pattern: RegExp): Promise<void> {
  return eventually(() => assert.match(readFileSync(path, "utf8"), pattern));
}

export class Workbench {
  readonly editor: Locator;
  readonly sideBar: Locator;
  readonly statusBar: Locator;
  readonly timeline: Locator;
  readonly hoverCard: Locator;
  readonly quickPick: Locator;
  readonly cursorLine: Locator;
  /** The names of the Plans view's projects or groups. */
  readonly headings: Locator;

  constructor(readonly page: Page) {
    this.editor = page.locator(".editor-instance .monaco-editor").first();
    this.sideBar = page.locator(".part.sidebar");
    this.statusBar = page.locator('[id="planls.planls.status"]');
    this.timeline = page.frameLocator("iframe.webview").frameLocator("#active-frame").locator("body");
    this.hoverCard = page.locator(".monaco-editor .monaco-hover:not(.hidden)").filter({ visible: true });
    this.quickPick = page.locator(".quick-input-widget");
    this.cursorLine = page.locator('[id="status.editor.selection"]');
    this.headings = this.sideBar.locator('[aria-level="1"] .label-name');
  }

  /** Runs one part of a story. The first to fail ends it, since each builds on the last. */
  async step(name: string, body: () => Promise<void>): Promise<void> {
    console.log(name);
    try {
      await body();
    } catch (error) {
      await this.page.locator('[id="status.notifications"]').click(briefly).catch(() => undefined); // a refusal may have faded by now
      await this.screenshot(`failed ${name.replace(/\W+/g, " ")}`);
      throw error;
    }
  }

  async screenshot(name: string): Promise<void> {
    if (process.env.SCREENSHOTS) {
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), animations: "disabled" });
    }
  }

  option(text: string): Locator {
    return this.quickPick.locator(".monaco-list-row").filter({ has: this.page.locator(".label-name").getByText(text, { exact: true }) }).first();
  }

  /** Picks from the quick pick with this placeholder, once it is open. */
  async pick(placeholder: string, label: string): Promise<void> {
    await this.quickPick.getByPlaceholder(placeholder).fill(label);
    await this.option(label).click();
  }

  async answer(prompt: string, text: string): Promise<void> {
    await this.quickPick.locator(".quick-input-message", { hasText: prompt }).waitFor();
    await this.quickPick.locator(".quick-input-box input").fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** The palette lists only what is known when it opens, so it is opened until it has the entry. */
  private async viaPalette(typed: string, label: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.quickPick.locator(".quick-input-box input").fill(typed, briefly);
      await this.option(label).click(briefly);
    });
  }

  command(label: string): Promise<void> {
    return this.viaPalette(`>${label}`, label);
  }

  async open(path: string): Promise<void> {
    await this.viaPalette(resolve(path), basename(path));
    await this.showsFile(basename(path));
  }

  showsFile(name: string, options?: { timeout: number }): Promise<void> {
    return this.page.locator(`.editor-instance .monaco-editor[data-uri$="${name}"] .view-line`).first().waitFor(options);
  }

  tab(name: string): Locator {
    return this.page.locator(`.tabs-container .tab[data-resource-name="${name}"]`);
  }

  hasNoUnsavedTabs(): Promise<void> {
    return eventually(async () => assert.deepEqual(await this.page.locator(".tabs-container .tab.dirty").allInnerTexts(), []));
  }

  /** Renames what is at the cursor, in the editor's own box. */
  async renameSymbol(name: string, confirm = "Enter"): Promise<void> {
    await this.page.keyboard.press("F2");
    await this.page.locator(".rename-box input").fill(name);
    await this.page.keyboard.press(confirm);
  }

  line(text: string): Locator {
    return this.editor.locator(".view-line", { hasText: text }).first();
  }

  /** Puts the cursor some pixels into a line, which may still be moving into place. */
  clickLine(text: string, x = 30): Promise<void> {
    return eventually(async () => {
      await this.line(text).click({ position: { x, y: 8 } });
      const [line, cursor] = [await this.line(text).boundingBox(), await this.editor.locator(".cursor").first().boundingBox()];
      assert.ok(line && cursor && Math.abs(line.y - cursor.y) < line.height / 2, `the cursor is not on ${text}`);
    });
  }

  /** Hovers near the start of a line until a card holds the text. */
  async hover(line: string, text: string): Promise<void> {
    await eventually(async () => {
      await this.page.mouse.move(0, 0);
      await this.line(line).hover({ position: { x: 30, y: 8 }, ...briefly });
      await this.hoverCard.filter({ hasText: text }).waitFor(briefly);
    });
  }

  /** Applies a code action at the cursor. */
  async codeAction(title: string): Promise<void> {
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("ControlOrMeta+.");
      // The list ignores the mouse until it has moved.
      await action.hover({ force: true, ...briefly });
      await action.click(briefly);
    });
  }

  openPlansView(): Promise<void> {
    return this.page.locator(".activitybar").getByRole("tab", { name: "Plans" }).click();
  }

  /** A long title is shortened on screen, but not for a screen reader. */
  row(title: string): Locator {
    return this.sideBar.locator(`[role="treeitem"][aria-label^=${JSON.stringify(`${title} · `)}]`);
  }

  /** Selects rows, with a click for each. */
  async select(titles: string[]): Promise<void> {
    for (const [i, title] of titles.entries()) {
      await this.row(title).locator(".label-name").click({ modifiers: i > 0 ? ["ControlOrMeta"] : [] });
    }
  }

  /** Clicks a row's Done or Abandon until the row goes or changes, since a click is lost if the view redraws under it. */
  closeRow(title: string, name: string, open = this.row(title)): Promise<void> {
    const row = this.row(title);
    return eventually(async () => {
      if (await open.count()) {
        await row.hover(briefly);
        await row.getByRole("button", { name }).click(briefly);
        await open.waitFor({ state: "detached", ...briefly });
      }
    });
  }

  viewAction(name: string): Promise<void> {
    return this.sideBar.locator(".title-actions").getByRole("button", { name }).click();
  }

  toast(text: string): Locator {
    return this.page.locator(".notifications-toasts").getByText(text);
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
  }

  /** Waits for a plan's row to be at a depth, where a project's own plans are at 1. */
  hasDepth(title: string, depth: number): Promise<void> {
    return this.row(title).and(this.page.locator(`[aria-level="${depth + 1}"]`)).waitFor();
  }

  /** Clicks a row until its file shows, since a click is lost if the view redraws under it. */
  openRow(row: Locator, name: string): Promise<void> {
    return eventually(async () => {
      await row.locator(".label-name").click({ position: { x: 10, y: 8 }, ...briefly });
      await this.showsFile(name, briefly);
    });
  }

  /** Picks from a row's menu until the outcome shows, since a pick is lost if the view redraws under it. */
  async contextMenu(title: string, entry: string, outcome = this.quickPick): Promise<void> {
    const item = this.page.getByRole("menuitem", { name: entry });
    await eventually(async () => {
      // With nothing to close, Escape would clear the selection.
      if (await this.page.getByRole("menu").or(this.quickPick).filter({ visible: true }).count()) {
        await this.page.keyboard.press("Escape");
      }
      await this.row(title).click({ button: "right", ...briefly });
      // A menu ignores clicks for a moment after it opens, but not keys.
      await item.hover(briefly);
      await this.page.keyboard.press("Enter");
      await outcome.waitFor({ timeout: patience / 4 });
    });
  }
}
