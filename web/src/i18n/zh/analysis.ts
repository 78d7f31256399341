import type { Color, Opening } from "../../generated/wire";
import { colors } from "./game";

const within = (turns: number) => (turns <= 1 ? "下一步" : ` ${turns} 步内`);

const solver = {
  label: "算杀",
  working: { proof: "正在算杀…", defences: "正在扫描防点…" },
  unproved: { proof: "没有算出杀棋", defences: "没有发现对方的杀棋" },
  unprovedNote: "这不等于没有杀棋，也可能只是还没算到。",
  longer: "再算一分钟",
  proved: (winner: Color, turns: number) => `已证明：${colors[winner]}${within(turns)}必胜`,
  starts: (line: string[]) => `从 ${line[0]} 开始，对方怎么防都不行。`,
  tryAny: (again: boolean): string =>
    again ? "轮到你了。" : "在棋盘上任意防一手，看看为什么防不住。",
  refuted: (defence: string[], answer: string[]) =>
    answer.length > 0
      ? `${defence.join(" ")} 防不住，对方下 ${answer.join(" ")}。`
      : `${defence.join(" ")} 防不住。`,
  defend: "我来防守",
  another: "换一种防法",
  line: "显示路线",
  addLine: "加入棋谱",
  holding: (points: string[]) => {
    if (points.length === 0) return "已证明：没有防点";
    if (points.length === 1) return `唯一防 ${points[0]}，其余必败`;
    return points.length <= 4
      ? `防点 ${points.join("、")}，其余必败`
      : `除标出的 ${points.length} 个防点外，其余必败`;
  },
  mayHold: (count: number) => `时间已到，还有 ${count} 个点没有排除`,
  threat: (winner: Color, turns: number, someHold: boolean) =>
    `不防的话，${colors[winner]}${within(turns)}获胜。${someHold ? "在没有标记的点" : "任意"}落子，看看为什么防不住。`,
  threatLine: "显示对方杀法",
};

export const analysis = {
  open: "分析",
  saved: "已保存",
  saving: "保存中…",
  savedNote: "每次修改都会保存到“我的棋谱”。",
  opening: ({ code, chinese }: Opening) => `${chinese}（${code}）`,
  bar: (black: number) => `估计胜率：黑棋 ${black}%，白棋 ${100 - black}%`,
  noEstimate: "暂无估计",
  provedWin: (winner: Color) => `已证明${colors[winner]}必胜`,
  pane: "显示",
  panes: { engine: "引擎", tree: "着法", notes: "注释" },

  engine: "引擎",
  engineOff: "打开引擎，即可看到最佳着法和胜率。",
  unplayable: "这个局面不可能出现在对局中，无法分析。",
  depth: (depth: number) => `深度 ${depth}`,
  deeper: "继续算",
  looksDecided: "看起来胜负已分，可以用“算杀”来证明。",
  candidates: "最佳着法",
  candidate: (point: string, percent: number) => `${point}，估计胜率 ${percent}%，显示后续路线`,
  play: (point: string) => `下在 ${point}`,
  moreLines: "多分析几个点",
  fewerLines: "少分析几个点",
  askHow: "在棋盘上选择要分析的点。",
  stopAsking: (point: string) => `不再单独分析 ${point}`,
  excludeHow: "在棋盘上选择要排除的点。",
  without: (points: string[]) => `已排除 ${points.join("、")}`,
  includeAll: "取消全部排除",
  tools: {
    ask: "指定点",
    exclude: "排除",
    triangle: "三角标记",
    circle: "圆形标记",
    square: "方形标记",
    cross: "叉形标记",
    letter: "字母标记",
  },
  tasks: { proof: "算杀", defences: "扫描防守" },
  overlays: { threats: "棋形", heat: "热力图" },
  points: {
    candidate: (percent: number) => `估计胜率 ${percent}%`,
    heat: (percent: number) => `权重 ${percent}`,
    holds: "防点",
    excluded: "已排除",
  },
  solver,

  noMoves: "双方都由你落子。退回去改下另一手，就会产生分支。",
  noMove: "局面",
  folded: "点击查看更多分支",
  promote: "设为主分支",
  delete: "删除这一手及后续",
  deleted: "分支已删除。",
  undo: "撤销上次修改",
  comment: "给这个局面写注释",
  ratings: { brilliant: "妙手", good: "好手", dubious: "疑问手", bad: "恶手" },
  turn: {
    label: "旋转、翻转或平移",
    anticlockwise: "向左旋转",
    clockwise: "向右旋转",
    left_right: "左右翻转",
    top_bottom: "上下翻转",
    left: "左移",
    up: "上移",
    down: "下移",
    right: "右移",
  },
};
