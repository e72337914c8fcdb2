import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Profile } from "./profile";

/** The conda environment that holds code-server, which .ci/run creates. */
const PREFIX = resolve(process.env.CODE_SERVER_PREFIX ?? ".cache/code-server");
const NODE = join(PREFIX, "bin/node");
const ENTRY = join(PREFIX, "share/code-server/out/node/entry.js");

const SERVE_LOCALLY = [
  "--bind-addr=127.0.0.1:0",
  "--auth=none",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-workspace-trust",
  "--disable-proxy",
];

/** VS Code with its real extension host, served to a browser. */
export interface CodeServer {
  /** The address and port that it listens on. */
  readonly host: string;
  stop(): Promise<void>;
}

export function hasCodeServer(): boolean {
  return existsSync(ENTRY);
}

export function installExtension(profile: Profile, vsix: string): void {
  execFileSync(NODE, [...commandLine(profile), `--install-extension=${resolve(vsix)}`], {
    env: environment(profile),
  });
}

export async function startCodeServer(profile: Profile): Promise<CodeServer> {
  const child = spawn(NODE, [...commandLine(profile), ...SERVE_LOCALLY], {
    env: environment(profile),
  });
  const exit = once(child, "exit");
  return {
    host: await announcedHost(child),
    async stop() {
      child.kill();
      await exit;
    },
  };
}

function announcedHost(child: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (chunk: Buffer): void => {
      log += chunk.toString();
      const host = /listening on http:\/\/([\d.:]+)\//.exec(log)?.[1];
      if (host !== undefined) resolve(host);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("exit", () => {
      reject(new Error(`code-server did not start:\n${log}`));
    });
  });
}

function commandLine(profile: Profile): readonly string[] {
  return [
    ENTRY,
    `--config=${join(profile.root, "code-server.yaml")}`,
    `--user-data-dir=${profile.userData}`,
    `--extensions-dir=${profile.extensions}`,
  ];
}

/** No marketplace, and no logs outside the profile. */
function environment(profile: Profile): NodeJS.ProcessEnv {
  return { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: profile.root };
}
