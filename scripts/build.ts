// Builds dist/ for this machine, or with --all-targets for the npm tarball.
import { parseArgs } from "node:util";
import { TARGETS, THIS_TARGET } from "./building/assets";
import { buildDist } from "./building/dist";

const { values } = parseArgs({ options: { "all-targets": { type: "boolean" } } });
void buildDist(values["all-targets"] ? TARGETS : [THIS_TARGET]);
