import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { workspace } from "vscode";

export const pathSetting = "planls.server.path";

/** The program to run: the user's choice, else the one packaged with us, else the one on the PATH. */
export function findBinary(extensionPath: string): string {
  const chosen = workspace.getConfiguration().get(pathSetting, "").trim();
  if (chosen) {
    return chosen.replace(/^~(?=[/\\])/, homedir);
  }
  const packaged = join(extensionPath, "bin", process.platform === "win32" ? "planls.exe" : "planls");
  return existsSync(packaged) ? packaged : "planls";
}
