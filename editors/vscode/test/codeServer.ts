// Runs VS Code, as code-server on loopback, for a browser to drive. The Go test that starts these
// scripts gives them an empty home, a copy of the demo to work in, and the variables read here.
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "playwright-core";

/** Long, because the machine may be slow and busy. Only a failing test uses it up. */
export const patience = 90_000;

export const extensionsFolder = join(homedir(), "extensions");
const dataFolder = join(homedir(), "data");
export const machineSettings = join(dataFolder, "Machine", "settings.json");

const quietSettings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export interface Options {
  trusted: boolean;
  settings?: Record<string, unknown>;
}

function given(name: string): string {
  const value = process.env[name];
  if (!value) {
    throw new Error(`${name} is not set; run these tests with: go test ./editors/test -run VSCode`);
  }
  return value;
}

export function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function writeAged(path: string, days: number, text: string): void {
  const then = new Date(Date.now() - days * 24 * 60 * 60 * 1000);
  write(path, text);
  utimesSync(path, then, then);
}

async function listeningAt(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) {
      return address;
    }
  }
  throw new Error("code-server ended before it listened");
}

/** Opens the working directory in VS Code with the extension installed, for the length of a function. */
export async function withVSCode({ trusted, settings }: Options, use: (page: Page) => Promise<void>): Promise<void> {
  rmSync(dataFolder, { recursive: true, force: true });
  write(join(dataFolder, "User", "settings.json"), JSON.stringify({ ...quietSettings, ...settings }));
  write(machineSettings, "{}");
  const folders = ["--user-data-dir", dataFolder, "--extensions-dir", extensionsFolder];
  execFileSync(given("CODE_SERVER"), [...folders, "--install-extension", given("VSIX")]);

  const flags = ["--disable-telemetry", "--disable-update-check", "--disable-getting-started-override", "--disable-proxy"];
  const server = spawn(
    given("CODE_SERVER"),
    [...folders, "--bind-addr", "127.0.0.1:0", "--auth", "none", ...flags, ...(trusted ? ["--disable-workspace-trust"] : [])],
    { detached: true, stdio: ["ignore", "pipe", "ignore"] },
  );
  try {
    const address = await listeningAt(server.stdout);
    server.stdout.resume();
    await withBrowser(`${address}?folder=${encodeURIComponent(process.cwd())}`, use);
  } finally {
    if (server.pid) {
      process.kill(-server.pid, "SIGKILL");
    }
  }
}

async function withBrowser(url: string, use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: given("CHROMIUM"),
    env: { ...process.env, PATH: given("BROWSER_PATH") },
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 760 }, deviceScaleFactor: process.env.SCREENSHOTS ? 1.5 : 1 });
    page.setDefaultTimeout(patience);
    await page.goto(url);
    await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    await use(page);
  } finally {
    await browser.close();
  }
}
