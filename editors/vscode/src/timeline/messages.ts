import type { Timeline } from "../protocol";

/** Null stands for a plan that is gone. */
export interface ToWebview {
  timeline: Timeline | null;
}

export type FromWebview = { kind: "ready" } | { kind: "reveal"; uri: string; line: number };
