import { signal } from "@preact/signals";

export type Params = Record<string, string | number | undefined>;

/** The address after `#/`, as a page's name and its parameters. */
function readAddress() {
  const { hash } = location;
  const [page = "", query] = hash.replace(/^#\/?/, "").split("?");
  return { hash, page: page || "play", params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(readAddress());

addEventListener("hashchange", () => {
  route.value = readAddress();
});

/** `?a=1&b=2`, without the parameters that are missing or empty. */
export function toQuery(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return query && `?${query}`;
}

export const addressOf = (page: string, params: Params = {}): string =>
  `#/${page === "play" ? "" : page}${toQuery(params)}`;

/** With `replace`, the browser's Back button skips the address that is left. */
export function goTo(page: string, params?: Params, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(page, params));
  route.value = readAddress();
}
