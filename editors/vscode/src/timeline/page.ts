import { randomUUID } from "node:crypto";
import { Uri, type Webview } from "vscode";

/** The webview's page. It holds no plan text, which arrives later in messages. */
export function page(webview: Webview, assets: Uri): string {
  const nonce = randomUUID();
  const asset = (name: string) => webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ];
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Timeline</title>
<link rel="stylesheet" href="${asset("timeline.css")}">
</head>
<body><script nonce="${nonce}" src="${asset("timeline.js")}"></script></body>
</html>`;
}
