/** The player's wishes, sent to the server, and what the page shows of its answers. */
import { computed, effect, signal } from "@preact/signals";
import type { Action, Foul, NewGame } from "../generated/wire";
import { describeFailure } from "../i18n";
import type { Failure } from "../i18n/wording";
import { goTo, route } from "../route";
import { playSound } from "../sound";
import { showToast } from "../ui/Toast";
import { game, request } from "./session";

/** The forbidden point that the player last tried. */
export const triedFoul = signal<Foul | null>(null);
/** How many moves are shown while the player looks back through the game. */
export const lookingBackAt = signal<number | null>(null);

export const positionKey = computed(() => JSON.stringify(game.value?.tag));

effect(() => {
  positionKey.value;
  triedFoul.value = null;
  lookingBackAt.value = null;
});

export async function act(action: Action): Promise<void> {
  lookingBackAt.value = null;
  triedFoul.value = null;
  const failure = await request(({ tag }) => ({ type: "act", tag, action }));
  if (failure?.code === "forbidden") {
    triedFoul.value = failure.foul;
    playSound("refused");
  } else if (failure) {
    showToast(describeFailure(failure));
  }
}

/** Starts a game and shows it, or resolves to why not. */
export async function startGame(settings: NewGame): Promise<Failure | undefined> {
  const failure = await request(() => ({ type: "new_game", settings }));
  if (!failure && route.peek().page !== "play") goTo("play");
  return failure;
}

/** Brings an unfinished game of the library back to the table. */
export async function continueGame(id: number): Promise<void> {
  const failure = await request(() => ({ type: "continue", game: id }));
  if (failure) showToast(describeFailure(failure));
  else goTo("play");
}
