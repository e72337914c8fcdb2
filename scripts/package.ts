// Builds the .vsix for this machine, or for another: npm run package -- --target darwin-arm64
import { parseArgs } from "node:util";
import { THIS_TARGET } from "./building/assets";
import { buildVsix } from "./building/vsix";

const { values } = parseArgs({ options: { target: { type: "string", default: THIS_TARGET } } });
void buildVsix(values.target);
