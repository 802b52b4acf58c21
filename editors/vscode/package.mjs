// usage: node package.mjs STAGE OUTPUT [VERSION] [TARGET]
// Bundles the extension and its webview into a folder that scripts/vsix has prepared, and packs it.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { argv } from "node:process";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const [stage, packagePath, version, target] = argv.slice(2);

const shared = { bundle: true, minify: true, outdir: join(stage, "dist"), logLevel: "warning" };
await build({ ...shared, entryPoints: ["src/extension.ts"], platform: "node", target: "node20", external: ["vscode"] });
await build({ ...shared, entryPoints: ["webview/timeline.ts", "webview/timeline.css"], target: "es2022" });

const manifest = JSON.parse(await readFile("package.json", "utf8"));
const shipped = { version: version || manifest.version, files: ["README.md", "bin", "dist", "media"] };
await writeFile(join(stage, "package.json"), JSON.stringify({ ...manifest, ...shipped }, null, 2));

await createVSIX({
  cwd: stage,
  packagePath,
  target: target || undefined,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
