/** A worker for long jobs. It is given a job, then asked for each message, and answers each time. */
import type { PyodideAPI } from "pyodide";
import type { PyGenerator } from "pyodide/ffi";
import { addNumpy, startPython } from "./python";
import type { Site } from "./site";
import { Store } from "./store";

let python: PyodideAPI;
let messages: PyGenerator | undefined;

async function take(site: Site, job: Uint8Array) {
  if (!python) await addNumpy(site, (python = await startPython(site)));
  // The job may read the GM's ships and saves. Nothing that it writes is stored.
  (await Store.open(site.name, python.FS)).db.close();
  messages?.destroy();
  messages = python.pyimport("farway.table.tab").reports(job);
  return true;
}

function next() {
  const message = messages!.next().value;
  const data = message.toJs();
  message.destroy();
  return data;
}

onmessage = async ({ data: { site, job } }) => {
  try {
    postMessage(job ? await take(site, job) : next());
  } catch (error) {
    console.error(error);
    postMessage(undefined);
  }
};
