import type { Color, Point, Protocol, Zone } from "../../generated/wire";
import { colors } from "./game";

export function zone(zone: Zone): string {
  if (zone.kind === "anywhere") return "任意空点";
  if (zone.side === 1) return "天元";
  return `中央 ${zone.side}×${zone.side} 范围${zone.kind === "inside" ? "内" : "外"}`;
}

export const protocols: Record<Protocol, { name: string; explanation: string }> = {
  pro: { name: "Pro", explanation: "黑棋首手下在天元，第 3 手须下在中央 5×5 范围之外。" },
  long_pro: { name: "Long Pro", explanation: "黑棋首手下在天元，第 3 手须下在中央 7×7 范围之外。" },
  swap_first: { name: "一手交换", explanation: "一方先下第 1 手，另一方选择执黑还是执白。" },
  swap: { name: "三手交换", explanation: "一方摆出前三手，另一方选择执黑还是执白。" },
  swap2: {
    name: "两次交换",
    explanation: "一方摆出前三手；另一方选择黑白，或再摆两手，交给对方选择。",
  },
  rif: {
    name: "五手两打",
    explanation: "指定开局，三手可交换；黑棋第 5 手给出两个打点，由白棋留下一个。",
  },
  yamaguchi: {
    name: "山口",
    explanation: "开局方摆出前三手并声明打点数，对方可以交换，随后五手 N 打。",
  },
  soosyrv8: {
    name: "索索夫-8",
    explanation: "三手可交换；白棋下第 4 手并声明打点数（至多 8 个），对方可以再次交换。",
  },
  taraguchi10: {
    name: "塔拉山口-10",
    explanation: "前五手每下一手都可以交换，或由黑棋在第 5 手给出十个打点。",
  },
};

const holding: Record<Color, string> = { black: "执黑", white: "执白" };
const stones: Record<Color, string> = { black: "黑子", white: "白子" };

/** A name that ends in a letter or a digit is set apart from the characters after it. */
const subject = (name: string) => (/\w$/.test(name) ? `${name} ` : name);

export const guide = {
  label: "开局指引",
  yours: (task: string) => `请${task}。`,
  theirs: (name: string, task: string) => `等待${subject(name)}${task}。`,
  tasks: {
    place: (number: number, color: Color, where: Zone) =>
      `在${zone(where)}下第 ${number} 手（${stones[color]}）`,
    choose: (next: Color) => `选择执黑或执白，下一手是${colors[next]}`,
    name: "声明第 5 手的打点数",
    offer: (number: number, total: number) => `给出第 ${number} 个打点（共 ${total} 个）`,
    keep: "从标有字母的打点中留下一个",
  },
  advice: {
    balance: "之后还可能交换，局面宜尽量均衡。",
    choose: "交换只换黑白，盘上的棋子不变。",
    two_more_stones: "也可以再摆一白一黑两手，交给对方选择。",
    ten_offers: "也可以确定执黑，给出十个打点由白棋挑选。",
    name: "打点越多对白棋越有利，因为白棋会留下最弱的一个。",
    offer: "白棋会留下最弱的一个，打点之间不能对称。",
    keep: "留下对黑棋最不利的一个，其余的会被拿走。",
  },
  choices: {
    stay: (color: Color) => `不换，${holding[color]}`,
    swap: (color: Color) => `交换，${holding[color]}`,
    two_more_stones: "再摆两手",
    ten_offers: "五手十打",
  },
  decisions: {
    stayed: (name: string, color: Color) => `${subject(name)}不交换，${holding[color]}`,
    swapped: (name: string, color: Color) => `${subject(name)}交换，改为${holding[color]}`,
    two_more_stones: (name: string) => `${subject(name)}选择再摆两手`,
    ten_offers: (name: string) => `${subject(name)}选择五手十打`,
    named: (name: string, count: number) => `${subject(name)}声明 ${count} 个打点`,
    kept: (name: string, point: Point) => `${subject(name)}留下了 ${point}`,
  },
  opened: (name: string) => `${subject(name)}开局`,
  offers: (points: Point[]) => `打点：${points.join("、")}`,
  named: (opening: string) => `开局：${opening}`,
  outOfZone: "不在可落子范围内",
  offered: "打点",
  mirrored: (point: Point, offer: Point) =>
    `${point} 与打点 ${offer} 对称：旋转或翻转后棋形完全相同，只算同一个打点。请另选一点。`,
};
