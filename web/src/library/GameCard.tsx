import { analyseAction } from "../analysis/address";
import { Board } from "../board/Board";
import { Stones } from "../board/layers";
import { sharingActions } from "../files/sharing";
import type { GameSummary } from "../generated/wire";
import { t } from "../i18n";
import { COLORS, sizeName } from "../position/names";
import { reviewAction } from "../review/action";
import { addressOf } from "../route";
import { Button } from "../ui/buttons";
import { Menu } from "../ui/Menu";
import { continueAction, renameAndDelete } from "./gameActions";
import { Players } from "./Players";
import { dateOf, playersOf, resultOf, titleOf } from "./summary";

export function GameCard({ game }: { game: GameSummary }) {
  const { id, variant } = game;
  const stones = COLORS.flatMap((color) => game.stones[color].map((point) => ({ point, color })));
  const address =
    game.kind === "study" ? addressOf("analysis", { game: id }) : addressOf("game", { id });
  const result = resultOf(game);
  const facts = [
    t().rules[variant.rule].name,
    sizeName(variant.size),
    t().library.moves(game.move_count),
  ];
  return (
    <li class="game-card">
      <Board size={variant.size} thumbnail>
        <Stones stones={stones} />
      </Board>
      <div class="game-facts">
        <h2 class="truncated">
          <a href={address}>{titleOf(game)}</a>
        </h2>
        <p class="muted truncated">{facts.join(" · ")}</p>
        <Players names={playersOf(game.players, game)} />
        <div class="game-foot">
          {game.can_continue ? (
            <Button {...continueAction(game)} />
          ) : (
            <span class={`result-tag ${result.tone}`}>{result.text}</span>
          )}
          <span class="muted truncated">{dateOf(game)}</span>
        </div>
      </div>
      {game.move_count > 0 && (
        <div class="game-review">
          <Button {...reviewAction({ game: id })} />
        </div>
      )}
      <Menu
        look="icon"
        label={t().common.more}
        actions={[
          analyseAction({ game: id }),
          ...sharingActions({ game: id }),
          ...renameAndDelete(game),
        ]}
      />
    </li>
  );
}
