// The script of the timeline's webview: redraws on each message, and reports clicks.
import type { FromWebview, ToWebview } from "../src/timeline/messages";
import { draw } from "./draw";

declare function acquireVsCodeApi(): { postMessage(message: FromWebview): void };

const vscode = acquireVsCodeApi();
const buttons = () => [...document.querySelectorAll("button")];
const focusedIndex = () => buttons().findIndex((button) => button === document.activeElement);
const currentStep = () => document.querySelector(".step.now") ?? document.querySelector(".section.now h2");

function isInSight(element: Element | null): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.top >= 0 && box.bottom <= window.innerHeight;
}

let shown: ToWebview | undefined;

window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  if (JSON.stringify(data) === JSON.stringify(shown)) {
    return;
  }
  const samePlan = data.timeline?.uri === shown?.timeline?.uri;
  const focused = document.hasFocus() ? focusedIndex() : -1;
  // A reader who has scrolled away from the current step is left where they are.
  const following = !samePlan || isInSight(currentStep());
  shown = data;
  document.body.replaceChildren(draw(data.timeline));
  if (samePlan) {
    buttons()[focused]?.focus({ preventScroll: true });
  } else {
    window.scrollTo(0, 0);
  }
  if (following && !isInSight(currentStep())) {
    currentStep()?.scrollIntoView({ block: "center" });
  }
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const uri = button?.closest<HTMLElement>(".section")?.dataset.uri;
  if (button && uri) {
    vscode.postMessage({ kind: "reveal", uri, line: Number(button.dataset.line) });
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
