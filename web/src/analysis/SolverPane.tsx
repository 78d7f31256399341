import { LoaderCircle, ShieldCheck, ShieldQuestionMark, X } from "lucide-preact";
import type { Defences, Proof } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { pointsOf, turnsOf } from "../position/position";
import { movesIn, stepOfMove } from "../replay/steps";
import { type Action, Button } from "../ui/buttons";
import type { AnalysisProps } from "./props";
import { stepsShown } from "./view";

const ICONS = { proved: ShieldCheck, unproved: ShieldQuestionMark, working: LoaderCircle };

interface Report {
  tone: keyof typeof ICONS;
  headline: string;
  detail?: string;
  actions?: (Action | undefined | false)[];
}

/** What the solver has found. Only what it has proved gets the shield and the solid colour. */
export function SolverPane(props: AnalysisProps) {
  const { tone, headline, detail, actions = [] } = report(props);
  const Icon = ICONS[tone];
  const close = () => props.coach.setTask(undefined);
  return (
    <section class={`pane engine solver ${tone}`} aria-label={t().analysis.solver.label}>
      <div class="solver-words" aria-live="polite">
        <h2>
          <Icon />
          {headline}
        </h2>
        {detail && <p>{detail}</p>}
      </div>
      <Button look="icon" icon={X} label={t().common.close} onClick={close} />
      <div class="solver-actions">
        {actions.map((action) => action && <Button key={action.label} {...action} />)}
      </div>
    </section>
  );
}

function report(props: AnalysisProps): Report {
  const text = t().analysis.solver;
  const { facts } = props.view;
  const { solver, task, proof, defences, trial } = props.coach;
  const tried = lastDefence(props);
  if (facts?.outcome) {
    const { winner } = facts.outcome;
    const isRefuted = tried && winner === trial?.attacker;
    return {
      tone: isRefuted ? "proved" : "unproved",
      headline: `${t().result.verdict(winner)} · ${t().result.reason(facts.outcome)}`,
      detail: isRefuted ? text.refuted(tried.defence, tried.answer) : undefined,
      actions: [tried?.retry],
    };
  }
  if (proof) return proofReport(props, proof);
  if (defences) return defencesReport(props, defences);
  if (solver.running) {
    const headline = text.working[task ?? "proof"];
    return { tone: "working", headline, actions: [tried?.retry] };
  }
  if (solver.failure) return { tone: "unproved", headline: describeFailure(solver.failure) };
  return {
    tone: "unproved",
    headline: text.unproved[task ?? "proof"],
    detail: text.unprovedNote,
    actions: [tryLonger(props), tried?.retry],
  };
}

function proofReport(props: AnalysisProps, proof: Proof): Report {
  const text = t().analysis.solver;
  const { study, view, coach } = props;
  const tried = proof.winner === coach.trial?.attacker ? lastDefence(props) : undefined;
  const isDefending = proof.winner !== view.facts?.to_move;
  const defend = { label: text.defend, onClick: coach.tryToDefend };
  const addLine = () => {
    coach.setTask(undefined);
    study.play(pointsOf(proof.line), view);
  };
  const refutation = tried && text.refuted(tried.defence, tried.answer);
  const next = isDefending ? text.tryAny(!!tried) : !tried && text.starts(pointsOf(proof.line));
  return {
    tone: "proved",
    headline: text.proved(proof.winner, proof.turns),
    detail: [refutation, next].filter(Boolean).join(" "),
    actions: [
      !isDefending && !coach.isReplying && defend,
      tried?.retry,
      lineToggle(props, text.line),
      !coach.trial && { label: text.addLine, onClick: addLine },
    ],
  };
}

function defencesReport(props: AnalysisProps, { threat, holding, is_complete }: Defences): Report {
  const text = t().analysis.solver;
  return {
    tone: is_complete ? "proved" : "unproved",
    headline: is_complete ? text.holding(holding) : text.mayHold(holding.length),
    detail: text.threat(threat.winner, threat.turns, holding.length > 0),
    actions: [lineToggle(props, text.threatLine), !is_complete && tryLonger(props)],
  };
}

const lineToggle = ({ coach }: AnalysisProps, label: string): Action => ({
  label,
  pressed: coach.provedLine !== undefined,
  onClick: () => coach.wish({ showLine: !coach.provedLine }),
});

const tryLonger = ({ coach }: AnalysisProps): Action | false =>
  !coach.wishes.solveLonger && {
    label: t().analysis.solver.longer,
    onClick: () => coach.wish({ solveLonger: true }),
  };

/** The defence that the player tried last, the answer to it, and the way back to before it. */
function lastDefence({ study, view, coach: { trial } }: AnalysisProps) {
  const steps = stepsShown(view);
  const turns = turnsOf(movesIn(steps));
  const index = turns.findLastIndex(({ color }) => color !== trial?.attacker);
  const tried = turns[index]?.moves.filter(
    ({ number }) => trial && stepOfMove(steps, number) > trial.from,
  );
  if (!tried?.[0]) return undefined;
  const before = steps[stepOfMove(steps, tried[0].number) - 1]?.node;
  return {
    defence: tried.map(({ point }) => point ?? t().moves.pass),
    answer: pointsOf(turns[index + 1]?.moves ?? []),
    retry: { label: t().analysis.solver.another, onClick: () => study.goTo(() => before) },
  };
}
