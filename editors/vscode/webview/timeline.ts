// The script of the timeline's webview: redraws on each message, and reports clicks.
import type { FromWebview, ToWebview } from "../src/timeline/messages";
import { draw } from "./draw";

declare function acquireVsCodeApi(): { postMessage(message: FromWebview): void };

const vscode = acquireVsCodeApi();
const buttons = () => [...document.querySelectorAll("button")];
const focusedIndex = () => buttons().findIndex((button) => button === document.activeElement);

let shown: ToWebview | undefined;

window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  if (JSON.stringify(data) === JSON.stringify(shown)) {
    return;
  }
  const samePlan = data.timeline?.uri === shown?.timeline?.uri;
  const focused = document.hasFocus() ? focusedIndex() : -1;
  shown = data;
  document.body.replaceChildren(draw(data.timeline));
  if (samePlan) {
    buttons()[focused]?.focus({ preventScroll: true });
  } else {
    window.scrollTo(0, 0);
    document.querySelector(".section.now")?.scrollIntoView({ block: "nearest" });
  }
});

document.addEventListener("click", ({ target }) => {
  const line = target instanceof Element ? target.closest("button")?.dataset.line : undefined;
  if (line !== undefined) {
    vscode.postMessage({ kind: "reveal", line: Number(line) });
  }
});

document.addEventListener("keydown", (event) => {
  const all = buttons();
  const at = focusedIndex();
  const moves: Partial<Record<string, number>> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 };
  const next = all[moves[event.key] ?? -1];
  if (next) {
    event.preventDefault();
    next.focus();
  }
});

vscode.postMessage({ kind: "ready" });
