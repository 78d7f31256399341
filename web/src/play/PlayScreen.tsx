import type { GameState } from "../generated/wire";
import { t } from "../i18n";
import { reviewAction } from "../review/action";
import { Button } from "../ui/buttons";
import { Actions } from "./Actions";
import { localTable } from "./commands";
import { TableView } from "./TableView";

/** The game at this screen. */
export function PlayScreen({ state }: { state: GameState }) {
  const afterGame = (
    <>
      {state.moves.length > 0 && (
        <Button look="primary" {...reviewAction({ game: state.tag.game })} />
      )}
      <Button label={t().actions.rematch} onClick={() => localTable.act({ type: "rematch" })} />
    </>
  );
  return (
    <TableView table={localTable} afterGame={afterGame}>
      <Actions state={state} />
    </TableView>
  );
}
