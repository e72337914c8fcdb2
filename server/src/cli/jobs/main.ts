// The entry of a `ChildJob`'s process. An error ends it, and its parent then meets that error itself.
import type { WindowText } from "../../analysis/sections";
import type { ModelChoice } from "../load-analyzer";
import { LocalJob } from "./job";

const job = new LocalJob(JSON.parse(process.argv[2] ?? "{}") as ModelChoice);

// The channel closes however the parent ends, even when it is killed.
process.on("disconnect", () => process.exit());
process.on("message", (window: WindowText) => {
  job.resolve(window).then(
    (analysis) => process.send?.(analysis),
    () => process.exit(1),
  );
});
