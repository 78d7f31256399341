import { useSignalEffect } from "@preact/signals";
import { WifiOff } from "lucide-preact";
import { StonePaints } from "../board/StonePaints";
import { t } from "../i18n";
import { PlayScreen } from "../play/PlayScreen";
import { connection, game } from "../play/session";
import { route } from "../route";
import { settings } from "../settings";
import { SetupScreen } from "../setup/SetupScreen";
import { currentDialog } from "../ui/Dialog";
import { Toast } from "../ui/Toast";
import { useShortcuts } from "../ui/useShortcuts";
import { Header } from "./Header";
import "./shell.css";

export function App() {
  useSignalEffect(() => {
    document.documentElement.lang = t().locale;
    document.documentElement.dataset.theme = settings.value.theme;
  });
  useShortcuts({
    b: () => document.querySelector<HTMLElement>('.board-input [tabindex="0"]')?.focus(),
  });
  return (
    <>
      <StonePaints />
      <Header />
      <ConnectionBanner />
      <Screen />
      {currentDialog.value}
      <Toast />
    </>
  );
}

function Screen() {
  const state = game.value;
  if (!state) {
    const text = t().connection;
    return (
      <main class="waiting">
        <h1>{connection.value === "down" ? text.unreachable : text.connecting}</h1>
      </main>
    );
  }
  if (route.value.page === "setup") return <SetupScreen state={state} />;
  return <PlayScreen state={state} />;
}

function ConnectionBanner() {
  if (connection.value !== "down" || !game.value) return null;
  return (
    <div class="connection-banner" role="alert">
      <WifiOff />
      {t().connection.down}
    </div>
  );
}
