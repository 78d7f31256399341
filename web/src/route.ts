import { signal } from "@preact/signals";

/** The address after `#/`, as a page's name and its parameters. */
function readAddress() {
  const [page = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  return { page: page || "play", params: new URLSearchParams(query) };
}

export const route = signal(readAddress());

addEventListener("hashchange", () => {
  route.value = readAddress();
});

export function addressOf(page: string, params?: Record<string, string>): string {
  const query = new URLSearchParams(params).toString();
  return `#/${page === "play" ? "" : page}${query && `?${query}`}`;
}

export function goTo(page: string, params?: Record<string, string>): void {
  if (page !== route.peek().page || params) location.hash = addressOf(page, params);
}
