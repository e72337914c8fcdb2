import { CASES } from "./cases";
import { resetEditor } from "./editor";

/** VS Code calls this in its extension host, and takes a rejection for failure. */
export async function run(): Promise<void> {
  const cases = Object.entries(CASES);
  let failed = 0;
  for (const [name, test] of cases) {
    try {
      await test();
      console.log(`✓ ${name}`);
    } catch (error) {
      failed++;
      console.log(`✗ ${name}\n${String(error)}`);
    }
    await resetEditor();
  }
  console.log(`editor: ${cases.length - failed} passed, ${failed} failed`);
  if (failed > 0) throw new Error("Some editor tests failed.");
}
