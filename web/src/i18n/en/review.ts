import type { Advice, Color, Gain, Grade, Point, Remark, Rule, Threat } from "../../generated/wire";
import { putInWords, type Wording } from "../wording";
import { colors, fouls } from "./game";
import { threatName } from "./threats";

const grades: Record<Grade, string> = {
  only_defence: "Only defence",
  best: "Best move",
  good: "Good move",
  forced: "Forced",
  lost: "Lost position",
  opening: "Opening stone",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
  missed_win: "Missed win",
  losing_move: "Losing move",
};

const span = (row: Point[]) => `${row[0]}–${row.at(-1)}`;
const turn = (stones: Point[]) => stones.join("+");

function phrases(rule: Rule) {
  const rows = (threats: Threat[]) =>
    threats
      .map(({ kind, stones }) => `the ${threatName(kind, rule)} ${span(stones)}`)
      .join(" and ");
  const unit = rule === "connect6" ? "turns" : "moves";
  return {
    rows,
    making: (threats: Threat[]) => (threats.length > 0 ? `, making ${rows(threats)}` : ""),
    within: (turns: number) => (turns > 1 ? `in ${turns} ${unit}` : "at once"),
  };
}

function remarks(mover: { color: Color; rule: Rule; chance: number }): Wording<Remark> {
  const { rows, making, within } = phrases(mover.rule);
  const [us, them] = [colors[mover.color], mover.color === "black" ? colors.white : colors.black];
  return {
    completes: ({ row }) => `This completes the row ${span(row)}`,
    foul: ({ kind }) => `This point is forbidden to Black, as it makes ${fouls[kind]}`,
    misses_win: () => "This missed a forced win",
    delays_win: () => "This put off the win",
    ignores: ({ row }) => `This left ${rows([row])} unanswered`,
    allows_win: ({ turns, reply, makes, trap }) => {
      const start = reply.length > 0 ? ` with ${turn(reply)}` : "";
      const end = trap ? `, as Black is forbidden to block at ${trap}` : "";
      return `This let ${them} win ${within(turns)}${start}${making(makes)}${end}`;
    },
    wastes: ({ makes }) => `This used up ${rows(makes)} too soon`,
    remote: () => "This was too far from the other stones",
    concedes: ({ reply, makes }) =>
      reply.length > 0
        ? `This gave ${them} time for ${turn(reply)}${making(makes)}`
        : "This gave up ground",
    only_defence: ({ threat, blocks }) =>
      blocks.length > 0
        ? `Every other answer to ${rows(blocks)} loses`
        : `Nothing else stops the forced win that ${them} would start at ${threat}`,
    wins: ({ turns, makes }) => `This forces a win ${within(turns)}${making(makes)}`,
    blocks: ({ blocks }) => `This blocks ${rows(blocks)}`,
    threatens: ({ makes }) => `This makes ${rows(makes)}`,
    lost: ({ turns }) =>
      turns === null
        ? `${us} had almost no chance left`
        : `${us} was losing already, and ${them} now wins ${within(turns)}`,
    opening: () => "This stone was placed under the opening rule, so it is not graded",
    steady: () => `This leaves ${us} a chance of about ${mover.chance}%`,
  };
}

function advise({ gain, stones, makes }: Advice, rule: Rule): string {
  const { making, within } = phrases(rule);
  const gains: Wording<Gain> = {
    wins: ({ turns }) => `wins ${within(turns)}`,
    only_holds: () => "is the only defence",
    holds: () => "keeps the game alive",
    resists: () => "lasts longer",
    improves: () => "is better",
  };
  return `${turn(stones)} ${putInWords(gains, gain)}${making(makes)}`;
}

const tasks: Record<Gain["code"] | "lasts", (color: Color) => string> = {
  wins: (color) => `${colors[color]} has a forced win here. Find how it starts.`,
  only_holds: (color) => `Only one defence saves ${colors[color]}. Find it.`,
  holds: (color) => `The ringed move loses by force. Find one for ${colors[color]} that does not.`,
  resists: (color) =>
    `${colors[color]} is in trouble, but the ringed move loses by force. Find one that does not.`,
  lasts: (color) =>
    `${colors[color]} is losing, but need not lose so soon. Find a move that lasts longer than the ringed one.`,
  improves: (color) => `Find a better move for ${colors[color]} than the ringed one.`,
};

const FOR_PEOPLE = "Chances here allow for human error, so they are nearer 50% than in analysis.";

export const review = {
  title: "Review",
  empty: "This game has no moves to review.",
  progress: (done: number, total: number) => `Reviewing ${done} / ${total}`,
  graph: "Win rate",
  reading: (step: number, black: number | undefined) =>
    black === undefined ? `Turn ${step}` : `Turn ${step}, Black ${black}%`,
  moments: "Moments that mattered",
  seeking: "Looking for the moments that mattered…",
  noMoments: "No serious error was found.",
  nextMoment: "Next moment",
  start: "Start of the game",
  help: `Step through the moves, or choose a point on the graph. ${FOR_PEOPLE}`,
  waiting: "Not judged yet. The review works back from the last move.",
  comment: "Comment",
  grades,
  remarks,
  advise,
  join: (remark: string, advice?: string) => (advice ? `${remark}; ${advice}.` : `${remark}.`),
  chanceOf: (color: Color) => `${colors[color]}'s chance:`,
  proved: "Proved",
  estimated: `Estimated. ${FOR_PEOPLE}`,
  won: "Win",
  lost: "Loss",
  better: "Better line",
  sequel: "Follow-up",
  retry: "Try again",
  tasks,
  secondStone: "Now place the second stone.",
  judging: "Judging…",
  answers: {
    solved: "Well done!",
    notBest: (remark: string) => `${remark} There is an even better move.`,
    failed: "Not this one",
    noWin: "No forced win was found after this move.",
    noBetter: "Not clearly better",
    slower: "There is a quicker win",
    repeated: "As in the game",
    mirrored: "The position is symmetrical, so this comes to the same as the move in the game.",
  },
  another: "Try another",
  answer: "Show answer",
  back: "Back to review",
};
