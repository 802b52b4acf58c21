// The server's extensions to LSP, as docs/protocol.md describes them. Every string is plan text.
import type { Location, TextDocumentPositionParams } from "vscode-languageclient/node";

export interface Filter {
  status?: string;
  intent?: string;
  tag?: string;
  starred?: boolean;
}

export interface Tree {
  projects: { name: string; plans: Row[] }[];
  total: number;
  searched: string[];
}

export interface Progress {
  done: number;
  total: number;
}

export type Ability = "set" | "keep" | "mark" | "rename" | "timeline";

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
}

export type Stage = "done" | "now" | "planned";

export interface Timeline {
  uri: string;
  title: string;
  status: string;
  progress?: Progress;
  sections: Section[];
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
}

export interface Step {
  text: string;
  line: number;
  stage: Stage;
  group?: string;
  label?: string;
}

export interface Evidence {
  goal: string;
  proof: string;
  achieved: string;
  line: number;
}

export type Field = "status" | "intent" | "tags" | "parent" | "state" | "kind";

export interface Choice {
  value: string;
  label: string;
  detail?: string;
  current?: boolean;
  asks?: "reason" | "commits";
}

export interface Located {
  uri: string;
}

export interface Settings {
  status?: string;
  unpin?: boolean;
  intent?: string;
  parent?: string;
  clearParent?: boolean;
  tags?: string[];
}

/** Each request's params and result. */
export interface Requests {
  "planls/tree": [{ filter?: Filter }, Tree];
  "planls/plan": [Located, Row | null];
  "planls/timeline": [Located, Timeline | null];
  "planls/choices": [{ field: Field; uri?: string }, Choice[]];
  "textDocument/definition": [TextDocumentPositionParams, Location[] | null];
}

/** Each command's argument and result. */
export interface Commands {
  "planls.set": [Located & Settings, unknown];
  "planls.keep": [Located, Located];
  "planls.mark": [Located & { state: string; reason?: string; commits?: string[] }, Located];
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
