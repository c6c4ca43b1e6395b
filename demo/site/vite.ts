import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin, preview } from "vite";
import { sampleFiles } from "../samples/files.js";
import { licenses } from "./licenses.js";

export const siteFolder = "build/site";

/** The page loads its own files and nothing else. */
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

const siteParts: Plugin = {
  name: "site-parts",
  // Many static hosts cannot set headers, so the page carries its policy too.
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } }],
  async generateBundle() {
    for (const [name, source] of Object.entries(await sampleFiles()))
      this.emitFile({ type: "asset", fileName: `samples/${name}`, source });
  },
};

const settings = (folder: string): InlineConfig => ({
  configFile: false,
  root: "demo",
  logLevel: "warn",
  // The policy refuses data: URLs, so no asset is inlined.
  build: {
    outDir: resolve(folder),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 3000,
  },
});

/** Every address in the site is relative, so it works from any path. */
export async function buildSite(folder = siteFolder): Promise<void> {
  const { collect, emit } = licenses();
  await build({
    ...settings(folder),
    base: "./",
    plugins: [siteParts, collect, emit],
    worker: { format: "es", plugins: () => [collect] },
  });
}

export async function serveSite({ folder = siteFolder, base = "/", port = 0 }): Promise<{
  url: string;
  close: () => Promise<void>;
}> {
  // A worker takes its policy from its own response, never from the page's tag.
  const headers = { "Content-Security-Policy": policy };
  const server = await preview({ ...settings(folder), base, appType: "mpa", preview: { port, headers } });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}
