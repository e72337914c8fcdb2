import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { ALL_HINTS, withEditor } from "./editor";
import { BUILT, temporaryFolder } from "./installation";
import { PLAIN, PLAIN_DRAWN } from "./texts";

it("loads the model folder that is set, and starts afresh when it changes", async () => {
  const workspaceFolders = [{ name: "", uri: pathToFileURL(BUILT).href }];
  const settings = { modelFolder: temporaryFolder() };
  await withEditor({ workspaceFolders, settings }, async (editor) => {
    const buffer = editor.open(PLAIN);
    expect(await buffer.hints()).toEqual([]);
    const message = expect.stringMatching(/manifest\.json is missing\. Set shugo\.modelFolder/);
    expect(editor.status).toEqual({ state: "error", message });

    editor.configure({ ...ALL_HINTS, modelFolder: "models" });
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
    editor.configure({ minConfidence: 0.01, modelFolder: "models" });
    await buffer.hints();
    expect(editor.probe.workers).toHaveLength(2);
  });
});
