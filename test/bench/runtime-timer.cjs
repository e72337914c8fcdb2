// Preloaded into a process, to print on exit the share of its time that ONNX Runtime took.
/* global process, performance, console */
const dlopen = process.dlopen;
let insideMs = 0;

function timed(call) {
  const start = performance.now();
  const result = call();
  insideMs += performance.now() - start;
  return result;
}

// The binding's methods are synchronous, and the only way into the library.
process.dlopen = (module, ...rest) => {
  timed(() => dlopen(module, ...rest));
  module.exports.InferenceSession &&= class extends module.exports.InferenceSession {
    loadModel = (...args) => timed(() => super.loadModel(...args));
    run = (...args) => timed(() => super.run(...args));
  };
};

process.on("exit", () => console.error(insideMs / performance.now()));
