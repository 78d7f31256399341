import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as en from "../src/i18n/en/notices.ts";
import * as zh from "../src/i18n/zh/notices.ts";

/** The codes that an enum of the records crate is sent as. They reach the page as plain strings. */
function codesOf(file, name) {
  const source = readFileSync(new URL(`../../crates/records/src/${file}`, import.meta.url), "utf8");
  const [body] = source.split(`pub enum ${name} {`)[1].split("\n}");
  return body
    .match(/(?<=^ {4})[A-Z]\w*/gm)
    .map((variant) => variant.replace(/\B[A-Z]/g, "_$&").toLowerCase());
}

const CODES = {
  assumptions: codesOf("notice.rs", "Assumption"),
  damage: codesOf("notice.rs", "Damage"),
  // The server replaces this one by the damage that it holds.
  readErrors: codesOf("error.rs", "ReadError").filter((code) => code !== "unreadable"),
  writeErrors: codesOf("error.rs", "WriteError"),
  losses: codesOf("loss.rs", "Loss"),
  stops: codesOf("replay.rs", "Stop"),
};

for (const [language, notices] of Object.entries({ English: en, Chinese: zh })) {
  test(`every notice about a record has words in ${language}`, () => {
    for (const [kind, codes] of Object.entries(CODES)) {
      expect(Object.keys(notices[kind]).sort(), kind).toEqual(codes.toSorted());
    }
  });
}
