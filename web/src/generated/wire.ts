// Generated from crates/server/src/wire. Do not edit.

export type Action = { "type": "place", point: Point, } | { "type": "pass" } | { "type": "undo" } | { "type": "redo" } | { "type": "restart" } | { "type": "resign" } | { "type": "draw" } | { "type": "hint" } | { "type": "rematch" };

/**
 * Which actions would be accepted now.
 */
export type Allowed = { place: boolean, pass: boolean, undo: boolean, redo: boolean, restart: boolean, resign: boolean, draw: boolean, hint: boolean, rematch: boolean, };

/**
 * What a new game may be.
 */
export type Catalogue = {
/**
 * The program's version.
 */
version: string, rules: Array<RuleInfo>,
/**
 * Weakest first.
 */
levels: Array<LevelInfo>,
/**
 * The most that a time control's seconds or increment may be. The least time is 1 second.
 */
max_clock_seconds: number, };

/**
 * From the page. Each is answered by a `state` to every tab, or by `refused` to the sender.
 */
export type ClientMessage = { "type": "new_game", settings: NewGame, } | { "type": "act", tag: Tag, action: Action, } | { "type": "continue", game: number, } | { "type": "ping" };

/**
 * The clocks at the moment the message was sent. They start with the game's first move.
 */
export type Clocks = { remaining_ms: Sides<number>,
/**
 * Whose clock the page should count down.
 */
running: Color | null, };

export type Color = "black" | "white";

export type ColorChoice = "black" | "white" | "random";

/**
 * A point forbidden to Black.
 */
export type Foul = { point: Point, kind: FoulKind,
/**
 * The overline, or each four or three, in line order. Every shape includes `point`.
 */
shapes: Array<Array<Point>>, };

export type FoulKind = "overline" | "double_four" | "double_three";

export type GameState = {
/**
 * Goes back with every action on this position.
 */
tag: Tag, variant: Variant, setup: Setup, moves: Array<Move>,
/**
 * Who moves next, or would if the game had not ended.
 */
to_move: Color,
/**
 * The stones still to place in this turn: 1, or 2 in Connect6.
 */
stones_left: number,
/**
 * The stones to mark as the last move: both of a Connect6 turn, none after a pass.
 */
last_turn: Array<Point>,
/**
 * The points that the side to move may not play: empty unless Black is to move in Renju.
 */
forbidden: Array<Foul>, outcome: Outcome | null, seats: Sides<Seat>, time_control: TimeControl,
/**
 * Null in an untimed game.
 */
clocks: Clocks | null,
/**
 * Whether the computer is choosing its turn.
 */
thinking: boolean,
/**
 * Whether a hint has been asked for and has not come yet.
 */
hinting: boolean,
/**
 * The suggested stones for this turn; empty until asked for, and again after any change.
 */
hint: Array<Point>, can: Allowed, score: Score, };

export type LevelInfo = { level: number,
/**
 * In English.
 */
name: string, };

/**
 * One stone or one pass. A Connect6 turn is two moves.
 */
export type Move = { color: Color,
/**
 * Null for a pass.
 */
point: Point | null, };

export type NewGame = { variant: Variant, opponent: Opponent, time_control: TimeControl,
/**
 * The empty board with Black to move, if left out.
 */
setup?: Setup,
/**
 * Moves already made after the set-up, to play on from; null is a pass.
 */
moves?: Array<Point | null>, };

export type Opponent = { "kind": "person" } | { "kind": "computer", level: number, my_color: ColorChoice, };

/**
 * How a game ended.
 */
export type Outcome = {
/**
 * Null for a draw.
 */
winner: Color | null, reason: Reason,
/**
 * The winning row from end to end; empty for every other reason.
 */
line: Array<Point>, };

/**
 * A point such as `"h8"`: a column letter from `a` on the left (`i` is not skipped), then a row
 * number from 1 at the bottom.
 */
export type Point = string;

/**
 * Why something was refused, as a code with parameters for the page to put into words.
 */
export type Problem = { "code": "stale" } | { "code": "game_over" } | { "code": "out_of_turn", to_move: Color, } | { "code": "off_board", point: Point, } | { "code": "occupied", point: Point, } | { "code": "forbidden", foul: Foul, } | { "code": "pass_not_allowed" } | { "code": "pass_too_early" } | { "code": "nothing_to_undo" } | { "code": "nothing_to_redo" } | { "code": "not_available" } | { "code": "already_won", color: Color, line: Array<Point>, } | { "code": "bad_size", rule: Rule, min: number, max: number, } | { "code": "bad_level", min: number, max: number, } | { "code": "bad_clock", max_seconds: number, } | { "code": "bad_request", detail: string, } | { "code": "not_found" } | { "code": "storage", detail: string, };

export type Reason = "line" | "forbidden" | "full_board" | "only_forbidden_left" | "two_passes" | "resignation" | "time" | "agreement";

export type Rule = "freestyle" | "standard" | "renju" | "caro" | "caro6" | "connect6" | "four";

export type RuleInfo = { rule: Rule, min_size: number, max_size: number, default_size: number, stones_per_turn: number, allows_pass: boolean, };

/**
 * The results of a run of rematches and restarts, with this game's once it has ended.
 */
export type Score = {
/**
 * The wins of whoever holds each colour in this game.
 */
wins: Sides<number>, draws: number, };

/**
 * Who plays a colour.
 */
export type Seat = { "kind": "person", number: number, } | { "kind": "computer", level: number, };

/**
 * From the server. A connection begins with `hello`, then a `state`.
 */
export type ServerMessage = { "type": "hello", catalogue: Catalogue, } | { "type": "state", state: GameState, } | { "type": "refused", problem: Problem, } | { "type": "pong" };

/**
 * The position before the first move.
 */
export type Setup = { stones: Array<Stone>, to_move: Color,
/**
 * In Connect6, the first turn has one stone instead of two.
 */
mid_turn?: boolean, };

/**
 * One value for each colour.
 */
export type Sides<T> = { black: T, white: T, };

export type Stone = { color: Color, point: Point, };

/**
 * Names one position of one game.
 */
export type Tag = {
/**
 * The game's id, which is also its id in the library.
 */
game: number,
/**
 * Rises by exactly 1 with each accepted move, so the second stone of a Connect6 turn can be
 * sent before the first has been answered.
 */
revision: number, };

export type TimeControl = { "kind": "none" } | { "kind": "per_move", seconds: number, } | { "kind": "total", seconds: number, increment_seconds: number, };

export type Variant = { rule: Rule, size: number, };
