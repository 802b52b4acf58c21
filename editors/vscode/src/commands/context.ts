import { env, window } from "vscode";
import type { Server } from "../server";
import { plain } from "../text";
import { nameOf, type Plans } from "./plans";

export async function copyContext(server: Server, plans: Plans): Promise<void> {
  const contexts = await Promise.all(plans.map(({ uri }) => server.request("planls/context", { uri })));
  await env.clipboard.writeText(contexts.map((context) => context?.text).join("\n"));
  window.setStatusBarMessage(plain(`Copied the context of ${nameOf(plans)}`), 4000);
}
