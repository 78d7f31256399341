import { Ban, CircleQuestionMark, Pickaxe, Play, X } from "lucide-preact";
import type { StudyView } from "../generated/wire";
import { t } from "../i18n";
import { DeepenDialog } from "../kept/DeepenDialog";
import { sourceOf, WorthBadge, worthInWords } from "../kept/WorthBadge";
import { describeRemark } from "../replay/notes";
import { Button } from "../ui/buttons";
import { openDialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { StoneIcon } from "../ui/StoneIcon";
import { estimatedPercent } from "./percent";
import { preferences, togglePreference } from "./preferences";
import type { AnalysisProps } from "./props";
import type { Coach } from "./useCoach";
import { type Candidate, moveOf } from "./useEstimates";
import { whyStopped } from "./useSearch";

const isDecided = ({ win_rate }: Candidate) => win_rate === 0 || win_rate === 1;

/** Live analysis: the best moves, each with its win rate and its line. */
export function EnginePane({ view, coach }: AnalysisProps) {
  const text = t().analysis;
  const { facts } = view;
  const { active, best, stored, other, wishes } = coach;
  const isOn = preferences.value.engine;
  const isLive = isOn && facts !== null && !facts.outcome;
  const tool = (name: "ask" | "exclude") => ({
    label: text.tools[name],
    disabled: !isLive || !!other,
    pressed: wishes.tool === name,
    onClick: () => coach.toggleTool(name),
  });
  return (
    <section class="pane engine" aria-label={text.panes.engine}>
      <div class="engine-bar">
        <Switch
          label={other ?? text.engine}
          checked={isOn}
          onChange={() => togglePreference("engine")}
        />
        <Progress view={view} coach={coach} />
        <Button icon={CircleQuestionMark} {...tool("ask")} />
        <Button icon={Ban} {...tool("exclude")} />
      </div>
      <div class="engine-body">
        <Remarks view={view} coach={coach} />
        <ol
          class="candidates"
          aria-label={text.candidates}
          // A row that changes places under the pointer is not told that it has left.
          onPointerLeave={() => coach.wish({ hovered: undefined })}
        >
          {coach.candidates.map((candidate) => (
            <CandidateRow key={moveOf(candidate)} candidate={candidate} coach={coach} />
          ))}
        </ol>
        {stored && <p class="kept-source">{sourceOf(stored)}</p>}
        {active.value?.message && <p class="kept-source">{active.value.message}</p>}
        {best && isDecided(best) && !best.proved && <p class="remark">{text.looksDecided}</p>}
        {view.line.notices.map((remark) => (
          <Notice key={remark.english} tone="warning">
            {describeRemark(remark)}
          </Notice>
        ))}
      </div>
    </section>
  );
}

function Progress({ view, coach }: { view: StudyView; coach: Coach }) {
  const text = t().analysis;
  const { active, stored, wishes, wish } = coach;
  if (coach.kept.isDeepening) {
    const show = () => openDialog(<DeepenDialog position={view.facts?.position} />);
    return <Button look="icon" icon={Pickaxe} label={t().kept.deepening} onClick={show} />;
  }
  const isOpen = active.value && !active.value.candidates.every(isDecided) && !stored?.proved;
  if (isOpen && !active.running && !wishes.thinkLonger) {
    return <Button label={text.deeper} onClick={() => wish({ thinkLonger: true })} />;
  }
  const depth = active.value?.depth;
  const words =
    stored && !wishes.asked ? t().kept.short[stored.origin] : depth && text.depth(depth);
  return <span class={active.running ? "depth running" : "depth"}>{words || ""}</span>;
}

function Remarks({ view: { facts }, coach }: { view: StudyView; coach: Coach }) {
  const text = t().analysis;
  const { active, wishes, wish } = coach;
  if (!facts) return <p class="remark">{text.unplayable}</p>;
  if (facts.outcome) return <p class="remark">{t().result.reason(facts.outcome)}</p>;
  if (!preferences.value.engine) return <p class="remark">{text.engineOff}</p>;
  if (active.failure) return <Notice tone="danger">{whyStopped(active.failure)}</Notice>;
  const dismissable = (remark: string, label: string, onClick: () => void) => (
    <p class="remark">
      <span class="truncated">{remark}</span>
      <Button look="icon" icon={X} label={label} onClick={onClick} />
    </p>
  );
  return (
    <>
      {wishes.tool === "ask" && <p class="remark">{text.askHow}</p>}
      {wishes.excluded.length > 0
        ? dismissable(text.without(wishes.excluded), text.includeAll, () => wish({ excluded: [] }))
        : wishes.tool === "exclude" && <p class="remark">{text.excludeHow}</p>}
    </>
  );
}

function CandidateRow({ candidate, coach }: { candidate: Candidate; coach: Coach }) {
  const text = t().analysis;
  const { wishes, wish } = coach;
  const [first, ...rest] = candidate.line;
  if (!first) return null;
  const { point, color } = first;
  const [isAsked, isPinned] = [point === wishes.asked, point === wishes.pinned];
  const { win_rate, proved } = candidate;
  const name =
    proved || win_rate === null
      ? `${point} ${proved ? worthInWords(candidate) : t().kept.noRate}`
      : text.candidate(point, estimatedPercent(win_rate));
  return (
    <li class={isAsked ? "asked" : undefined} data-move={point}>
      <button
        type="button"
        class="candidate"
        aria-label={name}
        aria-pressed={isPinned}
        onClick={() => wish({ pinned: isPinned ? undefined : point })}
        onPointerEnter={({ pointerType }) => pointerType !== "touch" && wish({ hovered: point })}
        onPointerLeave={() => wish({ hovered: undefined })}
      >
        <WorthBadge worth={candidate} />
        <StoneIcon color={color} />
        <strong>{point}</strong>
        <span class="muted truncated">{rest.map((stone) => stone.point).join(" ")}</span>
      </button>
      {isAsked && (
        <Button
          look="icon"
          icon={X}
          label={text.stopAsking(point)}
          onClick={() => wish({ asked: undefined, pinned: undefined })}
        />
      )}
      <Button look="icon" icon={Play} label={text.play(point)} onClick={() => coach.play(point)} />
    </li>
  );
}
