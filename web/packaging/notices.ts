import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { emscriptenRoot } from "../../cpp/toolchain/cmake.js";

const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();

/** Copies of the licences that their packages leave out. */
const copied = (name: string): string => read("web/packaging/licenses", `${name}.txt`);

function coreLicenses(): [string, string][] {
  const root = emscriptenRoot();
  return [
    ["Boost", copied("boost")],
    ["fast_float", copied("fast_float")],
    ["fmt", copied("fmt")],
    ["Emscripten", read(root, "LICENSE")],
    ["musl", read(root, "system/lib/libc/musl/COPYRIGHT")],
    ...["libcxx", "libcxxabi", "libunwind", "compiler-rt"].map((name): [string, string] => [
      `LLVM ${name}`,
      read(root, "system/lib", name, "LICENSE.TXT"),
    ]),
  ];
}

function packageLicense(folder: string): [string, string] {
  const { name, version } = JSON.parse(read(folder, "package.json")) as { name: string; version: string };
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [`${name} ${version}`, files.map((file) => read(folder, file)).join("\n\n") || copied(name)];
}

/** The licences of what is compiled into the core, and of the npm packages among the bundled files. */
export function thirdPartyNotices(bundled: string[]): string {
  const folders = new Set(bundled.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const rule = "=".repeat(80);
  const sections = [...coreLicenses(), ...[...folders].sort().map(packageLicense)].map(
    ([name, text]) => `${rule}\n${name}\n${rule}\n\n${text}\n`,
  );
  return ["edgesift contains the following software, under these licences.\n", ...sections].join("\n");
}
