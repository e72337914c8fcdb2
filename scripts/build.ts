// Builds dist/ for this machine.
import { copyAssets, THIS_TARGET } from "./building/assets";
import { bundle } from "./building/bundles";

void Promise.all([bundle(), copyAssets(THIS_TARGET)]);
