/** Starting Python in a worker, from the packs that publish.py made. */
import { parseTar } from "nanotar";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Site } from "./site";
import { HOME, TOO_OLD } from "./status";

type Pack = keyof Site["packs"];

const TAR = "application/x-tar";

const gunzip = (packed: Blob) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function unxz(packed: Blob, starting: Promise<PyodideAPI>) {
  const [python, data] = await Promise.all([starting, packed.arrayBuffer()]);
  const tar = python.pyimport("lzma").decompress(python.toPy(data));
  const { buffer } = tar.toJs();
  tar.destroy();
  return buffer as ArrayBuffer;
}

/** A pack's files. It is kept expanded, so that the next start is quicker. */
async function filesOf(site: Site, pack: Pack, expand = gunzip, count?: (bytes: number) => void) {
  const url = site.home + site.packs[pack].file;
  const cache = await caches.open(site.name).catch(() => null);
  const response = (await cache?.match(url)) ?? (await fetch(url));
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  let tar;
  if (response.headers.get("Content-Type") === TAR) {
    tar = await response.arrayBuffer();
    count?.(site.packs[pack].bytes);
  } else {
    const [reader, chunks] = [response.body!.getReader(), [] as BlobPart[]];
    for (let read; !(read = await reader.read()).done; count?.(read.value.length))
      chunks.push(read.value);
    tar = await expand(new Blob(chunks));
    // With no room for it, it is fetched again next time.
    await cache?.put(url, new Response(tar, { headers: { "Content-Type": TAR } })).catch(() => {});
  }
  return new Map(parseTar(tar).map(({ name, data }) => [name, new Uint8Array(data ?? [])]));
}

function place({ FS }: PyodideAPI, files: Map<string, Uint8Array>) {
  for (const [name, data] of files) {
    FS.mkdirTree(`/${name.replace(/\/[^/]*$/, "")}`);
    FS.writeFile(`/${name}`, data, { canOwn: true });
  }
}

export const addNumpy = async (site: Site, python: PyodideAPI) =>
  place(python, await filesOf(site, "numpy"));

/** `progress` is told what share of the download has come. */
export async function startPython(site: Site, progress?: (share: number) => void) {
  let come = 0;
  const whole = site.packs.runtime.bytes + site.packs.farway.bytes;
  const count = (bytes: number) => progress?.((come += bytes) / whole);
  const starting = filesOf(site, "runtime", gunzip, count).then(load);
  const [python, farway] = await Promise.all([
    starting,
    filesOf(site, "farway", (packed) => unxz(packed, starting), count),
  ]);
  place(python, farway);
  return python;
}

async function load(runtime: Map<string, Uint8Array<ArrayBuffer>>) {
  const wasm = runtime.get("pyodide.asm.wasm")!;
  // Pyodide would only log this, and never start.
  if (!WebAssembly.validate(wasm)) throw new Error(TOO_OLD);
  const urlOf = (name: string, type = "text/javascript") =>
    URL.createObjectURL(new Blob([runtime.get(name)!], { type }));
  const script = (name: string) => import(/* @vite-ignore */ urlOf(name));
  const [loader, core] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  // No option of Pyodide's names this one file.
  const network = self.fetch;
  self.fetch = async (url, options) =>
    `${url}`.endsWith("/pyodide.asm.wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : network(url, options);
  const loading = (loader.loadPyodide as typeof loadPyodide)({
    indexURL: location.href,
    stdLibURL: urlOf("python_stdlib.zip", "application/zip"),
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(runtime.get("pyodide-lock.json")),
    env: { FARWAY_HOME: HOME, PYTHONDONTWRITEBYTECODE: "1" },
  });
  return loading.finally(() => (self.fetch = network));
}
