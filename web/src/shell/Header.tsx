import { Languages, Settings, Volume2, VolumeX } from "lucide-preact";
import { language, t } from "../i18n";
import { isAwaitedOnline } from "../online/alerts";
import { addressOf, route } from "../route";
import { changeSettings, settings } from "../settings";
import { Button } from "../ui/buttons";
import { openDialog } from "../ui/Dialog";
import { LANGUAGE_NAMES, SettingsDialog } from "./SettingsDialog";

const PAGES = ["play", "online", "puzzles", "analysis", "setup", "library"] as const;
/** The link that stands for a screen which has none of its own. */
const SECTIONS: Record<string, string> = {
  room: "online",
  game: "library",
  review: "library",
  puzzle: "puzzles",
  lesson: "puzzles",
};

export function Header() {
  const { sound } = settings.value;
  const current = SECTIONS[route.value.page] ?? route.value.page;
  const otherLanguage = language.value === "zh" ? "en" : "zh";
  return (
    <header class="header">
      <a class="brand" href={addressOf("play")} aria-label={t().common.appName}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        <span>{t().common.appName}</span>
      </a>
      <nav aria-label={t().nav.label}>
        {PAGES.map((page) => (
          <a key={page} href={addressOf(page)} aria-current={current === page && "page"}>
            {t().nav[page]}
            {page === "online" && current !== page && isAwaitedOnline.value && (
              <span class="nav-dot" role="img" aria-label={t().status.yourTurn} />
            )}
          </a>
        ))}
      </nav>
      <Button
        look="icon"
        icon={Languages}
        label={LANGUAGE_NAMES[otherLanguage]}
        onClick={() => changeSettings({ language: otherLanguage })}
      />
      <Button
        look="icon"
        icon={sound ? Volume2 : VolumeX}
        label={sound ? t().preferences.mute : t().preferences.unmute}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button
        look="icon"
        icon={Settings}
        label={t().preferences.title}
        onClick={() => openDialog(<SettingsDialog />)}
      />
    </header>
  );
}
