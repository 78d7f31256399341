/** Handing files and pasted text to the server, and showing what came of each. */
import { signal } from "@preact/signals";
import { apiUrl, change, succeeded } from "../api";
import type { Imported, ImportOptions } from "../generated/wire";
import type { Failure } from "../i18n/wording";
import { goTo } from "../route";

export type Overrides = Pick<ImportOptions, "rule" | "size" | "encoding">;

export interface OpenedFile {
  /** Kept so that it can be read again in another way. Pasted text has no name. */
  content: File | string;
  overrides: Overrides;
  /** What is in the library now, which a later reading that fails leaves in place. */
  imported?: Imported;
  failure?: Failure;
}

/** The files of the latest opening. */
export const openedFiles = signal<readonly OpenedFile[]>([]);
/** How many of them the server has still to read. */
export const unread = signal(0);

export const fileName = ({ content }: OpenedFile): string | undefined =>
  typeof content === "string" ? undefined : content.name;

async function read(file: OpenedFile): Promise<OpenedFile> {
  const options = { ...file.overrides, name: fileName(file), replace: file.imported?.import };
  const request = { method: "POST", body: file.content };
  const { value, failure } = await change<Imported>(apiUrl("imports", options), request);
  unread.value--;
  return { ...file, imported: value ?? file.imported, failure };
}

function showWhatWasOpened(replace: boolean): void {
  const [only, ...others] = openedFiles.value.flatMap(({ imported }) => imported ?? []);
  if (!only) return;
  if (others.length > 0) goTo("library", {}, { replace });
  else if (only.count > 1) goTo("library", { import: only.import }, { replace });
  else goTo("game", { id: only.first_game }, { replace });
}

export async function readFiles(contents: readonly (File | string)[]): Promise<void> {
  openedFiles.value = [];
  unread.value = contents.length;
  for (const content of contents) {
    const file = await read({ content, overrides: {} });
    openedFiles.value = [...openedFiles.value, file];
  }
  showWhatWasOpened(false);
}

export async function readAgain(file: OpenedFile, overrides: Overrides): Promise<void> {
  // A second reading at once would replace the same import twice, and leave its games doubled.
  if (unread.value > 0) return;
  unread.value = 1;
  const again = await read({ ...file, overrides });
  openedFiles.value = openedFiles.value.map((other) => (other === file ? again : other));
  showWhatWasOpened(true);
}

export async function discardOpened(): Promise<void> {
  const imports = openedFiles.value.flatMap(({ imported }) => imported?.import ?? []);
  goTo("library", {}, { replace: true });
  for (const id of imports) succeeded(await change(apiUrl(`imports/${id}`), { method: "DELETE" }));
}
