import { Pencil, Play, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { apiUrl, change, posting, succeeded } from "../api";
import type { GameSummary, Rename } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import type { Failure } from "../i18n/wording";
import { continueGame } from "../play/commands";
import { goTo, route } from "../route";
import { type Action, SubmitButton } from "../ui/buttons";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { showToast } from "../ui/Toast";
import { titleOf } from "./summary";

export const continueAction = ({ id }: GameSummary): Action => ({
  label: t().library.continue,
  icon: Play,
  onClick: () => continueGame(id),
});

export function renameAndDelete(game: GameSummary): Action[] {
  const text = t().library;
  return [
    { label: text.rename, icon: Pencil, onClick: () => openDialog(<RenameDialog game={game} />) },
    { label: text.delete, icon: Trash2, onClick: () => deleteGame(game.id) },
  ];
}

async function deleteGame(id: number): Promise<void> {
  if (!succeeded(await change(apiUrl(`games/${id}`), { method: "DELETE" }))) return;
  if (route.value.page !== "library") goTo("library", {}, { replace: true });
  const restore = () => change(apiUrl(`games/${id}/restore`), { method: "POST" }).then(succeeded);
  showToast(t().library.deleted, { label: t().common.undo, onClick: restore });
}

function RenameDialog({ game }: { game: GameSummary }) {
  const text = t().library;
  const [title, setTitle] = useState(game.title);
  const [failure, setFailure] = useState<Failure>();
  const save = async () => {
    const answer = await change(apiUrl(`games/${game.id}`), {
      ...posting({ title } satisfies Rename),
      method: "PATCH",
    });
    if (answer.failure) setFailure(answer.failure);
    else closeDialog();
  };
  return (
    <Dialog title={text.rename} footer={<SubmitButton label={t().common.save} />} onSubmit={save}>
      <input
        class="input"
        aria-label={text.name}
        placeholder={titleOf({ ...game, title: "" })}
        data-first-focus
        value={title}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTitle(event.currentTarget.value)}
      />
      {failure && <Notice tone="danger">{describeFailure(failure)}</Notice>}
    </Dialog>
  );
}
