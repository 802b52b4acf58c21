// The server's extensions to LSP, as docs/protocol.md describes them. Every string is plan text.
import type { Location, TextDocumentPositionParams } from "vscode-languageclient/node";

export interface Filter {
  status?: string;
  intent?: string;
  tag?: string;
  starred?: boolean;
  open?: boolean;
  project?: string;
  expiring?: boolean;
}

export interface Tree {
  projects: { name: string; current?: boolean; plans: Row[] }[];
  total: number;
  searched: string[];
}

export interface Next {
  groups: { name: string; title: string; plans: Row[] }[];
}

export interface Progress {
  done: number;
  total: number;
}

export type Ability = "set" | "keep" | "mark" | "rename" | "timeline" | "archive";

export interface Row {
  uri: string;
  line: number;
  depth: number;
  id: string;
  title: string;
  status: string;
  statusFrom?: string;
  state?: string;
  intent: string;
  tags?: string[];
  project?: string;
  source: string;
  progress?: Progress;
  findings?: number;
  severity?: 1 | 2 | 3;
  expires?: string;
  can: Ability[];
  modified: string;
  age: string;
  nextStep?: string;
  inferred?: boolean;
  repository?: Verdict;
}

export interface Verdict {
  verdict: "built" | "partly-built" | "not-built";
  label: string;
  sentence: string;
  looksBuilt?: boolean;
}

export interface Hit extends Row {
  snippet: string;
  match: Located & { line: number };
}

export interface Span {
  text: string;
  style?: "code" | "strong" | "emphasis" | "strike";
}

export type Stage = "done" | "now" | "planned";

export interface Timeline {
  uri: string;
  title: string;
  status: string;
  progress?: Progress;
  sections: Section[];
  spans: Span[];
  repository?: Verdict;
}

export interface Section extends Progress {
  title: string;
  line: number;
  stage: Stage;
  date?: string;
  goal?: string;
  verified?: boolean;
  steps: Step[];
  evidence?: Evidence[];
  uri?: string;
  spans: Span[];
  goalSpans?: Span[];
}

export interface Step {
  text: string;
  line: number;
  stage: Stage;
  group?: string;
  label?: string;
  spans: Span[];
  depth?: number;
  dropped?: boolean;
}

export interface Evidence {
  goal: string;
  proof: string;
  achieved: string;
  line: number;
  met?: boolean;
  spans: Span[];
  proofSpans: Span[];
}

export type Field = "status" | "intent" | "tags" | "project" | "parent" | "state" | "kind";

export interface Choice {
  value: string;
  label: string;
  detail?: string;
  current?: boolean;
  prompts?: Prompt[];
}

export interface Prompt {
  name: string;
  label: string;
  list?: boolean;
}

export interface Located {
  uri: string;
}

export interface Several {
  uris: string[];
}

export interface Settings {
  status?: string;
  unpin?: boolean;
  intent?: string;
  parent?: string;
  clearParent?: boolean;
  addTags?: string[];
  removeTags?: string[];
}

export interface Reach {
  all?: boolean;
}

/** Each request's params and result. */
export interface Requests {
  "planls/tree": [Reach & { filter?: Filter }, Tree];
  "planls/next": [Reach, Next];
  "planls/search": [Reach & { query: string }, Hit[]];
  "planls/why": [Located & { line?: number }, (Row & { reason: string })[]];
  "planls/context": [Located, { text: string } | null];
  "planls/plan": [Located, Row | null];
  "planls/timeline": [Located, Timeline | null];
  "planls/choices": [{ field: Field; uri?: string }, Choice[]];
  "textDocument/definition": [TextDocumentPositionParams, Location[] | null];
}

/** Each command's argument and result. */
export interface Commands {
  "planls.set": [Several & Settings, unknown];
  "planls.keep": [Several | { expiring: true }, Several];
  "planls.archive": [Several, Several];
  "planls.mark": [Several & { state: string; [prompted: string]: string | string[] }, unknown];
  "planls.rename": [Located & { name: string }, Located];
  "planls.new": [{ kind: string; title: string; root?: string }, Located];
  "planls.checkAll": [object, { plans: number; findings: number }];
}

export interface DidChange {
  started: string[];
}

export interface DidWrite {
  files: { uri: string; movedTo?: string }[];
}
