// Presses real keys in code-server, the review's as an IME sends them. It can picture the review:
//   tsx test/editor/keys.ts [OUT.png]
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { hasCodeServer } from "../../scripts/editor/code-server";
import { withProfile } from "../../scripts/editor/profile";
import { UNCLUTTERED } from "../../scripts/editor/user";
import { withWorkbench } from "../../scripts/editor/workbench";
import { readAnnotations } from "../../server/src/annotations/store";
import { Annotator } from "./annotator";
import { JOBS, prepareJobs } from "./jobs";

const TEXT = `姉は駅で切符を買った。改札を通って、ベンチに座った。

弟が来た。二人で電車に乗った。

「お弁当、持ってきた？」と聞くと、弟は鞄を開けて、包みを取り出した。まだ温かかった。

海に着くと、祖母が待っていた。手を振って、名前を呼んだ。
`;

const SETTINGS = {
  ...UNCLUTTERED,
  "shugo.annotator": "aoi",
  "editor.occurrencesHighlight": "off",
};

const FAILURE = ".cache/editor-failure.png";

async function annotate(page: Page, user: Annotator): Promise<void> {
  await user.start();
  await user.reach("買った");
  await page.keyboard.press("Enter");
  await user.compose("KeyA", "あ");
  await user.reach("座った");
  await user.compose("KeyZ", "ｚ");
  await user.compose("Digit1", "１");
  await page.keyboard.press("n");
  await page.locator(".quick-input-box input").fill("<b>姉</b>で確定");
  await page.keyboard.press("Enter");
  await user.reach("座った");
  await page.keyboard.press("Enter");
  await user.reach("来た");

  await user.clickInText();
  await user.compose("KeyA", "あ");
  await page.keyboard.type("s");
  await page.keyboard.press("Enter");
  await user.reach("来た");
  await user.compose("KeyS", "ｓ");
  await user.reach("乗った");

  for (const line of ["切符を", "電車に"]) {
    await user.selectStartOf(line);
    await user.compose("KeyV", "Ｖ", { shift: true });
  }
  await user.compose("KeyJ", "ｊ");
  await page.locator(".view-line", { hasText: "【姉と弟が】乗った" }).waitFor();
  await page.getByRole("treeitem", { name: /^aoi/ }).getByText(/^5 \//).waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await user.reach("開けて");
}

async function check(page: Page, file: string): Promise<void> {
  const decisions = (await readAnnotations(`${file}.aoi.shugo.jsonl`)).map((e) => e.decision);
  const verdicts = decisions.map((decision) => decision?.verdict);
  assert.deepEqual(verdicts, ["stated", "omitted", "omitted", "stated", "omitted"]);
  assert.equal(decisions[1]?.answers[0]?.kind, "text");
  assert.equal(decisions[2]?.note, "<b>姉</b>で確定");
  assert.equal(await page.locator(".tab.dirty").count(), 0);
  assert.doesNotMatch(await page.locator(".view-lines").innerText(), /[あs]/);
  assert.equal(await readFile(file, "utf8"), TEXT);
}

/** Changes both files behind the editor's back, in the middle of the review. */
async function pull(page: Page, user: Annotator, file: string): Promise<void> {
  const decisions = `${file}.aoi.shugo.jsonl`;
  const lines = (await readFile(decisions, "utf8")).split("\n");
  await writeFile(decisions, lines.filter((line) => !line.includes('"joint"')).join("\n"));
  await page.locator(".view-line", { hasText: "【姉と弟が】" }).waitFor({ state: "detached" });
  await user.read("4 of");
  await writeFile(file, TEXT.replace("座った", "立った"));
  await page.getByRole("treeitem", { name: /^aoi/ }).getByText("1 orphaned").waitFor();
  await user.read("3 of");
  await page.keyboard.press("r");
  await page.locator(".view-line", { hasText: "【読者が】開けて" }).waitFor();
}

async function review(user: Annotator, file: string, picture: string | undefined): Promise<void> {
  await annotate(user.page, user);
  if (picture !== undefined) await user.photograph(picture);
  await check(user.page, file);
  console.log("editor: ✓ takes keys with an IME on, and leaves the text alone");
  await pull(user.page, user, file);
  console.log("editor: ✓ follows a pull during a review");
  await user.run("Shugo: Review: Stop");
}

async function main(picture: string | undefined): Promise<void> {
  await withProfile(SETTINGS, async (profile) => {
    const file = join(profile.workspace, "旅.txt");
    await writeFile(file, TEXT);
    await prepareJobs(profile.workspace);
    await withWorkbench(profile, async ({ page, load }) => {
      await load({ extensionDevelopmentPath: resolve("."), openFile: file });
      const user = new Annotator(page, await page.context().newCDPSession(page));
      try {
        await review(user, file, picture);
        for (const [name, job] of Object.entries(JOBS)) {
          await job(user, profile.workspace);
          console.log(`editor: ✓ ${name}`);
        }
      } catch (error) {
        await user.photograph(FAILURE);
        throw new Error(`The editor failed. ${FAILURE} shows how it was left.`, { cause: error });
      }
    });
  });
}

if (hasCodeServer()) void main(process.argv[2]);
else console.log("editor: the keys are only pressed in code-server, which is not installed");
