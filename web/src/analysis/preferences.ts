import { isBoolean, stored } from "../stored";

export const preferences = stored(
  "wuzi.analysis",
  { engine: true, moreLines: false, threats: false, heat: false },
  { engine: isBoolean, moreLines: isBoolean, threats: isBoolean, heat: isBoolean },
);

export function togglePreference(name: keyof typeof preferences.value): void {
  preferences.value = { ...preferences.value, [name]: !preferences.value[name] };
}
