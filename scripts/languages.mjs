// Lists what each language lacks, and what it has out of date: `node scripts/languages.mjs [CODE...]`.
// A translation is out of date if its English has changed since it, or the comment above it, last did.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../crates/yukon-session/locales", import.meta.url)));
const git = (...words) => execFileSync("git", words, { encoding: "utf8" });

/** Each message's text and comment, by its id. With no commit, as the file is now. */
function messages(code, commit) {
  const source = commit ? git("show", `${commit}:./${code}.ftl`) : readFileSync(`${code}.ftl`, "utf8");
  const found = source.replaceAll("\r", "").matchAll(/^((?:# .*\n)*)([\w-]+) *=(.*(?:\n .*)*)/gm);
  return new Map([...found].map(([, comment, id, text]) => [id, { comment, text: text.replace(/\s+/g, " ") }]));
}

/** The English of each message when it was last translated. */
function translatedFrom(code) {
  const commits = git("log", "--reverse", "--format=%H", "--diff-filter=AM", "--", `${code}.ftl`).match(/\w+/g) ?? [];
  const [originals, latest] = [new Map(), new Map()];
  for (const commit of [...commits, undefined]) {
    const english = messages("en", commit);
    for (const [id, { comment, text }] of messages(code, commit)) {
      if (latest.get(id) !== comment + text) originals.set(id, english.get(id)?.text);
      latest.set(id, comment + text);
    }
  }
  return originals;
}

const all = readdirSync(".").flatMap((name) => name.match(/^(?!en\.)(.+)\.ftl$/)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((code) => !all.includes(code));
if (unknown) {
  console.error(`There is no language "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}
const english = [...messages("en")];
for (const code of asked.length > 0 ? asked : all) {
  const [ours, originals] = [messages(code), translatedFrom(code)];
  const lacking = english.filter(([id]) => !ours.has(id));
  const outdated = english.filter(([id, { text }]) => ours.has(id) && originals.get(id) !== text);
  console.log(`${code}: ${lacking.length} lacking and ${outdated.length} out of date, of ${english.length}`);
  for (const [id] of lacking) console.log(`  lacking      ${id}`);
  for (const [id] of outdated) console.log(`  out of date  ${id}`);
}
