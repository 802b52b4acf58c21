// Turns a timeline into elements. Strings only ever become text nodes.
import type { Evidence, Progress, Section, Span, Stage, Step, Timeline } from "../src/protocol";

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

const styleTags = { code: "code", strong: "strong", emphasis: "em", strike: "s" } as const;

function styled(spans: Span[]): Child[] {
  return spans.map(({ text, style }) => (style ? element(styleTags[style], "", text) : text));
}

function marker(kind: Stage | "dropped" | "met" | "failed" | "unproven"): HTMLElement {
  const dot = element("span", `marker ${kind}`);
  dot.role = "img";
  dot.ariaLabel = kind;
  return dot;
}

function tag(text: string | false | undefined, kind = ""): Child {
  return text ? element("span", `tag ${kind}`, text) : undefined;
}

export function draw(timeline: Timeline | null): HTMLElement {
  if (!timeline) {
    return element("main", "", element("p", "quiet", "This plan is no longer there."));
  }
  const { uri, spans, status, progress, sections, repository } = timeline;
  return element(
    "main",
    "",
    element("h1", "", ...styled(spans)),
    element("p", "quiet summary", status, progress && ` · ${progress.done} of ${progress.total} done`),
    progress && bar(progress),
    repository && element("p", "quiet verdict", "Repository: ", element("strong", "", repository.label), `: ${repository.sentence}`),
    sections.length > 0
      ? element("ol", "sections", ...sections.map((section, i) => drawSection(section, section.uri ?? uri, sections[i - 1])))
      : element("p", "quiet", "This plan has no phases, tasks or steps yet."),
  );
}

function bar({ done, total }: Progress): HTMLElement {
  return Object.assign(element("progress", ""), { max: total, value: done, ariaLabel: "Steps done" });
}

/** The file that a section is in is named where it differs from that of the one before. */
function drawSection(section: Section, uri: string, previous: Section | undefined): HTMLElement {
  const { title, spans, line, stage, date, goalSpans, verified, done, total, steps, evidence } = section;
  const file = section.uri !== previous?.uri && decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1));
  const name = element("span", "text", ...(title ? styled(spans) : ["Steps"]), tag(verified && "verified", "good"), tag(file));
  const kind = stage === "done" && evidence?.some(({ met }) => met === false) ? "failed" : stage;
  const drawn = element(
    "li",
    `section ${kind}`,
    element("h2", "", link(line, marker(kind), name, element("span", "quiet count", total > 0 && `${done}/${total}`))),
    (date ?? goalSpans) && element("p", "quiet about", date, date && goalSpans && " · ", ...styled(goalSpans ?? [])),
    element("ul", "steps", ...steps.flatMap((step, i) => [groupHeading(step, steps[i - 1]), drawStep(step)])),
    evidence && element("ul", "evidence", ...evidence.map(drawEvidence)),
  );
  drawn.dataset.uri = uri;
  return drawn;
}

function groupHeading({ group }: Step, previous: Step | undefined): Child {
  return group && group !== previous?.group ? element("li", "quiet group", group) : undefined;
}

function drawStep({ spans, line, stage, label, depth = 0, dropped }: Step): HTMLElement {
  const kind = dropped ? "dropped" : stage;
  const button = link(line, marker(kind), element("span", "text", ...styled(spans), tag(label)), tag(kind === "now" && "now", "current"));
  button.ariaCurrent = kind === "now" ? "step" : null;
  const step = element("li", `step ${kind}`, button);
  step.ariaLevel = String(depth + 1);
  step.style.setProperty("--depth", String(depth));
  return step;
}

function drawEvidence({ spans, proofSpans, achieved, met, line }: Evidence): HTMLElement {
  const outcome = met === undefined ? "unproven" : met ? "met" : "failed";
  const text = element("span", "text", ...styled(spans), element("span", "quiet proof", ...styled(proofSpans)));
  return element("li", `goal ${outcome}`, link(line, marker(outcome), text, tag(achieved)));
}
