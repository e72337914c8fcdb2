// The entry of a `ChildJob`'s process. An error ends it, and its parent then meets that error itself.
import type { WindowText } from "../../analysis/sections";
import { LocalJob } from "./job";

const job = new LocalJob(process.argv[2]);

// The channel closes however the parent ends, even when it is killed.
process.on("disconnect", () => process.exit());
process.on("message", (window: WindowText) => {
  job.resolve(window).then(
    (resolutions) => process.send?.(resolutions),
    () => process.exit(1),
  );
});
