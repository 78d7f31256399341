//! Move strings: `h8i9`, `H8, I9`, `1. h8 i9 2. j10`. A line is a game, unless its move number
//! carries on from the line above.

use std::collections::HashSet;

use wuzi_rules::Move;

use super::{LEADING_LINES, lines};
use crate::{
    Assumption, Damage, GameResult, Loss, ReadError, Record,
    builder::Builder,
    intake::{Clues, Intake},
    loss::{self, Losses},
    text::fold,
};

const SEPARATORS: &str = " \t,;.:()[]\"'|/->→黑白";

/// A game being gathered. Its board is not known until the whole file has been seen.
#[derive(Default)]
pub(super) struct Draft<'a> {
    title: &'a str,
    pub moves: Vec<Move>,
    is_numbered: bool,
    /// What stood in place of the next move.
    pub damage: Option<Damage>,
    result: Option<GameResult>,
}

impl<'a> Draft<'a> {
    pub fn of(line: &str) -> Draft<'a> {
        let mut draft = Draft::default();
        draft.extend(line);
        draft
    }

    fn extend(&mut self, line: &str) {
        let line = fold(line);
        let mut rest = &*line;
        if let Some((moves, last)) = rest.rsplit_once(' ')
            && last.contains(|c: char| !c.is_ascii_alphanumeric())
            && let Some(result) = GameResult::parse(last)
        {
            (rest, self.result) = (moves, Some(result));
        }
        while self.damage.is_none() {
            rest = rest.trim_start_matches(is_separator);
            match self.take(rest) {
                Some(later) => rest = later,
                None if rest.is_empty() => break,
                None => self.damage = rest.split(is_separator).next().map(Damage::not_a_move),
            }
        }
    }

    /// Takes a move or a move number off the front of `text`.
    fn take<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        if let Some((number, rest)) = split_number(text) {
            self.is_numbered |= self.moves.is_empty();
            // Any other number may be a move that has lost its letter.
            return (self.moves.is_empty() || self.comes_next(number)).then_some(rest);
        }
        let is_pass = text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("pass"));
        let mut length = if is_pass { 4 } else { 1 + count_digits(text.get(1..)?) };
        // In "1.h82.i9" the next move's number runs into this one's row.
        if self.is_numbered
            && text[length..].strip_prefix('.').is_some_and(|r| r.starts_with(char::is_alphabetic))
        {
            let number = (self.moves.len() + 2).to_string();
            length = text[..length]
                .strip_suffix(&number)
                .filter(|mv| mv.len() > 1)
                .map_or(length, str::len);
        }
        self.moves.push(text[..length].parse().ok().filter(|_| is_pass || length <= 3)?);
        Some(&text[length..])
    }

    /// Numbers may count stones, pairs of moves, or Connect6's turns and pairs of turns.
    fn comes_next(&self, number: usize) -> bool {
        let (count, before) = (self.moves.len(), number.saturating_sub(1).min(1 << 20));
        self.is_numbered
            && ([before, 2 * before].contains(&count)
                || [2 * before, 4 * before].contains(&(count + 1)))
    }

    /// Carries on with the move of the next line. Text in between is what is left of a move.
    fn join(mut self, next: Draft) -> Draft<'a> {
        let between = (!next.title.is_empty()).then(|| Damage::not_a_move(next.title));
        self.damage = self.damage.or(between);
        if self.damage.is_none() {
            self.moves.extend(next.moves);
            (self.damage, self.result) = (next.damage, next.result);
        }
        self
    }

    pub fn build(self, builder: &mut Builder, intake: &mut Intake) -> Result<(), ReadError> {
        let items = self.moves.into_iter().map(Ok).chain(self.damage.map(Err));
        builder.add_line(intake, items, |builder, mv| Ok(builder.in_turn(mv?)))
    }
}

fn is_separator(c: char) -> bool {
    SEPARATORS.contains(c)
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(count_digits(text));
    Some((digits.parse().ok()?, rest))
}

fn leading_number(line: &str) -> Option<usize> {
    split_number(fold(line).trim_start_matches(is_separator)).map(|(number, _)| number)
}

/// The game that a line holds, or `None` if it is a title or other text.
fn game_on(line: &str) -> Option<Draft<'_>> {
    let draft = Draft::of(line);
    if draft.moves.len() > usize::from(draft.damage.is_some()) {
        return Some(draft);
    }
    if let Some((title, moves)) = line.rsplit_once([':', '：']) {
        let titled = Draft { title: title.trim(), ..Draft::of(moves) };
        if titled.moves.len() > 1 {
            return Some(titled);
        }
    }
    // Damage near the start must not pass a game off as a title.
    let folded = fold(line);
    let words = folded.split(is_separator).filter(|word| !word.is_empty());
    let moves: usize = words.clone().map(|word| Draft::of(word).moves.len()).sum();
    (moves >= 3 && moves * 2 > words.count()).then_some(draft)
}

pub(crate) fn recognise(text: &str) -> bool {
    let is_text = !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    is_text && lines(text).take(LEADING_LINES).any(|line| game_on(line).is_some())
}

pub(crate) fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let mut drafts = gather(text, intake)?;
    let mut seen = HashSet::new();
    let mut points = drafts.iter().flat_map(|draft| &draft.moves).filter_map(|mv| mv.point());
    if drafts.len() > 1 && points.all(|point| seen.insert(point)) {
        if drafts.iter().all(|draft| draft.moves.len() == 1) {
            intake.assume(Assumption::OneMoveALine);
            drafts = Vec::from_iter(drafts.into_iter().reduce(Draft::join));
        } else {
            intake.assume(Assumption::OneGameALine);
        }
    }
    let mut clues = Clues::default();
    drafts.iter().flat_map(|draft| &draft.moves).for_each(|&mv| clues.see(mv));
    let total = drafts.len();
    for (index, draft) in drafts.into_iter().enumerate() {
        let Some(variant) = intake.begin_game(clues)? else { continue };
        let mut builder = Builder::new(variant);
        if !draft.title.is_empty() {
            intake.assume(Assumption::TitleLine);
        }
        builder.record.info.title = draft.title.to_owned();
        builder.record.info.result = draft.result;
        draft.build(&mut builder, intake)?;
        intake.keep(builder.record);
        intake.report(total - index, total);
    }
    Ok(())
}

fn gather<'a>(text: &'a str, intake: &mut Intake) -> Result<Vec<Draft<'a>>, ReadError> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut title = "";
    // Spreadsheets pad rows with commas, and chat programs put a fence around pasted text.
    let unpadded = lines(text).map(|line| line.trim_end_matches([',', ';']));
    for line in unpadded.filter(|line| !line.is_empty() && !line.starts_with("```")) {
        let game = game_on(line);
        let count = drafts.len();
        if let Some(last) = drafts.last_mut()
            && carries_on(last, line, game.as_ref(), count)
        {
            intake.skip_text(std::mem::take(&mut title));
            last.extend(line);
        } else if let Some(mut draft) = game {
            // Once numbers have counted games, they go on doing so.
            draft.is_numbered &= leading_number(line).is_none_or(|number| number < 2) || count == 0;
            intake.check_games(count + 1)?;
            if draft.title.is_empty() && !title.is_empty() {
                draft.title = std::mem::take(&mut title);
            }
            drafts.push(draft);
        } else {
            intake.skip_text(std::mem::replace(&mut title, line));
        }
    }
    intake.skip_text(title);
    Ok(drafts)
}

/// Whether the number that `line` begins with counts the moves of `last`, rather than the games.
fn carries_on(last: &Draft, line: &str, game: Option<&Draft>, games: usize) -> bool {
    let Some(number) = leading_number(line) else { return false };
    match game {
        _ if number < 2 || !last.is_numbered => false,
        Some(game) if game.moves.first() == last.moves.first() => false,
        Some(_) => last.comes_next(number) || last.damage.is_some() || number != games + 1,
        None => last.comes_next(number),
    }
}

pub(crate) fn write(record: &Record, out: &mut String, losses: &mut Losses) {
    loss::add_all_but(&[], record, losses);
    let moves: Vec<String> = record.tree.main_moves().map(|played| played.mv.to_string()).collect();
    let rule = record.variant.rule();
    if record.tree.main_moves().enumerate().any(|(index, mv)| mv.color != rule.color_of_move(index))
    {
        losses.insert(Loss::Colors);
    }
    out.extend([&moves.join(" "), "\n"]);
}
