import { ChevronLeft, ChevronRight, Download, FolderOpen, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { apiUrl, useAnswer } from "../api";
import { ExportDialog } from "../files/ExportDialog";
import { OpenDialog } from "../files/OpenDialog";
import type { GameFilter, GamePage } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { goTo, route } from "../route";
import { Button } from "../ui/buttons";
import { openDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { StonePair } from "../ui/StoneIcon";
import { Filters, LevelScores } from "./Filters";
import { GameCard } from "./GameCard";
import "./library.css";

const PAGE_SIZE = 24;

/** The filter and the page live in the address, so that Back returns to them. The server checks them. */
function readAddress(): { filter: GameFilter; page: number } {
  const { page, level, import: batch, ...words } = route.value.params;
  const filter = {
    ...words,
    level: Number(level) || undefined,
    import: Number(batch) || undefined,
  };
  return { filter, page: Math.max(1, Math.floor(Number(page)) || 1) };
}

export function LibraryScreen() {
  const text = t().library;
  const { filter, page } = readAddress();
  const paging = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const { value, failure, loading } = useAnswer<GamePage>(
    apiUrl("games", { ...filter, ...paging }),
  );
  const total = value?.total ?? 0;
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const filtered = Object.values(filter).some(Boolean);

  const show = (params: GameFilter & { page?: number }) =>
    goTo("library", params, { replace: true });
  const changeFilter = (change: GameFilter) => show({ ...filter, ...change });
  const turnTo = (number: number) => {
    show({ ...filter, page: number });
    scrollTo(0, 0);
  };
  // Deleting the last page's only game leaves the address one page too far.
  useEffect(() => {
    if (value && !loading && page > pages) turnTo(pages);
  });

  return (
    <main class="library">
      <div class="library-head">
        <h1>{t().nav.library}</h1>
        <p class="muted" role="status">
          {value && text.count(total)}
        </p>
        <Button
          icon={Download}
          label={filtered ? text.exportThese : text.exportAll}
          disabled={total === 0}
          onClick={() => openDialog(<ExportDialog filter={filter} count={total} />)}
        />
        <Button
          look="primary"
          icon={FolderOpen}
          label={text.open}
          onClick={() => openDialog(<OpenDialog />)}
        />
      </div>
      <LevelScores filter={filter} onChange={changeFilter} />
      <Filters filter={filter} onChange={changeFilter} />
      {filter.import && (
        <div class="import-filter">
          <Notice tone="info">{text.oneImport}</Notice>
          <Button icon={X} label={text.showAll} onClick={() => show({})} />
        </div>
      )}
      {failure && <Notice tone="danger">{describeFailure(failure)}</Notice>}
      {value?.total === 0 && (
        <div class="library-empty">
          <StonePair />
          <p>{filtered ? text.noMatch : text.empty}</p>
          {filtered && <Button label={text.showAll} onClick={() => show({})} />}
        </div>
      )}
      <ul class="game-cards">
        {value?.games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      {pages > 1 && (
        <nav class="pager" aria-label={text.pages}>
          <Button
            icon={ChevronLeft}
            look="icon"
            label={text.previousPage}
            disabled={page <= 1}
            onClick={() => turnTo(page - 1)}
          />
          {text.page(page, pages)}
          <Button
            icon={ChevronRight}
            look="icon"
            label={text.nextPage}
            disabled={page >= pages}
            onClick={() => turnTo(page + 1)}
          />
        </nav>
      )}
    </main>
  );
}
