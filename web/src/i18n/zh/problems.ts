import { type Failure, putNoticeInWords, type Wording } from "../wording";
import { colors, rules } from "./game";
import { unreadable, writeErrors } from "./notices";
import { zone } from "./opening";

export const failures: Wording<Failure> = {
  offline: () => "连接已断开，操作没有生效。",
  stale: () => "局面刚刚变了，请再试一次。",
  game_over: () => "对局已经结束。",
  out_of_turn: ({ to_move }) => `现在轮到${colors[to_move]}。`,
  off_board: ({ point }) => `${point} 在棋盘之外。`,
  occupied: ({ point }) => `${point} 已经有棋子了。`,
  forbidden: ({ foul }) => `${foul.point} 是黑棋的禁手点。`,
  pass_not_allowed: () => "只有“有禁手”规则可以停一手。",
  pass_too_early: () => "前三手不能停一手。",
  nothing_to_undo: () => "没有可以悔的棋。",
  nothing_to_redo: () => "没有可以恢复的棋。",
  too_soon: () => "你刚刚提出过这个请求。",
  not_this_step: () => "按开局规则，现在不是这一步。",
  wrong_zone: (problem) => `这一手必须下在${zone(problem.zone)}。`,
  bad_offer_count: ({ max }) => `打点数须在 1 到 ${max} 之间。`,
  same_offer: ({ offer }) => `${offer} 已经是打点了。`,
  not_offered: ({ point }) => `${point} 不是打点，请从标有字母的棋子中选一个。`,
  unsuited_protocol: () => "这种开局规则不适用于所选的规则或棋盘。",
  not_available: () => "现在不能这样做。",
  already_won: ({ color }) => `${colors[color]}已经连线获胜了。`,
  bad_size: ({ rule, min, max }) => `${rules[rule].name}的棋盘须为 ${min} 到 ${max} 路。`,
  bad_level: ({ min, max }) => `难度须在 ${min} 到 ${max} 之间。`,
  bad_clock: ({ max_seconds }) => `用时须在 1 到 ${max_seconds} 秒之间。`,
  bad_request: ({ detail }) => `无法识别这个请求（${detail}）。`,
  no_room_to_shift: () => "无法平移：某个分支里有棋子或标记已经在边线上。",
  not_found: () => "找不到这局棋。",
  no_such_puzzle: () => "找不到这道题。",
  too_long: ({ max }) => `不能超过 ${max} 个字。`,
  bad_encoding: ({ name }) => `无法识别文字编码“${name}”。`,
  unreadable: ({ cause }) => unreadable(cause),
  unwritable: ({ cause }) => putNoticeInWords(writeErrors, cause),
  storage: ({ detail }) => `棋局保存失败，操作没有生效（${detail}）。`,
};
