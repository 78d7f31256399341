/** The state of the guests' listener, and the owner's way to change it. */
import { useState } from "preact/hooks";
import { apiUrl, change, posting, useAnswer } from "../api";
import type { HostingSettings, HostingState } from "../generated/wire";
import type { Failure } from "../i18n/wording";

const URL = apiUrl("hosting");

/** The `value` is null for a guest. */
export const useHosting = () => useAnswer<HostingState | null>(URL);

/** `apply` resolves to whether the settings are now in force; if not, `refusal` says why. */
export function useHostingChange() {
  const [refusal, setRefusal] = useState<Failure>();
  const apply = async (settings: HostingSettings) => {
    const { failure } = await change(URL, { ...posting(settings), method: "PUT" });
    setRefusal(failure);
    return !failure;
  };
  return { apply, refusal };
}
