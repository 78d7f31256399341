//! PlayOK's text export, which resembles PGN.

use wuzi_rules::{Color, Move, Rule};

use super::{LEADING_LINES, lines};
use crate::{
    Damage, GameResult, ReadError,
    builder::Builder,
    date,
    intake::{Clues, Intake},
    text::{fold, simplify},
};

/// Words that take a seat's turn in the opening without placing a stone.
const SWAP_WORDS: [&str; 3] = ["white", "black", "--"];

/// The name and value of `[Black "a"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")
}

pub(crate) fn recognise(text: &str) -> bool {
    lines(text)
        .take(LEADING_LINES)
        .filter_map(tag)
        .any(|(name, _)| name.eq_ignore_ascii_case("GameType"))
}

pub(crate) fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let mut lines = lines(text).peekable();
    while lines.peek().is_some() {
        let tags: Vec<_> =
            std::iter::from_fn(|| tag(lines.next_if(|line| tag(line).is_some())?)).collect();
        let body: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|line| tag(line).is_none())).collect();
        if tags.is_empty() {
            intake.skip_text(&body.join(" "));
        } else {
            read_game(&tags, &fold(&body.join(" ")), intake)?;
        }
    }
    Ok(())
}

fn read_game(tags: &[(&str, &str)], body: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let value = |wanted| {
        tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map_or("", |tag| tag.1)
    };
    let size = value("GameType").split(',').nth(1).and_then(|size| size.trim().parse().ok());
    let clues = Clues { likely_rule: Some(Rule::Standard), size, ..Clues::default() };
    let Some(variant) = intake.begin_game(clues)? else { return Ok(()) };
    let is_result =
        |word: &&str| *word == "*" || word.contains('-') && GameResult::parse(word).is_some();
    let words = body.split_whitespace().take_while(|word| !is_result(word));
    let turns = words.filter_map(|word| word.rsplit('.').next()).filter(|word| !word.is_empty());
    let is_swap_word = |word: &&str| SWAP_WORDS.contains(&&*simplify(word));

    let mut builder = Builder::new(variant);
    builder.add_line(
        intake,
        turns.clone().filter(|word| !is_swap_word(word)),
        |builder, word| {
            let mv: Move = word.parse().map_err(|_| Damage::not_a_move(word))?;
            Ok(builder.in_turn(mv))
        },
    )?;
    // The seats take turns, so an odd number of turns without a stone leaves the first with White.
    let is_swapped = turns.filter(is_swap_word).count() % 2 == 1;
    let seat_color = |color: Color| if is_swapped { color.opponent() } else { color };
    let info = &mut builder.record.info;
    [info.black, info.white] = Color::ALL.map(|color| value(seat_color(color).name()).to_owned());
    let result = GameResult::parse(value("Result"))
        .or(body.split_whitespace().find(is_result).and_then(GameResult::parse));
    info.result =
        result.map(|result| GameResult { winner: result.winner.map(seat_color), ..result });
    info.date = date::normalise(value("Date"));
    [info.event, info.place] =
        ["Event", "Site"].map(|name| value(name).trim_matches('?').to_owned());
    intake.keep(builder.record);
    Ok(())
}
