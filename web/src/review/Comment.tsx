/** A judgement in words, and on the board. */
import { ShieldCheck } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Rows } from "../board/layers";
import type { Advice, Color, Grade, Point, RetryJudgement, Rule } from "../generated/wire";
import { t } from "../i18n";
import { putInWords } from "../i18n/wording";
import { StoneIcon } from "../ui/StoneIcon";
import { GradeBadge, GradeIcon } from "./grades";
import { isProved, rowsNamedIn } from "./scene";

type Verdict = Pick<RetryJudgement, "grade" | "remark" | "after">;

export function sentence(verdict: Verdict, color: Color, rule: Rule, advice?: Advice | null) {
  const { remarks, advise, join } = t().review;
  const remark = putInWords(remarks({ color, rule, chance: verdict.after }), verdict.remark);
  return join(remark, advice ? advise(advice, rule) : undefined);
}

interface Props {
  grade?: Grade | undefined;
  title: string;
  subtitle: string | undefined;
  chance?: { color: Color; before?: number; after: number } | undefined;
  children: ComponentChildren;
}

export function Comment({ grade, title, subtitle, chance, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="review-comment" aria-label={t().review.comment} aria-live="polite" tabIndex={0}>
      <header>
        {grade && <GradeIcon grade={grade} />}
        <strong>{title}</strong>
        <span class="muted truncated">{subtitle}</span>
        {chance && (
          <span class="review-chances">
            <StoneIcon color={chance.color} />
            <span class="visually-hidden">{t().review.chanceOf(chance.color)}</span>
            {chance.before !== undefined && chance.before !== chance.after && (
              <>
                <Chance percent={chance.before} />→
              </>
            )}
            <Chance percent={chance.after} />
          </span>
        )}
      </header>
      <p>{children}</p>
    </section>
  );
}

function Chance({ percent }: { percent: number }) {
  const { proved, estimated, won, lost } = t().review;
  if (!isProved(percent)) {
    return <span class="review-chance" title={estimated}>{`≈${percent}%`}</span>;
  }
  return (
    <span class={`review-chance proved ${percent > 0 ? "win" : "loss"}`} title={proved}>
      <ShieldCheck />
      {percent > 0 ? won : lost}
    </span>
  );
}

/** Layers: the rows that the sentence names, and the grade on the turn's last stone. */
export function RemarkLayers(props: { verdict: Verdict; stones: Point[]; badge: boolean }) {
  const { verdict, stones, badge } = props;
  const last = stones.at(-1);
  const rows = rowsNamedIn(verdict.remark).map((row) => row.stones);
  return (
    <>
      <g class="named-rows">
        <Rows rows={rows} tone={verdict.remark.code === "ignores" ? "win" : "hint"} />
      </g>
      {badge && last && <GradeBadge grade={verdict.grade} point={last} />}
    </>
  );
}
