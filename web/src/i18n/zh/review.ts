import type { Advice, Color, Gain, Grade, Point, Remark, Rule, Threat } from "../../generated/wire";
import { putInWords, type Wording } from "../wording";
import { colors, fouls } from "./game";
import { threatName } from "./threats";

const grades: Record<Grade, string> = {
  only_defence: "唯一防",
  best: "最佳着法",
  good: "好手",
  forced: "必应",
  lost: "已是败势",
  opening: "开局",
  inaccuracy: "缓手",
  mistake: "疑问手",
  blunder: "恶手",
  missed_win: "漏杀",
  losing_move: "败着",
};

const span = (row: Point[]) => `${row[0]}–${row.at(-1)}`;
const turn = (stones: Point[]) => stones.join("、");

function phrases(rule: Rule) {
  const rows = (threats: Threat[]) =>
    threats.map(({ kind, stones }) => ` ${span(stones)} 的${threatName(kind, rule)}`).join("和");
  const unit = rule === "connect6" ? "回合" : "步";
  return {
    rows,
    making: (threats: Threat[]) => (threats.length > 0 ? `，形成${rows(threats)}` : ""),
    wins: (turns: number) => (turns > 1 ? `在 ${turns} ${unit}内必胜` : "立即获胜"),
  };
}

function remarks(mover: { color: Color; rule: Rule; chance: number }): Wording<Remark> {
  const { rows, making, wins } = phrases(mover.rule);
  const [us, them] = [colors[mover.color], mover.color === "black" ? colors.white : colors.black];
  return {
    completes: ({ row }) => `这一手连成 ${span(row)}，赢下此局`,
    foul: ({ kind }) => `这一手是黑棋的${fouls[kind]}`,
    misses_win: () => "这一手错过了必胜的机会",
    delays_win: () => "这一手推迟了胜利",
    ignores: ({ row }) => `这一手没有防住${rows([row])}`,
    allows_win: ({ turns, reply, makes, trap }) => {
      const start = reply.length > 0 ? `下 ${turn(reply)}${making(makes)}，` : "";
      const end = trap ? `，最后在 ${trap} 抓禁` : "";
      return `此后${them}${start}${wins(turns)}${end}`;
    },
    wastes: ({ makes }) => `这一手过早走掉了${rows(makes)}`,
    remote: () => "这一手离其他棋子太远",
    concedes: ({ reply, makes }) =>
      reply.length > 0 ? `这一手让${them}抢到 ${turn(reply)}${making(makes)}` : "这一手有损局面",
    only_defence: ({ threat, blocks }) =>
      blocks.length > 0
        ? `面对${rows(blocks)}，其他应法都会输`
        : `${them}从 ${threat} 起有杀，只有这样下才防得住`,
    wins: ({ turns, makes }) => `${us}${wins(turns)}${making(makes).replace("，", "，这一手")}`,
    blocks: ({ blocks }) => `这一手挡住了${rows(blocks)}`,
    threatens: ({ makes }) => `这一手形成${rows(makes)}`,
    lost: ({ turns }) =>
      turns === null ? `${us}已经几乎没有机会` : `${us}已是败势，此后${them}${wins(turns)}`,
    opening: () => "这一手是按开局规则摆下的，不作评分",
    steady: () => `这一手之后，${us}的胜率约为 ${mover.chance}%`,
  };
}

function advise({ gain, stones, makes }: Advice, rule: Rule): string {
  const { making, wins } = phrases(rule);
  const gains: Wording<Gain> = {
    wins: ({ turns }) => wins(turns),
    only_holds: () => "才是唯一防",
    holds: () => "还可一战",
    resists: () => "能坚持更久",
    improves: () => "局面更好",
  };
  return `改下 ${turn(stones)}${making(makes)}，${putInWords(gains, gain)}`;
}

const tasks: Record<Gain["code"] | "lasts", (color: Color) => string> = {
  wins: (color) => `${colors[color]}在这里有杀，请找出第一手。`,
  only_holds: (color) => `${colors[color]}只有一种防法，请把它找出来。`,
  holds: (color) => `实战下在红圈处，对方就有杀。请为${colors[color]}找一手不被杀的棋。`,
  resists: (color) => `${colors[color]}形势不利，而下在红圈处对方就有杀。请找一手不被杀的棋。`,
  lasts: (color) => `${colors[color]}已是败势，但不必输得这么快。请找一手比红圈处更顽强的。`,
  improves: (color) => `实战下在红圈处。请为${colors[color]}找一手更好的。`,
};

const FOR_PEOPLE = "这里的胜率考虑了人会失误，所以比分析时更接近 50%。";

export const review = {
  title: "复盘",
  empty: "这局棋还没有落子，无法复盘。",
  progress: (done: number, total: number) => `正在复盘 ${done} / ${total}`,
  graph: "胜率曲线",
  reading: (step: number, black: number | undefined) =>
    black === undefined ? `第 ${step} 步` : `第 ${step} 步，黑棋胜率 ${black}%`,
  moments: "关键时刻",
  seeking: "正在寻找关键时刻…",
  noMoments: "没有发现明显的失误。",
  nextMoment: "下一关键手",
  start: "开局",
  help: `逐手查看，或在曲线上任选一处。${FOR_PEOPLE}`,
  waiting: "这一手还没有分析到。复盘从最后一手往前进行。",
  comment: "讲解",
  grades,
  remarks,
  advise,
  join: (remark: string, advice?: string) => (advice ? `${remark}；${advice}。` : `${remark}。`),
  chanceOf: (color: Color) => `${colors[color]}的胜率：`,
  proved: "已证明",
  estimated: `估计值。${FOR_PEOPLE}`,
  won: "必胜",
  lost: "必败",
  better: "推荐变化",
  sequel: "后续变化",
  retry: "再试一次",
  tasks,
  secondStone: "请再下第二子。",
  judging: "正在判断…",
  answers: {
    solved: "答对了！",
    notBest: (remark: string) => `${remark}不过还有更好的一手。`,
    failed: "还不对",
    noWin: "这样下之后，没有找到必胜的走法。",
    noBetter: "没有明显改善",
    slower: "还有更快的胜法",
    repeated: "与实战相同",
    mirrored: "局面是对称的，这一手与实战那一手没有区别。",
  },
  another: "换一手",
  answer: "看答案",
  back: "返回复盘",
};
