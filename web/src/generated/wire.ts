// Generated from crates/wire. Do not edit.

export type Action = { "type": "place", point: Point, } | { "type": "pass" } | { "type": "take", color: Color, } | { "type": "branch" } | { "type": "name", count: number, } | { "type": "undo" } | { "type": "redo" } | { "type": "restart" } | { "type": "resign" } | { "type": "draw" } | { "type": "hint" } | { "type": "retry" } | { "type": "rematch" } | { "type": "accept", proposal: Proposal, } | { "type": "decline" } | { "type": "withdraw" };

/**
 * A better turn than the one that was played.
 */
export type Advice = { gain: Gain, stones: Array<Point>,
/**
 * The rows that it makes.
 */
makes: Array<Threat>,
/**
 * Its stones, and the play expected after them.
 */
line: Array<Stone>, };

/**
 * Which actions would be accepted now.
 */
export type Allowed = { hint: boolean,
/**
 * Choose a point: to place a stone, or in the opening to offer or keep one.
 */
place: boolean, negotiate: boolean, pass: boolean, undo: boolean, redo: boolean, resign: boolean, draw: boolean, restart: boolean, rematch: boolean, };

export type Analysis = {
/**
 * Null if only positions after it are known, or nothing.
 */
position: Worth | null,
/**
 * Best first.
 */
moves: Array<KnownMove>, };

/**
 * Another program's database.
 */
export type AnalysisFile = { id: number, name: string, positions: number, };

/**
 * The answer to `GET /api/analysis/settings`.
 */
export type AnalysisSettings = {
/**
 * Null for a guest, whose analysis is neither set nor kept.
 */
resources: Resources | null, most_threads: number, most_memory_mb: number,
/**
 * The names of the other engines.
 */
engines: Array<string>, files: Array<AnalysisFile>, };

/**
 * The query of `GET /api/backup`.
 */
export type BackupOptions = {
/**
 * The page's settings, as any text, to be given back on restoring.
 */
settings?: string, };

export type BookEntry = { id: string,
/**
 * Its place in its file, from 1.
 */
number: number, title: string, soundness: Soundness, status: PuzzleStatus | null, };

/**
 * The query of the routes under `/api/puzzle-books`.
 */
export type BookQuery = { book?: string,
/**
 * The one puzzle to remove.
 */
id?: string,
/**
 * For a file whose puzzles state none.
 */
rule?: Rule, };

export type Branch = { node: number, move: Move | null, };

export type Candidate = {
/**
 * The move, and the play that is expected to follow.
 */
line: Array<Stone>,
/**
 * For the side to move, from 0 to 1. A draw counts a half.
 */
win_rate: number, };

/**
 * What a new game may be.
 */
export type Catalogue = {
/**
 * The program's version.
 */
version: string, rules: Array<RuleInfo>, protocols: Array<ProtocolInfo>,
/**
 * Weakest first.
 */
levels: Array<LevelInfo>,
/**
 * The most that a time control's seconds or increment may be. The least time is 1 second.
 */
max_clock_seconds: number, };

/**
 * One side's expected result in percent, a draw counting a half. 0 and 100 are proved, and
 * everything between is an estimate for a game between people.
 */
export type Chance = number;

export type Change = { point: Point, color: Color | null, };

export type ChatLine = {
/**
 * Counts the room's lines from 1.
 */
number: number,
/**
 * The `number` of the speaker's seat.
 */
seat: number, text: string, };

/**
 * From the page. Each is answered by a `state` to every tab, or by `refused` to the sender.
 */
export type ClientMessage = { "type": "new_game", settings: NewGame, } | { "type": "act", tag: Tag, action: Action, } | { "type": "continue", game: number, } | { "type": "attend",
/**
 * Rooms to be told of even if their games have ended. Only the first `attend` reads it.
 */
known: Array<RoomId>,
/**
 * A room to say nothing of until the next `attend`, because the page is connected to it.
 */
except: RoomId | null, } | { "type": "ping" };

/**
 * The clocks as they read at the message's `at_ms`. They start with the game's first move.
 */
export type Clocks = { remaining_ms: Sides<number>,
/**
 * Whose clock the page should count down.
 */
running: Color | null, };

/**
 * The body of `PATCH /api/imports/{id}`.
 */
export type Collect = {
/**
 * Empty for none.
 */
collection: string, };

/**
 * `GET /api/collections` gives those that have a game, by name.
 */
export type Collection = { name: string, games: number,
/**
 * A collection is nothing but the imports that bear its name.
 */
imports: Array<number>, };

/**
 * The colour of a stone, or of the player who places it.
 */
export type Color = "black" | "white";

export type ColorChoice = "black" | "white" | "random";

/**
 * A player's games with one colour.
 */
export type ColorProfile = { standing: Standing,
/**
 * The most played first.
 */
openings: Array<[Opening, Standing]>, favourites: Array<Habit>,
/**
 * Lines after which the player has lost twice or more, and more often than won.
 */
costliest: Array<Habit>, };

export type ComputerSeat = {
/**
 * 0 for another engine, whose name is among the players.
 */
level: number, color: Color, };

export type Continuation = {
/**
 * Null for a pass.
 */
point: Point | null,
/**
 * The other points that are the same move, in a position that is symmetrical.
 */
mirrors: Array<Point>, games: number,
/**
 * Black's wins.
 */
black: number, white: number, draws: number, };

export type CourseStage = { stage: PuzzleStage, rule: Rule, tally: SolvedCount, };

export type DatabaseFault = "unrecognised" | "empty" | "too_large";

export type Decision = { by: Color,
/**
 * How many stones were on the board once it was made.
 */
stones: number, } & ({ "kind": "took", color: Color, swapped: boolean, } | { "kind": "branched", branch: OpeningBranch, } | { "kind": "named", count: number, } | { "kind": "kept", point: Point, });

export type Deepening = { id: number, position: Position, state: DeepeningState, searches: number, millis: number, };

/**
 * The answer of every route under `/api/deepenings`. `POST` takes a `Position`.
 */
export type DeepeningQueue = {
/**
 * They take turns.
 */
deepenings: Array<Deepening>,
/**
 * Whether a game or another search has the processors.
 */
is_waiting: boolean,
/**
 * Why the last step failed. It will be tried again.
 */
trouble: Problem | null, };

/**
 * `PUT /api/deepenings/{id}` takes one.
 */
export type DeepeningState = "active" | "stopped" | "settled";

export type Defences = {
/**
 * How the opponent would win if it were their turn.
 */
threat: Proof,
/**
 * The moves that are not refuted yet, which a scan gives best first. Every other legal point
 * is proved to lose.
 */
holding: Array<Point>,
/**
 * False if the time ran out before all of `holding` had been tried.
 */
is_complete: boolean,
/**
 * Those that a scan has proved to win.
 */
winning: Array<Point>,
/**
 * A scan's estimates of the rest, for the side to move, best first.
 */
win_rates: Array<[Point, number]>, };

/**
 * Games of one import that were deleted together are listed as the first of them.
 */
export type Deletion = {
/**
 * In milliseconds since 1970.
 */
at: number, count: number,
/**
 * Null unless `count` is more than one.
 */
import: number | null, };

export type DrillAnswer = {
/**
 * The study's, as the page last saw it. The answer is `stale` if that has passed.
 */
revision: number | null,
/**
 * The last step's.
 */
node: number,
/**
 * Null is a pass.
 */
point: Point | null,
/**
 * Asks for the move instead, which counts as having forgotten it.
 */
gives_up: boolean,
/**
 * Whether the move has just been shown, so that playing it proves nothing.
 */
was_shown: boolean, };

/**
 * The body of `POST /api/drill`.
 */
export type DrillRequest = { game: number,
/**
 * The side that is played from memory.
 */
color: Color,
/**
 * Without one, the most pressing line begins.
 */
answer?: DrillAnswer, };

export type DrillStep = {
/**
 * It ends at the position on the board.
 */
line: GameView,
/**
 * Null when a line begins.
 */
verdict: DrillVerdict | null,
/**
 * The moves that would be right, after one that was forgotten. Null is a pass.
 */
shown: Array<Point | null>, is_over: boolean,
/**
 * The positions in which this colour moves, and how many of them are new or due.
 */
cards: number, waiting: number,
/**
 * Until the next of the others is due, if there are any.
 */
minutes_to_next: number | null, };

export type DrillVerdict = "right" | "elsewhere" | "forgotten";

/**
 * A change at the source's node. Nodes are numbered afresh after each.
 */
export type Edit = { "type": "save" } | { "type": "play", moves: Array<Point | null>, } | { "type": "comment", text: string, } | { "type": "annotate",
/**
 * The move of each step after the first, up to the comment's. Deleted moves come back.
 */
line: Array<Move | null>,
/**
 * The comment that it replaces, then earlier tries that may have been stored. Any other
 * comment that is found there is kept too.
 */
was: Array<string>, text: string, } | { "type": "rate", rating: number, } | { "type": "mark", point: Point, shape: Shape | null, } | { "type": "promote" } | { "type": "delete" } | { "type": "turn", how: Turning, } | { "type": "shift", columns: number, rows: number, } | { "type": "undo" } | { "type": "redo" };

export type EngineFault = { "code": "missing" } | { "code": "unsuited" } | { "code": "failed" } | { "code": "hung" } | { "code": "no_move" } | { "code": "illegal", point: Point, };

/**
 * The search's opinion. It is never a proof, however sure it is.
 */
export type Estimate = { depth: number,
/**
 * Best first.
 */
candidates: Array<Candidate>, };

/**
 * The body of `POST /api/analysis/estimates`, whose answer is one `Estimate` a line, ever deeper.
 */
export type EstimateRequest = { position: Position, millis: number,
/**
 * How many of the best moves to weigh.
 */
lines: number, excluded: Array<Point>,
/**
 * Weighs this move alone.
 */
only?: Point,
/**
 * Lifts the limit of `millis`, for the owner.
 */
endless?: boolean, };

/**
 * `after` and `turn` are for a `Source` that shows the position as it was asked for.
 */
export type Example = { summary: GameSummary, after: number, turn: number, };

export type Explored = {
/**
 * Some of the games, the last added first.
 */
examples: Array<Example>,
/**
 * How many of the player's games are not counted yet, after an update or a restore.
 */
unindexed: number,
/**
 * The most played first.
 */
moves: Array<Continuation>, games: number,
/**
 * Black's wins.
 */
black: number, white: number, draws: number, };

/**
 * What the same query of `GET /api/export` would download.
 */
export type ExportCheck = { file_name: string,
/**
 * What the format cannot hold. Show these before the download.
 */
losses: Array<Notice>,
/**
 * The games that are not in the file whole, by cause.
 */
left_out: Array<LeftOut>, };

/**
 * What records can be written as.
 */
export type ExportFormat = "moves" | "sgf" | "psq" | "lib" | "championship" | "link" | "svg" | "png" | "gif";

/**
 * The query of `GET /api/export` and `GET /api/export/check`, together with a `Source` for one
 * game, or else a `GameFilter` for many.
 */
export type ExportOptions = { format: ExportFormat, };

/**
 * A point forbidden to Black.
 */
export type Foul = { point: Point, kind: FoulKind,
/**
 * The overline, or each four or three, in line order. Every shape includes `point`.
 */
shapes: Array<Array<Point>>,
/**
 * Whether White would win there in the game at the table, so that Black cannot block.
 */
trap: boolean, };

/**
 * The three restrictions on Black.
 */
export type FoulKind = "overline" | "double_four" | "double_three";

export type Gain = { "code": "wins",
/**
 * The winner's turns, this one included.
 */
turns: number, } | { "code": "only_holds" } | { "code": "holds" } | { "code": "resists" } | { "code": "improves" };

export type GameFact = { "rule": Rule } | { "size": number } | { "moves": number } | { "kind": GameKind } | { "result": ResultFilter } | { "level": number } | { "unnamed": Color } | "can_continue" | "unscored" | "undated_study";

/**
 * The query of `GET /api/games`, of an export of many games and of the explorer's routes. Every
 * given part must match.
 */
export type GameFilter = {
/**
 * Words that must all occur in the title, names, event, date or file name, in any case. A
 * word may also be the name or the code of one of the 26 openings.
 */
search?: string,
/**
 * More to search for. In a query the list is written as JSON.
 */
terms?: Array<SearchTerm>, rule?: Rule, kind?: GameKind, result?: ResultFilter,
/**
 * The computer's level.
 */
level?: number,
/**
 * The games of one import.
 */
import?: number,
/**
 * The games of the collection with this name.
 */
collection?: string,
/**
 * Whether the games are in any collection.
 */
collected?: boolean,
/**
 * The whole name of Black or White. The case of the letters A to Z does not matter.
 */
player?: string,
/**
 * Only the games in which I had a side: against the computer or online.
 */
mine?: boolean,
/**
 * The colour of `player`, or mine.
 */
color?: Color, from_year?: number, to_year?: number,
/**
 * A part of the event's name.
 */
event?: string, protocol?: Protocol,
/**
 * The code of one of the 26 openings, such as `D4`.
 */
opening?: string, };

/**
 * An empty text is an unknown one.
 */
export type GameInfo = { title: string, players: Sides<string>, date: string, event: string, round: string, place: string,
/**
 * The opening protocol, such as `Soosyrv-8`.
 */
protocol: string,
/**
 * The result that the record states.
 */
result: GameResult | null, };

export type GameKind = "computer" | "two_players" | "online" | "imported" | "study";

/**
 * The answer to `GET /api/games` and `GET /api/deleted`.
 */
export type GamePage = {
/**
 * As they are sorted, or latest deleted first.
 */
games: Array<GameSummary>,
/**
 * How many games match, on all pages together.
 */
total: number, };

export type GameResult = "black" | "white" | "draw";

/**
 * A player is named throughout by the colour that they hold now, which a swap changes.
 */
export type GameState = {
/**
 * Goes back with every action on this position.
 */
tag: Tag, variant: Variant, setup: Setup, moves: Array<Move>,
/**
 * The colour of the next stone, even if the game has ended.
 */
to_move: Color,
/**
 * Who acts next. Outside an opening it is `to_move`.
 */
acting: Color,
/**
 * Who this state is for. Null for a spectator, and for two people at one screen.
 */
me: Color | null,
/**
 * Null in a game with no opening protocol.
 */
opening: OpeningState | null,
/**
 * What one of two people apart has asked of the other.
 */
proposal: PendingProposal | null,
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
 * Why another engine has not moved. The game waits for `retry`, or for an undo.
 */
fault?: Problem,
/**
 * Left out unless the game is rated.
 */
rated?: RatedState,
/**
 * Whether a hint has been asked for and has not come yet.
 */
hinting: boolean,
/**
 * The suggested stones for this turn; empty until asked for, and again after any change.
 */
hint: Array<Point>,
/**
 * The suggested choice, where an opening asks for a colour or a number.
 */
hinted_choice: Action | null, can: Allowed, score: Score, };

/**
 * A game in the list. An empty text is an unknown one.
 */
export type GameSummary = { id: number, kind: GameKind, variant: Variant, title: string,
/**
 * Empty for a game played at this screen, whose players the page names.
 */
players: Sides<string>,
/**
 * Null unless the game is against the computer.
 */
computer: ComputerSeat | null,
/**
 * Null unless the game is against the computer or online.
 */
my_color: Color | null, event: string,
/**
 * The day of play: `YYYY-MM-DD`, or whatever a file said.
 */
date: string,
/**
 * When it was begun or imported, in milliseconds since 1970.
 */
created_at: number,
/**
 * The same as `YYYY-MM-DD`, where the server is.
 */
created_on: string,
/**
 * The file that it was imported from.
 */
file_name: string, opening: Opening | null, result: GameResult | null, move_count: number,
/**
 * The last position, for a thumbnail.
 */
stones: Sides<Array<Point>>,
/**
 * Whether it was played here and is unfinished, so that `continue` should be offered.
 */
can_continue: boolean,
/**
 * How often a study has been changed; null for any other game.
 */
revision: number | null,
/**
 * Whether it is against the computer but in no score, having begun from a given position.
 */
is_unscored: boolean,
/**
 * Null except in the answer to `GET /api/deleted`.
 */
deletion: Deletion | null, };

/**
 * One line of a record. A tree may have millions of nodes, so the page asks for each line in turn.
 */
export type GameView = {
/**
 * Null for a link.
 */
summary: GameSummary | null, variant: Variant, info: GameInfo,
/**
 * The swaps and offers of the main line's opening, if the record has them.
 */
opening: OpeningState | null,
/**
 * From the start, which has no move, to the end of the line. Applying each step's `changes`
 * and then its `move` to the empty board gives its position.
 */
steps: Array<Step>,
/**
 * Which step has the `node` that was asked for; null if none was.
 */
asked_step: number | null,
/**
 * Where a game starts that plays on from this line: see `NewGame`.
 */
setup: Setup,
/**
 * How the line ends, if it obeys the rule to its last move and the game is over there.
 */
outcome: Outcome | null,
/**
 * The record's result, on a main line that has no `outcome`.
 */
stated_result: StatedResult | null,
/**
 * What was assumed or found wrong in a link, and why the line breaks the rule if it does.
 */
notices: Array<Notice>, };

/**
 * How good a turn was. Errors come last, the worst at the end.
 */
export type Grade = "only_defence" | "best" | "good" | "forced" | "lost" | "opening" | "inaccuracy" | "mistake" | "blunder" | "missed_win" | "losing_move";

export type Habit = { variant: Variant,
/**
 * The last is the player's own.
 */
moves: Array<Move>, standing: Standing, };

/**
 * The answer to `GET /api/habits`, from the player's latest reviewed games.
 */
export type Habits = { habits: Array<SkillHabit>, };

/**
 * What the owner chooses. It is the body of `PUT /api/hosting`.
 */
export type HostingSettings = { open: boolean,
/**
 * Where to listen, as `0.0.0.0:5580`. Port 0 is replaced by a free one on opening.
 */
address: string,
/**
 * Where a reverse proxy is reached, as `https://wuzi.example.org`; empty if there is none.
 */
public_url: string, };

/**
 * The owner's answer to `GET /api/hosting`. A guest's is null.
 */
export type HostingState = { settings: HostingSettings,
/**
 * What a link may begin with, likeliest first. Empty while the listener is closed.
 */
origins: Array<string>,
/**
 * Whether links work on this computer alone.
 */
is_local_only: boolean,
/**
 * How many guests are in memory: those who are connected, or were a moment ago.
 */
guests: number, };

export type ImportEvent = { "type": "progress", share: number, } | { "type": "done", imported: Imported, } | { "type": "failed", problem: Problem, };

/**
 * The query of `POST /api/imports`, whose body is the file, the ZIP or the pasted text as it is,
 * or any number of files as `multipart/form-data`.
 */
export type ImportOptions = {
/**
 * The file's name. It never decides the format.
 */
name?: string,
/**
 * Replaces the rule that the file states or suggests.
 */
rule?: Rule,
/**
 * For games that state no size.
 */
size?: number,
/**
 * A name such as `big5`, or a code page such as `1251`.
 */
encoding?: string,
/**
 * An earlier import of the same file, whose games are deleted once this one has succeeded.
 */
replace?: number,
/**
 * Takes games that a Wuzi library exported as mere records: they are somebody else's.
 */
as_records?: boolean,
/**
 * Makes the answer one `ImportEvent` a line.
 */
progress?: boolean,
/**
 * The collection to put the games in.
 */
collection?: string,
/**
 * Any number that the caller has not used before, by which to cancel the import.
 */
ticket?: number, };

/**
 * The games are in the library now.
 */
export type Imported = {
/**
 * Names the import in a filter, in `replace` and in `DELETE /api/imports/{id}`.
 */
import: number,
/**
 * What the file turned out to be, such as `SGF`.
 */
format: string,
/**
 * How many games were added.
 */
count: number,
/**
 * How many were not, because they were there already.
 */
skipped: number,
/**
 * The id of the first game that was added, or if none was, of the first that was there.
 */
first_game: number, assumptions: Array<Notice>, warnings: Array<Notice>,
/**
 * How many warnings are left out of the list.
 */
more_warnings: number,
/**
 * Why some of several files gave no game. Each names its `file`.
 */
unread: Array<Notice>,
/**
 * How many such files are left out of the list.
 */
more_unread: number,
/**
 * How many of the games were played in Wuzi, and have come back as the player's own.
 */
own_games: number,
/**
 * How many more claim that, but have been changed since and are kept as records.
 */
changed_games: number,
/**
 * Some of the file's text that is not ASCII, by which to judge the encoding.
 */
sample: string, };

export type KnownMove = { point: Point,
/**
 * The other points that are the same move, in a position that is symmetrical.
 */
mirrors: Array<Point>,
/**
 * For the side to move, from 0 to 1. It is an estimate, and neither of those, unless `proved`.
 */
win_rate: number,
/**
 * Who is proved to win.
 */
proved: Color | null, depth: number,
/**
 * Those searched along its best line; 0 if another engine did the work.
 */
nodes: number, origin: Origin,
/**
 * The engine and its network, or the file.
 */
source: string, };

/**
 * A short text on a point.
 */
export type Label = {
/**
 * Where it stands.
 */
point: Point,
/**
 * What it says.
 */
text: string, };

export type LeftOut = { cause: Omission, count: number,
/**
 * The first ten.
 */
games: Array<NamedGame>, };

export type LessonStep = { id: string, topic: LessonTopic, done: boolean, };

export type LessonTopic = "five" | "open_three" | "block" | "four_three" | "forbidden" | "trap";

export type LevelInfo = { level: number,
/**
 * In English.
 */
name: string, };

/**
 * `GET /api/scores` gives one for each level at which a game in the library has been finished.
 * Only games from the empty board count, and copies of one game count once.
 */
export type LevelScore = { level: number, wins: number, losses: number, draws: number, };

/**
 * Something that guests may have only so much of. `docs/hosting.md` gives each its meaning.
 */
export type Limit = "connections" | "address_connections" | "guest_sockets" | "guests" | "new_guests" | "requests" | "messages" | "message_bytes" | "rooms" | "guest_rooms" | "room_sockets" | "chat_messages" | "upload_bytes" | "record_nodes" | "transfer_bytes" | "stored_bytes" | "database_bytes" | "wait_seconds";

export type ListenFault = "port_taken" | "foreign_address" | "not_permitted" | "other";

/**
 * A position is kept as a puzzle only if it is proved.
 */
export type MadePuzzle = { id: string, soundness: Soundness, };

export type Mark = { point: Point, shape: Shape, };

export type Misses = { games: number,
/**
 * The games in which it was missed at least once.
 */
missed: number, };

/**
 * The server's time, in milliseconds since 1970. It never jumps while the server runs.
 */
export type Moment = number;

/**
 * One stone or one pass. A Connect6 turn is two moves.
 */
export type Move = { color: Color,
/**
 * Null for a pass.
 */
point: Point | null, };

export type NamedGame = { id: number,
/**
 * Its title, players and date, as far as it has them.
 */
name: string, };

export type NewGame = { opponent: Opponent, variant: Variant, time_control: TimeControl,
/**
 * An opening protocol, which needs the empty board.
 */
protocol?: Protocol,
/**
 * The empty board with Black to move, if left out.
 */
setup?: Setup,
/**
 * Moves already made after the set-up, to play on from; null is a pass.
 */
moves?: Array<Point | null>, };

/**
 * The body of `POST /api/rooms`, which answers with the [`RoomSummary`].
 */
export type NewRoom = { table: TableChoices,
/**
 * Under an opening protocol, the colour that the host starts with.
 */
my_color: ColorChoice,
/**
 * A nickname, which may be empty.
 */
name: string, };

export type NextPuzzle = {
/**
 * Null if the choice holds no other puzzle.
 */
id: string | null,
/**
 * Whether the choice still holds the puzzle being left, unsolved.
 */
leaves_unsolved: boolean, };

/**
 * An assumption, a warning, a loss or a cause of failure. `wuzi-records` defines the codes.
 */
export type Notice = { code: string,
/**
 * A warning may have `game` and `number`: which game of the file and which move, from 1.
 * Among several files, it has the `file` too.
 */
params: { [key in string]: string },
/**
 * For a code that the page has no words for.
 */
english: string, };

export type Omission = "damaged" | "partly_damaged" | "unsuited";

export type OpenedAnalysis = { file: AnalysisFile,
/**
 * Whether the same file was here already, so that nothing was added.
 */
was_known: boolean,
/**
 * Records with no exact value, or of a board that Wuzi does not have.
 */
skipped: number,
/**
 * Records whose comment or labels were not kept.
 */
commented: number,
/**
 * Whether it ends too soon. What came before was kept.
 */
is_damaged: boolean, };

export type OpenedBook = { book: string, added: number,
/**
 * Those that the book had already, however they were turned.
 */
repeats: number,
/**
 * What was assumed, and the first of what was skipped.
 */
notices: Array<Notice>, };

/**
 * One of the 26 named openings.
 */
export type Opening = { code: string, name: string, chinese: string, };

/**
 * What a player may do instead of taking a colour.
 */
export type OpeningBranch = "two_more_stones" | "ten_offers";

export type OpeningChoice = { "code": "take", color: Color, } | { "code": "add_stones", points: Array<Point>, } | { "code": "ten_offers" } | { "code": "offer", points: Array<Point>, } | { "code": "keep", point: Point, };

/**
 * A player is named throughout by the colour that they hold now.
 */
export type OpeningState = { protocol: Protocol,
/**
 * Who placed the first stone.
 */
opener: Color,
/**
 * Null once normal play has started, or the game has ended.
 */
step: OpeningStep | null,
/**
 * The fifth moves offered, kept or not.
 */
offers: Array<Point>,
/**
 * The choices made so far, in order.
 */
decisions: Array<Decision>,
/**
 * What the first three stones are called, if they are one of the 26 openings.
 */
name: Opening | null, };

export type OpeningStep = { "kind": "place", zone: Zone,
/**
 * Whether the opponent is still to choose a colour, so that an even position is wanted.
 */
before_choice: boolean, } | { "kind": "choose", branch: OpeningBranch | null, } | { "kind": "name", max: number, } | { "kind": "offer", left: number, } | { "kind": "keep" };

/**
 * What another engine says. Only its move is sure to be there.
 */
export type Opinion = {
/**
 * Its move, and the play that it expects.
 */
line: Array<Stone>,
/**
 * For the side to move.
 */
win_rate: number | null, depth: number | null,
/**
 * The last thing that it printed for people.
 */
message: string, };

/**
 * The body of `POST /api/analysis/opinions`, whose answer is one `Opinion` a line, each after
 * twice the time. A line that has a `code` is a `Problem`, and the last.
 */
export type OpinionRequest = { position: Position, engine: string,
/**
 * Null is no limit.
 */
millis: number | null, };

export type Opponent = { "kind": "person" } | { "kind": "computer", level: number,
/**
 * Under an opening protocol, whoever starts with Black opens.
 */
my_color: ColorChoice, } | { "kind": "engine", name: string, my_color: ColorChoice, } | { "kind": "rated",
/**
 * Without one, the computer is as strong as makes the game even.
 */
level?: number,
/**
 * Without a `level`, it gives way where no opponent would be even with it.
 */
my_color: ColorChoice, };

export type Origin = "engine" | "book" | "file";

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
 * The rest of the query of `GET /api/games`, and all that of `GET /api/deleted`.
 */
export type Paging = {
/**
 * How many games to skip.
 */
offset?: number,
/**
 * How many to give: 24 unless stated, and at most 100.
 */
limit?: number,
/**
 * Only for `GET /api/games`.
 */
sort?: Sort, };

export type PendingProposal = { kind: Proposal, by: Color, };

/**
 * `GET /api/players` gives the commonest names that have the filter's `search` in them.
 */
export type PlayerName = { name: string, games: number, };

/**
 * An intersection, counted from zero at the bottom left: `Point::new(7, 7)` is `h8`.
 *
 * A point knows no board size, so it may lie off a given board.
 */
export type Point = string;

export type Position = { variant: Variant, setup: Setup,
/**
 * Null is a pass.
 */
moves: Array<Point | null>, };

/**
 * What can be said of a position without searching.
 */
export type PositionFacts = { position: Position, to_move: Color, can_pass: boolean, forbidden: Array<Foul>, outcome: Outcome | null, opening: Opening | null, threats: Array<Threat>,
/**
 * Every legal point, from 0 to 1, where 1 is the engine's first thought.
 */
heat: Array<[Point, number]>, };

/**
 * Why something was refused, as a code with parameters for the page to put into words. A `detail`
 * is English for programs and logs, which the page never shows: it words the `cause`.
 */
export type Problem = { "code": "stale" } | { "code": "game_over" } | { "code": "out_of_turn", to_move: Color, } | { "code": "off_board", point: Point, } | { "code": "occupied", point: Point, } | { "code": "forbidden", foul: Foul, } | { "code": "pass_not_allowed" } | { "code": "pass_too_early" } | { "code": "nothing_to_undo" } | { "code": "nothing_to_redo" } | { "code": "too_soon" } | { "code": "not_this_step" } | { "code": "wrong_zone", zone: Zone, } | { "code": "bad_offer_count", max: number, } | { "code": "same_offer", offer: Point, } | { "code": "not_offered", point: Point, } | { "code": "unsuited_protocol" } | { "code": "not_available" } | { "code": "already_won", color: Color, line: Array<Point>, } | { "code": "bad_size", rule: Rule, min: number, max: number, } | { "code": "bad_level", min: number, max: number, } | { "code": "bad_clock", max_seconds: number, } | { "code": "bad_request", cause: RequestFault, detail: string, } | { "code": "no_room_to_shift" } | { "code": "not_found" } | { "code": "no_such_puzzle" } | { "code": "no_such_room" } | { "code": "seat_taken" } | { "code": "opponent_away" } | { "code": "not_seated" } | { "code": "game_in_progress", room: RoomId, } | { "code": "rated_game_in_progress" } | { "code": "unratable" } | { "code": "too_many_puzzles", max: number, } | { "code": "too_long", max: number, } | { "code": "bad_encoding", name: string, } | { "code": "unreadable", cause: Notice, } | { "code": "cancelled" } | { "code": "unwritable", cause: Notice, } | { "code": "bad_backup", is_newer: boolean, detail: string, } | { "code": "bad_database", cause: DatabaseFault, detail: string, } | { "code": "engine", engine: string, cause: EngineFault, detail: string, } | { "code": "queue_full", max: number, } | { "code": "no_cookie" } | { "code": "owner_only" } | { "code": "limit", limit: Limit, max: number, } | { "code": "bad_address" } | { "code": "bad_public_url" } | { "code": "cannot_listen", address: string, cause: ListenFault, detail: string, } | { "code": "storage", cause: StorageFault, detail: string, };

/**
 * The answer to `GET /api/profile`, whose `GameFilter` has `player` or `mine`.
 */
export type Profile = { colors: Sides<ColorProfile>,
/**
 * The latest first. Undated games are in none.
 */
years: Array<[number, Standing]>,
/**
 * As in `Explored`.
 */
unindexed: number, };

export type Proof = { winner: Color,
/**
 * Both sides' stones to the end, with the loser's longest defence.
 */
line: Array<Stone>,
/**
 * How many turns the winner takes in that line.
 */
turns: number, };

/**
 * Something that needs the other player's consent.
 */
export type Proposal = "undo" | "draw" | "rematch";

/**
 * How the first stones are placed, and who gets which colour.
 */
export type Protocol = "pro" | "long_pro" | "swap_first" | "swap" | "swap2" | "rif" | "yamaguchi" | "soosyrv8" | "taraguchi10";

export type ProtocolInfo = { protocol: Protocol,
/**
 * The rule that tournaments play it under.
 */
usual_rule: Rule,
/**
 * It can be played under each of these rules, on each of these sizes.
 */
rules: Array<Rule>, sizes: Array<number>, };

export type PuzzleBook = {
/**
 * Empty for the positions from the player's own boards.
 */
name: string, total: number, proved: number, unchecked: number, solved: number, };

/**
 * Which puzzles the next one is taken from.
 */
export type PuzzleChoice = { set?: PuzzleSet, rule?: Rule, theme?: PuzzleTheme, difficulty?: number, stage?: PuzzleStage,
/**
 * The stages that practise this.
 */
skill?: Skill, book?: string,
/**
 * The id of the puzzle being left, which is not offered again.
 */
after?: string, };

export type PuzzleGoal = "win" | "defend" | "find_foul";

export type PuzzleGrade = { theme: PuzzleTheme,
/**
 * From 1 to 5.
 */
difficulty: number, };

export type PuzzleGroup = { rule: Rule, theme: PuzzleTheme, difficulty: number, tally: SolvedCount, };

export type PuzzleHint = {
/**
 * The stones that the move builds on, or stops.
 */
stones: Array<Point>, point: Point, };

export type PuzzleLine = {
/**
 * Both sides' stones so far.
 */
line: Array<Point>, };

export type PuzzleMove = {
/**
 * Both sides' stones so far.
 */
line: Array<Point>, point: Point,
/**
 * Whether this attempt has had a mistake, or a move shown.
 */
helped: boolean,
/**
 * The player's date, as in `Today`. Solving that day's puzzle adds to the streak.
 */
day?: number,
/**
 * In a rush nothing is noted.
 */
in_rush?: boolean, };

/**
 * Where the player went wrong in it.
 */
export type PuzzleOrigin = { game: number, move_number: number, };

export type PuzzleOverview = { daily: PuzzleView | null,
/**
 * The built-in puzzles, counted for each combination that has any.
 */
groups: Array<PuzzleGroup>, failed: number, mine: SolvedCount,
/**
 * In order. Each is asked for like a puzzle.
 */
lesson: Array<LessonStep>,
/**
 * In order, for each rule that has the stage.
 */
course: Array<CourseStage>,
/**
 * From first tries at built-in puzzles; null before the first.
 */
rating: number | null, due: number,
/**
 * The days in a row, up to today or yesterday, on which the daily puzzle was solved.
 */
streak: number, is_daily_done: boolean, best_rush: number, };

export type PuzzlePosition = {
/**
 * Both sides' stones since the puzzle's start.
 */
moves: Array<Move>, stones_left: number,
/**
 * The points forbidden to Black, whoever is to move, or the one that has lost the game.
 */
forbidden: Array<Foul>, outcome: Outcome | null, };

export type PuzzleReply = { verdict: PuzzleVerdict,
/**
 * After the move and the computer's answer to it.
 */
position: PuzzlePosition,
/**
 * The player's further turns in the win that is proved after the move, if one is.
 */
wins_in: number | null,
/**
 * The puzzle's, after the move.
 */
status: PuzzleStatus | null,
/**
 * If this solve came too soon after a failure to count, how long it is until one does.
 */
wait_minutes: number | null,
/**
 * The player's puzzle rating before and after, if this move changed it.
 */
rating: [number, number] | null, };

export type PuzzleSet = "built_in" | "failed" | "mine" | "rated" | "due" | "own";

export type PuzzleStage = "five" | "open_four" | "block" | "four_three" | "double_three" | "fours" | "threats" | "only_defence" | "long_wins" | "renju_trap";

/**
 * A mistake or a move shown fails a puzzle, unless it has been solved: that is never undone.
 */
export type PuzzleStatus = "solved" | "failed";

export type PuzzleTheme = "fours" | "threats" | "double_threats" | "renju_trap" | "only_defence" | "block";

export type PuzzleVerdict = "right" | "solved" | "loses" | "unproved" | "wrong";

export type PuzzleView = { id: string, variant: Variant, stones: Array<Stone>,
/**
 * The player's colour.
 */
color: Color, goal: PuzzleGoal,
/**
 * The player's turns in the stored solution.
 */
turns: number,
/**
 * Null for a step of the lesson.
 */
grade: PuzzleGrade | null, stage: PuzzleStage | null, rating: number | null,
/**
 * Of a puzzle from a book, where it has one.
 */
title: string | null, origin: PuzzleOrigin | null, status: PuzzleStatus | null, start: PuzzlePosition, };

export type Rank = {
/**
 * 1 kyu is followed by 1 dan.
 */
is_dan: boolean, number: number,
/**
 * The rating at which it begins, unless it is the lowest.
 */
from: number | null,
/**
 * The rating at which the next begins, unless it is the highest.
 */
until: number | null, };

/**
 * The answer to `GET /api/rank`.
 */
export type RankView = {
/**
 * Rated games so far.
 */
games: number,
/**
 * How many are played before there is a rank.
 */
placement_games: number,
/**
 * After each of the latest 200 games, oldest first.
 */
history: Array<RatedStep>,
/**
 * The highest so far.
 */
best: Rank | null,
/**
 * Each level's rank, weakest first.
 */
levels: Array<Rank>, };

export type RatedState = {
/**
 * The computer's strength, in tenths of a level. Its seat has the nearest whole one.
 */
tenths: number,
/**
 * Whether putting another game on the table now resigns this one.
 */
is_binding: boolean, };

export type RatedStep = {
/**
 * In milliseconds since 1970.
 */
at: number,
/**
 * The game's id, unless it was played on another device. It may have been deleted since.
 */
game: number | null,
/**
 * The player's: 0, 1 or 2.
 */
half_points: number, rating: number,
/**
 * The true rating is within about twice this.
 */
deviation: number,
/**
 * Null during the placement games.
 */
rank: Rank | null,
/**
 * Whether the rank is higher than any before.
 */
is_new_best: boolean, };

export type Reason = "line" | "forbidden" | "full_board" | "only_forbidden_left" | "two_passes" | "resignation" | "time" | "agreement" | "abandonment";

/**
 * What a turn did. `makes` and `blocks` are rows on the board, and may be empty unless they are
 * all that there is. A number of `turns` counts the winner's, and is given only for a proved win.
 */
export type Remark = { "code": "completes", row: Array<Point>, } | { "code": "foul", kind: FoulKind, } | { "code": "misses_win" } | { "code": "delays_win" } | { "code": "ignores", row: Threat, } | { "code": "allows_win", turns: number, reply: Array<Point>, makes: Array<Threat>, trap: Point | null, } | { "code": "wastes", makes: Array<Threat>, } | { "code": "remote" } | { "code": "concedes", reply: Array<Point>, makes: Array<Threat>, } | { "code": "only_defence", threat: Point, blocks: Array<Threat>, } | { "code": "wins", turns: number, makes: Array<Threat>, } | { "code": "blocks", blocks: Array<Threat>, } | { "code": "threatens", makes: Array<Threat>, } | { "code": "lost", turns: number | null, } | { "code": "steady" } | { "code": "opening" };

/**
 * The body of `PATCH /api/games/{id}`.
 */
export type Rename = { title: string, };

export type RequestFault = "address" | "too_large" | "other";

/**
 * What the owner's analysis and deepening may use. `PUT /api/analysis/settings` changes it.
 */
export type Resources = { threads: number, memory_mb: number,
/**
 * How long the analysis board thinks about a position. Null is no limit.
 */
seconds: number | null, };

/**
 * The answer to `POST /api/backup`, whose body is the file. Nothing that was here is replaced.
 */
export type Restored = {
/**
 * The games and studies that were added, or brought back from the deleted ones.
 */
games: number,
/**
 * Those that were here already.
 */
known_games: number,
/**
 * The puzzles and steps of the lesson whose progress was news.
 */
puzzles: number,
/**
 * The positions whose analysis was new, or deeper.
 */
positions: number, settings: string | null, };

/**
 * `won` and `lost` are mine, against the computer or online.
 */
export type ResultFilter = "black" | "white" | "draw" | "unfinished" | "won" | "lost";

/**
 * The body of `POST /api/review/attempt`, whose query is a `Source`.
 */
export type Retry = {
/**
 * The `number` of the turn that is tried again.
 */
number: number,
/**
 * That turn's `before`.
 */
chance: number,
/**
 * The points of that turn's advised line.
 */
line: Array<Point>,
/**
 * The stones tried so far: none, to learn which points are forbidden.
 */
stones: Array<Point>,
/**
 * Without it, any turn that is no error solves the position.
 */
task?: RetryTask, };

export type RetryAnswer = {
/**
 * The points that may not be tried.
 */
forbidden: Array<Foul>,
/**
 * Null until the stones make a whole turn.
 */
judgement: RetryJudgement | null, };

export type RetryJudgement = {
/**
 * Whether it does what was asked, which it may do and still be an error.
 */
solved: boolean,
/**
 * Whether it is the turn that went wrong, or its mirror image.
 */
repeats: boolean,
/**
 * How it compares with the advice.
 */
grade: Grade,
/**
 * The mover's chance after it.
 */
after: Chance, remark: Remark,
/**
 * The play expected after it.
 */
sequel: Array<Stone>, };

/**
 * What the player has been asked to do.
 */
export type RetryTask = {
/**
 * The `gain` of the turn's advice.
 */
gain: Gain,
/**
 * The turn's `after`.
 */
after: number, };

/**
 * One line of the answer to `GET /api/review`, whose query is a `Source`.
 */
export type ReviewEvent = { "type": "started", game: ReviewedGame, } | { "type": "turn", turn: ReviewedTurn, } | { "type": "done", turns: Array<ReviewedTurn>, } | { "type": "failed", problem: Problem, };

/**
 * One decision, judged by estimates alone. Its chances are those of the player who made it.
 */
export type ReviewedDecision = {
/**
 * The move that it is told with: the last before a swap, or the fifth.
 */
number: number,
/**
 * The colour that its player had once the opening was over.
 */
by: Color, choice: OpeningChoice, grade: Grade, before: Chance, after: Chance,
/**
 * Every error has it.
 */
better: OpeningChoice | null, };

/**
 * A record's main line, as far as it obeys the rule.
 */
export type ReviewedGame = { variant: Variant, setup: Setup, moves: Array<Move>, };

/**
 * Chances are the mover's, in percent. 0 and 100 are proved, and all others are estimates.
 */
export type ReviewedTurn = {
/**
 * The number of its first move, from 1.
 */
number: number, color: Color,
/**
 * One stone, two in Connect6, or none for a pass.
 */
stones: Array<Point>, grade: Grade,
/**
 * Whether it is one of the moments that mattered.
 */
moment: boolean,
/**
 * The chance with the best turn that was found.
 */
before: number, after: number, remark: Remark,
/**
 * What to play instead. Every error has it.
 */
advice: Advice | null,
/**
 * The play expected after the turn.
 */
sequel: Array<Stone>, };

/**
 * The secret in a room's link. Whoever knows it may watch, and take the seat while it is free.
 */
export type RoomId = string;

/**
 * From the server. A connection begins with a `state` and the `chat` so far.
 */
export type RoomMessage = { "type": "state", state: RoomState, at_ms: Moment, } | { "type": "chat", lines: Array<ChatLine>, } | { "type": "seat_key", key: string, minutes: number, } | { "type": "refused", problem: Problem, } | { "type": "closed", problem: Problem, } | { "type": "pong", at_ms: Moment, };

export type RoomPlayer = {
/**
 * May be empty.
 */
name: string, present: boolean, };

/**
 * From the page. Each is answered by news to everybody, or by `refused` to the sender.
 */
export type RoomRequest = { "type": "sit", name: string, } | { "type": "seat_key" } | { "type": "move_seat", key: string, } | { "type": "act", tag: Tag, action: Action, } | { "type": "claim" } | { "type": "say", text: string, } | { "type": "cancel" } | { "type": "ping" };

export type RoomState = {
/**
 * Its `tag.game` counts the room's games from 1, and its `me` is null for a spectator.
 */
game: GameState,
/**
 * Null for the seat that is still free.
 */
players: Sides<RoomPlayer | null>, spectators: number,
/**
 * While my opponent is gone: how long until I may claim the win, or 0 if I may now.
 */
claim_in_ms: number | null,
/**
 * Once the game has ended: its copy in my library, or a link for a spectator.
 */
record: Source | null,
/**
 * My last proposal, if it was not agreed to, until I next act or something else is proposed.
 */
turned_down: TurnedDown | null, turns_before: TurnsBefore,
/**
 * The address of the owner's page, for a guest at the owner's computer in the owner's room.
 */
host_page: string | null, };

/**
 * `GET /api/rooms` lists the unfinished games in which the asker has a seat, latest first.
 */
export type RoomSummary = { id: RoomId, variant: Variant, time_control: TimeControl, my_color: Color,
/**
 * The nickname; null while the seat is free.
 */
opponent: string | null, my_turn: boolean, move_count: number, };

/**
 * What wins, and how many stones a turn has.
 */
export type Rule = "freestyle" | "standard" | "renju" | "caro" | "caro6" | "connect6" | "four";

export type RuleInfo = { rule: Rule, min_size: number, max_size: number, default_size: number, stones_per_turn: number, allows_pass: boolean, };

/**
 * The page keeps a rush's time, and counts its mistakes.
 */
export type Rush = {
/**
 * Ids, from the easiest on.
 */
puzzles: Array<string>, best: number, };

export type RushScore = { solved: number, };

/**
 * The results of a run of rematches and restarts, with this game's once it has ended.
 */
export type Score = {
/**
 * The wins of whoever holds each colour in this game.
 */
wins: Sides<number>, draws: number, };

/**
 * Words to search for, with what they may mean. Only the page knows its words for a rule or a
 * result, so it says which they are.
 */
export type SearchTerm = {
/**
 * A game matches if it has these words, as for `search`.
 */
text: string,
/**
 * It also matches if any of these is true of it.
 */
or: Array<GameFact>, };

export type Seat = { "kind": "person",
/**
 * Tells two people apart when they swap colours.
 */
number: number, } | { "kind": "remote",
/**
 * Tells two people apart from one game to the next.
 */
number: number, } | { "kind": "computer", level: number, } | { "kind": "engine", name: string, };

/**
 * From the server. A connection begins with `hello`, then a `state`.
 */
export type ServerMessage = { "type": "hello", catalogue: Catalogue, } | { "type": "state", state: GameState, at_ms: Moment, } | { "type": "room", id: RoomId,
/**
 * Null if the room cannot be entered.
 */
state: RoomState | null, at_ms: Moment, } | { "type": "refused", problem: Problem, } | { "type": "pong", at_ms: Moment, };

/**
 * The position before the first move.
 */
export type Setup = { stones: Array<Stone>, to_move: Color,
/**
 * In Connect6, the first turn has one stone instead of two.
 */
mid_turn?: boolean, };

/**
 * A shape on a point.
 */
export type Shape = "triangle" | "circle" | "square" | "cross";

/**
 * Puzzles to print.
 */
export type Sheet = { page: number, pages: number, puzzles: Array<SheetPuzzle>, };

/**
 * With a `PuzzleChoice`, the query of `GET /api/puzzles/sheet`.
 */
export type SheetPage = {
/**
 * From 1.
 */
page?: number, };

export type SheetPuzzle = { number: number, puzzle: PuzzleView,
/**
 * A winning line, or each of the moves that hold.
 */
answer: Array<Move>, };

/**
 * One value for each colour.
 */
export type Sides<T> = { black: T, white: T, };

export type Skill = "open_three" | "four_three" | "short_win";

export type SkillHabit = { skill: Skill, lately: Misses, earlier: Misses,
/**
 * Null while there are too few games to compare.
 */
trend: Trend | null, };

/**
 * The body of `POST /api/analysis/proof`, `defences` and `scan`. Each answers null if nothing was
 * proved. A scan answers one `Defences` a line, as it learns more.
 */
export type SolveRequest = { position: Position, millis: number,
/**
 * Makes a scan go on with the `holding` of an earlier one, and leave out every other move.
 */
among?: Array<Point>, };

export type SolvedCount = { solved: number, total: number, };

/**
 * Games that lack what is sorted by come last.
 */
export type Sort = "added" | "latest" | "earliest" | "longest" | "shortest" | "black" | "white" | "event";

/**
 * What the solver makes of a position as a puzzle. Only a proved one can be played.
 */
export type Soundness = "unchecked" | "proved" | "loses" | "unproved" | "over" | "other_task";

/**
 * The query of `GET /api/view`, and part of an export's: one game, by `game` or by `link`.
 */
export type Source = {
/**
 * A game of the library.
 */
game?: number,
/**
 * A link that carries a position, or only its part from `#`. Nothing is stored.
 */
link?: string,
/**
 * A step's `node`. A view follows the line through it, and an export ends at it.
 */
node?: number,
/**
 * For `GET /api/study` without a `node`: the place after this many moves of the main line.
 */
after?: number,
/**
 * Shows a game of the library under one of the 8 symmetries, from 0. Studies and reviews are
 * never turned by it.
 */
turn?: number, };

/**
 * One player's results. A game without a result is only in `games`.
 */
export type Standing = { games: number, wins: number, draws: number, losses: number, };

/**
 * A result for which there is only the record's word.
 */
export type StatedResult = {
/**
 * Null for a draw.
 */
winner: Color | null, by_forfeit: boolean, };

export type Step = { node: number,
/**
 * Set-up stones, added or with a null colour removed.
 */
changes: Array<Change>, move: Move | null, comment: string, labels: Array<Label>, marks: Array<Mark>,
/**
 * Everything that can follow, the main line first; empty unless there is a choice.
 */
branches: Array<Branch>, };

export type Stone = { color: Color, point: Point, };

export type StorageFault = "disk_full" | "locked" | "read_only" | "damaged" | "other";

/**
 * The body of `POST /api/study`. A study is changed in place; any other game or link is first
 * copied into a new study.
 */
export type StudyEdit = { source: Source,
/**
 * The study's, as the page last saw it. The edit is `stale` if that has passed.
 */
revision: number | null, edit: Edit,
/**
 * With this a new study is a draft, and a draft stays one. Without it, the study is listed.
 */
draft?: boolean, };

/**
 * The answer to `GET /api/study`, whose query is a `Source`, and to `POST /api/study`.
 */
export type StudyView = {
/**
 * The line through the node, which is its `asked_step`: the main line's end unless stated.
 */
line: GameView,
/**
 * The part of the tree that is nearest to that line, starting with the root. A node comes after
 * its parent, and before the later alternatives to it.
 */
tree: Array<TreeNode>,
/**
 * Null if no game can have this position, as when moves follow a win.
 */
facts: PositionFacts | null,
/**
 * Whether it is a study that My games does not list. `GET /api/study/drafts` gives those.
 */
is_draft: boolean, can_undo: boolean, can_redo: boolean, };

/**
 * What is played, whoever plays it.
 */
export type TableChoices = { variant: Variant, time_control: TimeControl,
/**
 * An opening protocol, which needs the empty board.
 */
protocol?: Protocol,
/**
 * The empty board with Black to move, if left out.
 */
setup?: Setup,
/**
 * Moves already made after the set-up, to play on from; null is a pass.
 */
moves?: Array<Point | null>, };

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

/**
 * A row on the board that has to be answered.
 */
export type Threat = {
/**
 * Whose it is.
 */
color: Color,
/**
 * How urgent it is.
 */
kind: ThreatKind,
/**
 * Its stones, from one end to the other.
 */
stones: Array<Point>,
/**
 * The points that complete a four, or that turn a three into an open four.
 */
next: Array<Point>, };

/**
 * The names suit five in a row. In four in a row each has one stone fewer.
 */
export type ThreatKind = "open_three" | "four" | "open_four";

export type TimeControl = { "kind": "none" } | { "kind": "per_move", seconds: number, } | { "kind": "total", seconds: number, increment_seconds: number, };

export type Today = {
/**
 * The player's date, in days since 1970. Without it, the date in UTC.
 */
day?: number, };

export type TreeNode = { node: number, parent: number | null, move: Move | null,
/**
 * From -2, a very bad move, to 2, a very good one.
 */
rating: number, has_comment: boolean,
/**
 * Whether some of what follows it is left out.
 */
is_folded: boolean, };

export type Trend = "better" | "unclear" | "worse";

export type TurnedDown = { kind: Proposal,
/**
 * Whether my opponent went on with the game instead of answering.
 */
played_on: boolean, };

export type Turning = "clockwise" | "anticlockwise" | "left_right" | "top_bottom";

/**
 * How many turns I must complete before I may propose each again.
 */
export type TurnsBefore = { undo: number, draw: number, };

/**
 * Its size may not suit its rule.
 */
export type Variant = { rule: Rule, size: number, };

export type Worth = {
/**
 * For the side to move, from 0 to 1. It is an estimate, and neither of those, unless `proved`.
 */
win_rate: number,
/**
 * Who is proved to win.
 */
proved: Color | null, depth: number,
/**
 * Those searched along its best line; 0 if another engine did the work.
 */
nodes: number, origin: Origin,
/**
 * The engine and its network, or the file.
 */
source: string, };

/**
 * Where a stone may go, by a square in the centre of the board.
 */
export type Zone = { "kind": "anywhere" } | { "kind": "inside", side: number, } | { "kind": "outside", side: number, };
