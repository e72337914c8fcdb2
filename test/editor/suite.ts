import { CASES } from "./cases";
import { CHECKING_CASES } from "./checking";
import { resetEditor } from "./editor";
import { LABELLING_CASES } from "./labelling";
import { WRITING_CASES } from "./writing";

/** VS Code calls this in its extension host, and takes a rejection for failure. */
export async function run(): Promise<void> {
  const cases = Object.entries({
    ...CASES,
    ...WRITING_CASES,
    ...CHECKING_CASES,
    ...LABELLING_CASES,
  });
  for (const [passed, [name, test]] of cases.entries()) {
    try {
      await test();
      await resetEditor();
      console.log(`editor: ✓ ${name}`);
    } catch (error) {
      // The first failure ends the run, since each one waits long for hints that never come.
      console.log(`editor: ✗ ${name}\n${String(error)}`);
      console.log(`editor: ${passed} passed, 1 failed, ${cases.length - passed - 1} skipped`);
      throw error;
    }
  }
  console.log(`editor: ${cases.length} passed, 0 failed`);
}
