// Preloaded into the server and its children, to tell a test what it cannot see from outside.
/* global process, require, gc */
/* eslint-disable @typescript-eslint/no-require-imports */
const { appendFileSync } = require("node:fs");
const { basename } = require("node:path");

function note(event, value) {
  const line = JSON.stringify({ pid: process.pid, event, value });
  appendFileSync(process.env.SHUGO_PROBE_FILE, `${line}\n`);
}

process.on("SIGUSR2", () => {
  gc();
  // Text and results lie on the heap. Buffers are freed some time after a collection.
  note("memory", process.memoryUsage().heapUsed);
});

for (const [prototype, method] of [
  [require("node:net").Socket.prototype, "connect"],
  [require("node:net").Server.prototype, "listen"],
  [require("node:dgram").Socket.prototype, "bind"],
]) {
  prototype[method] = () => {
    note("network", method);
    throw new Error("Shugo must stay off the network");
  };
}

note("start", basename(process.argv[1]));
