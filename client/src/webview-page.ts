import { env, Uri, type Webview } from "vscode";

/** Loads the page that client/NAME is bundled into. Nothing else may load or run in it. */
export function loadPage(webview: Webview, extension: Uri, name: string): void {
  const dist = Uri.joinPath(extension, "dist");
  const asset = (suffix: string): string =>
    webview.asWebviewUri(Uri.joinPath(dist, name + suffix)).toString();
  const { cspSource } = webview;
  const policy = `default-src 'none'; style-src ${cspSource}; script-src ${cspSource}`;
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="${env.language}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${asset(".css")}">
  </head>
  <body><main></main><script src="${asset(".js")}"></script></body>
</html>`;
}
