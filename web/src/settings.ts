import { isBoolean, oneOf, stored } from "./stored";

export const THEMES = ["auto", "light", "dark"] as const;
export const LANGUAGES = ["auto", "zh", "en"] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  language: (typeof LANGUAGES)[number];
  sound: boolean;
  moveNumbers: boolean;
  confirmTaps: boolean;
}

export const settings = stored<Settings>(
  "wuzi.settings",
  { theme: "auto", language: "auto", sound: true, moveNumbers: false, confirmTaps: true },
  {
    theme: oneOf(THEMES),
    language: oneOf(LANGUAGES),
    sound: isBoolean,
    moveNumbers: isBoolean,
    confirmTaps: isBoolean,
  },
);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
}
