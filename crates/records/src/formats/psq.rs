//! Piskvork's PSQ, and the REC of Gomotur before it: `x,y,milliseconds`, one move a line.

use wuzi_rules::{Color, Move, Rule, Setup, Variant};

use super::{LEADING_LINES, as_moves, from_top_left, integers, lines};
use crate::{
    Damage, Ending, GameResult, Loss, ReadError, Record, Target, WriteError,
    builder::Builder,
    intake::{Clues, Intake},
    loss::{self, Losses},
    notice::excerpt,
    rule_names,
    text::{fold, simplify},
    turns::Turns,
};

const REC_SIZE: u8 = 20;
const TIMEOUT_CODE: i64 = 15;
/// Written for one of two names that is not known.
const NO_NAME: &str = "?";

/// What follows `Piskvorky` in a header line.
fn header(line: &str) -> Option<String> {
    let line = simplify(line);
    let rest = line.trim_start_matches('"').strip_prefix("piskvorky")?.trim_start();
    (rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('x')).then(|| rest.to_owned())
}

fn move_numbers(line: &str) -> Option<[i64; 3]> {
    match *integers(line)? {
        [x, y] => Some([x, y, 0]),
        [x, y, millis] => Some([x, y, millis]),
        _ => None,
    }
}

pub(crate) fn recognise(text: &str) -> bool {
    lines(text).take(LEADING_LINES).any(|line| header(line).is_some())
}

pub(crate) fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let Some(header) = header(line) else {
            intake.skip_text(line);
            continue;
        };
        let body = std::iter::from_fn(|| lines.next_if(|line| self::header(line).is_none()));
        read_game(&header, &body.collect::<Vec<_>>(), intake)?;
    }
    Ok(())
}

fn read_game(header: &str, body: &[&str], intake: &mut Intake) -> Result<(), ReadError> {
    let mut fields = header.split([',', ';']).map(str::trim);
    let board = fields.next().unwrap_or_default();
    let side = |text: &str| text.trim().parse::<u8>().ok();
    let Some((Some(width), Some(height))) = board.split_once('x').map(|(w, h)| (side(w), side(h)))
    else {
        return intake.skip_game(Damage::BadSize { text: excerpt(board) });
    };
    let (moves, trailer) = split_moves(body);
    let trailer = Trailer::of(trailer);
    let likely_rule = trailer.result.as_ref().and_then(|(_, league)| rule_names::implied(league));
    let size = width.max(height);
    let likely_rule = likely_rule.or_else(|| fitting_rule(moves, size, 1));
    let clues = Clues { likely_rule, size: Some(size), ..Clues::default() };
    let Some(variant) = intake.begin_game(clues)? else { return Ok(()) };
    if width != height {
        intake.warn(Damage::NotSquare { width, height });
    }
    let mut record = read_moves(variant, moves, 1, intake)?;
    let mut names = trailer.names;
    if fields.nth(1) == Some("1") {
        names.reverse();
    }
    [record.info.black, record.info.white] = names.map(name);
    trailer.others.iter().for_each(|line| intake.warn(Damage::skipped(line)));
    record.info.result = result(&record, &trailer, intake);
    intake.keep(record);
    Ok(())
}

/// The moves run to the last line that is one, so that a damaged line is not taken for a name.
fn split_moves<'a, 'b>(body: &'a [&'b str]) -> (&'a [&'b str], &'a [&'b str]) {
    let code = body.iter().rposition(|line| integers(line).is_some_and(|numbers| numbers == [-1]));
    let before_code = &body[..code.unwrap_or(body.len())];
    let last = before_code.iter().rposition(|line| move_numbers(line).is_some());
    let mut count = last.map_or(0, |last| last + 1);
    let is_damaged_move =
        |line: &&str| fold(line).split_once(',').is_some_and(|(x, _)| x.parse::<u8>().is_ok());
    count += usize::from(before_code.get(count).is_some_and(is_damaged_move));
    body.split_at(count)
}

fn to_move(line: &str, size: u8, first: i64) -> Result<(Move, u32), Damage> {
    let [x, y, millis] = move_numbers(line).ok_or_else(|| Damage::not_a_move(line))?;
    let mv = from_top_left(x.saturating_sub(first), y.saturating_sub(first), size, line)?;
    Ok((mv, u32::try_from(millis).unwrap_or(0)))
}

/// `first` is the number of the first column and row.
fn read_moves(
    variant: Variant,
    moves: &[&str],
    first: i64,
    intake: &mut Intake,
) -> Result<Record, ReadError> {
    let mut builder = Builder::new(variant);
    builder.add_line(intake, moves, |builder, line| {
        let (mv, millis) = to_move(line, variant.size(), first)?;
        let mut node = builder.in_turn(mv);
        if millis > 0 {
            node.notes_mut().millis = millis;
        }
        Ok(node)
    })?;
    Ok(builder.record)
}

/// The first of Gomocup's rules under which the game does not go on after its end.
fn fitting_rule(lines: &[&str], size: u8, first: i64) -> Option<Rule> {
    let moves: Vec<Move> =
        lines.iter().map_while(|line| Some(to_move(line, size, first).ok()?.0)).collect();
    [Rule::Freestyle, Rule::Standard, Rule::Caro].into_iter().find(|&rule| {
        Variant::new(rule, size)
            .is_ok_and(|variant| wuzi_rules::Game::replay(variant, &moves).is_ok())
    })
}

#[derive(Default)]
struct Trailer<'a> {
    names: [&'a str; 2],
    end_code: Option<i64>,
    /// The result's digit, and the league.
    result: Option<(u8, String)>,
    others: Vec<&'a str>,
}

impl<'a> Trailer<'a> {
    fn of(mut lines: &[&'a str]) -> Trailer<'a> {
        let mut trailer = Trailer::default();
        let code = |line: &str| integers(line).filter(|numbers| numbers.len() == 1).map(|n| n[0]);
        if let [first, second, rest @ ..] = lines
            && (code(first).is_none() || rest.first().is_some_and(|line| code(line).is_some()))
        {
            (trailer.names, lines) = ([*first, *second], rest);
        }
        for &line in lines {
            let folded = fold(line);
            let result = folded
                .split_once(',')
                .and_then(|(digit, league)| Some((digit.parse().ok()?, league.to_owned())));
            match (code(line), result) {
                (Some(code), _) if trailer.end_code.is_none() => trailer.end_code = Some(code),
                (_, Some(result)) if trailer.result.is_none() => trailer.result = Some(result),
                _ => trailer.others.push(line),
            }
        }
        trailer
    }
}

fn name(text: &str) -> String {
    if text == NO_NAME { String::new() } else { text.to_owned() }
}

/// The result's digit counts from the end of an opening of unknown length, so it names no colour.
fn result(record: &Record, trailer: &Trailer, intake: &mut Intake) -> Option<GameResult> {
    let game = record.replay().game;
    let on_time =
        GameResult { winner: Some(game.to_move().opponent()), ending: Some(Ending::Time) };
    let known = (game.outcome().map(GameResult::from))
        .or_else(|| intake.options.file_name.as_deref().and_then(result_in_file_name))
        .or((trailer.end_code == Some(TIMEOUT_CODE)).then_some(on_time));
    match &trailer.result {
        Some((0, _)) => known.or(Some(GameResult::DRAW)),
        Some((digit, league)) if known.is_none() => {
            intake.warn(Damage::UnknownResult { text: excerpt(&format!("{digit},{league}")) });
            None
        }
        _ => known,
    }
}

/// Gomocup names a game `<opening>_<player>_<player>_<result>.psq`.
fn result_in_file_name(file_name: &str) -> Option<GameResult> {
    let stem = file_name.to_ascii_lowercase().strip_suffix(".psq")?.to_owned();
    let numbers: Option<Vec<u8>> = stem.split('_').map(|part| part.parse().ok()).collect();
    match *numbers? {
        [_, _, _, 0] => Some(GameResult::DRAW),
        [_, _, _, 1] => Some(GameResult::win(Color::Black)),
        [_, _, _, 2] => Some(GameResult::win(Color::White)),
        _ => None,
    }
}

/// Two names, then moves with their times.
pub(crate) fn recognise_rec(text: &str) -> bool {
    let is_timed_move =
        |line| integers(line).is_some_and(|n| n.len() == 3 && n.iter().all(|&n| n >= 0));
    let mut head = lines(text).take(LEADING_LINES).enumerate();
    head.find(|(_, line)| integers(line).is_some_and(|numbers| numbers.len() > 1))
        .is_some_and(|(index, line)| index >= 2 && is_timed_move(line) && fold(line).contains(','))
}

pub(crate) fn read_rec(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let lines: Vec<&str> = lines(text).collect();
    let (head, body) =
        lines.split_at(lines.iter().position(|l| move_numbers(l).is_some()).unwrap_or(0));
    let [titles @ .., black, white] = head else { return Ok(()) };
    titles.iter().for_each(|line| intake.skip_text(line));
    let (moves, trailer) = split_moves(body);
    let clues = Clues {
        likely_rule: fitting_rule(moves, REC_SIZE, 0),
        size: Some(REC_SIZE),
        ..Clues::default()
    };
    let Some(variant) = intake.begin_game(clues)? else { return Ok(()) };
    let mut record = read_moves(variant, moves, 0, intake)?;
    trailer
        .iter()
        .filter(|line| integers(line).is_none())
        .for_each(|line| intake.warn(Damage::skipped(line)));
    [record.info.black, record.info.white] = [name(black), name(white)];
    record.info.result = record.replay().game.outcome().map(GameResult::from);
    intake.keep(record);
    Ok(())
}

pub(crate) fn write(record: &Record, losses: &mut Losses) -> Result<String, WriteError> {
    let (rule, size) = (record.variant.rule(), record.variant.size());
    if rule == Rule::Connect6 {
        return Err(WriteError::Connect6 { game: 1, target: Target::Psq });
    }
    let line = record.line_to(record.tree.end());
    let opening = as_moves(&line.setup.stones, rule);
    if opening.iter().any(|played| played.mv == Move::Pass)
        || rule.color_of_move(opening.len()) != line.setup.to_move
    {
        return Err(WriteError::SetupNotHeld { game: 1, target: Target::Psq });
    }
    let holds = [Loss::Size, Loss::Players, Loss::Times, Loss::Setup, Loss::SideToMove];
    let shows_result = record.replay_to(record.tree.end()).game.outcome().map(GameResult::from)
        == record.info.result;
    let result_parts: &[Loss] = if shows_result { &[Loss::Result, Loss::Ending] } else { &[] };
    loss::add_all_but(&[&holds, result_parts].concat(), record, losses);
    losses.extend((!opening.is_empty()).then_some(Loss::SetupAsMoves));

    let moves = [&*opening, &line.moves].concat();
    let in_turn = Turns::new(rule, &Setup::default()).kept(&moves);
    let points: Vec<_> = in_turn.iter().map_while(|played| played.mv.point()).collect();
    losses.extend((line.is_cut || points.len() < moves.len()).then_some(Loss::LaterMoves));
    let nodes = record.tree.main_line().map(|id| &record.tree[id]).filter(|node| node.mv.is_some());
    let times = opening.iter().map(|_| 0).chain(nodes.map(|node| node.notes().millis));

    let mut out = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for (point, millis) in points.into_iter().zip(times) {
        let (x, y) = point.to_top_left(size);
        out += &format!("{},{},{millis}\r\n", x + 1, y + 1);
    }
    let names = [&record.info.black, &record.info.white];
    if names.iter().any(|name| !name.is_empty()) {
        out.extend(names.map(|name| name_line(name, losses) + "\r\n"));
    }
    Ok(out + "-1\r\n")
}

/// A name that stays on its line, and that no reader takes for a move or a header.
fn name_line(name: &str, losses: &mut Losses) -> String {
    let mut line =
        name.replace(char::is_control, " ").trim_matches(crate::text::is_blank).to_owned();
    let starts_like_a_move = fold(&line).split(',').next().is_some_and(|x| integers(x).is_some());
    if !line.is_empty() && (starts_like_a_move || header(&line).is_some()) {
        line.insert(0, '_');
    }
    losses.extend((line != name).then_some(Loss::Characters));
    if line.is_empty() { NO_NAME.to_owned() } else { line }
}
