// Turns a timeline into elements. Strings only ever become text nodes.
import type { Evidence, Progress, Section, Stage, Step, Timeline } from "../src/protocol";

type Child = Node | string | false | undefined;

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** A button that leads to a line of the plan. */
function link(line: number, ...children: Child[]): HTMLButtonElement {
  const button = element("button", "", ...children);
  button.dataset.line = String(line);
  return button;
}

function marker(stage: Stage): HTMLElement {
  const dot = element("span", `marker ${stage}`);
  dot.role = "img";
  dot.ariaLabel = stage;
  return dot;
}

function tag(text: string | false | undefined, kind = ""): Child {
  return text ? element("span", `tag ${kind}`, text) : undefined;
}

export function draw(timeline: Timeline | null): HTMLElement {
  if (!timeline) {
    return element("main", "", element("p", "quiet", "This plan is no longer there."));
  }
  const { title, status, progress, sections } = timeline;
  return element(
    "main",
    "",
    element("h1", "", title),
    element("p", "quiet summary", status, progress && ` · ${progress.done} of ${progress.total} done`),
    progress && bar(progress),
    sections.length > 0
      ? element("ol", "sections", ...sections.map(drawSection))
      : element("p", "quiet", "This plan has no phases, tasks or steps yet."),
  );
}

function bar({ done, total }: Progress): HTMLElement {
  return Object.assign(element("progress", ""), { max: total, value: done, ariaLabel: "Steps done" });
}

function drawSection(section: Section): HTMLElement {
  const { title, line, stage, date, goal, verified, done, total, steps, evidence } = section;
  const name = element("span", "text", title || "Steps", tag(verified && "verified", "good"));
  return element(
    "li",
    `section ${stage}`,
    element("h2", "", link(line, marker(stage), name, element("span", "quiet count", total > 0 && `${done}/${total}`))),
    (date ?? goal) && element("p", "quiet about", [date, goal].filter(Boolean).join(" · ")),
    element("ul", "steps", ...steps.flatMap((step, i) => [groupHeading(step, steps[i - 1]), drawStep(step)])),
    evidence && element("ul", "evidence", ...evidence.map(drawEvidence)),
  );
}

function groupHeading({ group }: Step, previous: Step | undefined): Child {
  return group && group !== previous?.group ? element("li", "quiet group", group) : undefined;
}

function drawStep({ text, line, stage, label }: Step): HTMLElement {
  const button = link(line, marker(stage), element("span", "text", text, tag(label)), tag(stage === "now" && "now", "current"));
  button.ariaCurrent = stage === "now" ? "step" : null;
  return element("li", `step ${stage}`, button);
}

function drawEvidence({ goal, proof, achieved, line }: Evidence): HTMLElement {
  return element("li", "", link(line, element("span", "text", goal, element("span", "quiet proof", proof)), tag(achieved)));
}
