//! The self-play format: one game a line, as rule, size, result and stones.
//!
//! A stone is `h8` in the opening, `h8:35` where the search chose it with that score for the mover,
//! and `h8:35:i9` where the search chose `i9` but `h8` was played to explore. A score is an estimate,
//! or `w7` or `l8` for a win or a loss within that many stones. The result is `black`, `white`,
//! `draw`, or `open` for a game that was cut short.

use std::{fmt, fs, path::Path, str::FromStr};

use anyhow::{Context, Result};
use wuzi_engine::Score;
use wuzi_rules::{Color, Game, Point, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub variant: Variant,
    pub ending: Ending,
    pub stones: Vec<ScoredStone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Color),
    Draw,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredStone {
    pub played: Point,
    /// The search's score and choice.
    pub searched: Option<(Score, Point)>,
}

impl ScoredGame {
    /// Hands over each game of a file. An error names the file and the line.
    pub fn read_each(path: &Path, mut take: impl FnMut(ScoredGame) -> Result<()>) -> Result<()> {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let place = || format!("{}, line {number}", path.display());
            line.parse().and_then(&mut take).with_context(place)?;
        }
        Ok(())
    }
}

impl ScoredStone {
    /// The stones of `game`, which no search chose.
    pub(crate) fn opening(game: &Game) -> Vec<ScoredStone> {
        let points = game.moves().iter().filter_map(|played| played.mv.point());
        points.map(|played| ScoredStone { played, searched: None }).collect()
    }
}

impl Ending {
    const ALL: [Ending; 4] =
        [Ending::Won(Color::Black), Ending::Won(Color::White), Ending::Draw, Ending::Open];

    fn name(self) -> &'static str {
        match self {
            Ending::Won(color) => color.name(),
            Ending::Draw => "draw",
            Ending::Open => "open",
        }
    }
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.variant.rule(), self.variant.size(), self.ending.name())?;
        for stone in &self.stones {
            write!(f, " {}", stone.played)?;
            let Some((score, best)) = stone.searched else { continue };
            match score {
                Score::Estimate(value) => write!(f, ":{value}")?,
                Score::Win(stones) => write!(f, ":w{stones}")?,
                Score::Loss(stones) => write!(f, ":l{stones}")?,
            }
            if best != stone.played {
                write!(f, ":{best}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for ScoredGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<ScoredGame> {
        let mut words = line.split_whitespace();
        let mut header = || words.next().context("a game begins with its rule, size and result");
        let variant = Variant::new(header()?.parse()?, header()?.parse()?)?;
        let result = header()?;
        let ending = Ending::ALL.into_iter().find(|ending| ending.name() == result);
        let ending = ending.with_context(|| format!("\"{result}\" is not a result"))?;
        Ok(ScoredGame { variant, ending, stones: words.map(str::parse).collect::<Result<_>>()? })
    }
}

impl FromStr for ScoredStone {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> Result<ScoredStone> {
        let mut fields = word.splitn(3, ':');
        let played: Point = fields.next().unwrap_or_default().parse()?;
        let Some(score) = fields.next() else { return Ok(ScoredStone { played, searched: None }) };
        let score = match score.split_at_checked(1) {
            Some(("w", stones)) => Score::Win(stones.parse()?),
            Some(("l", stones)) => Score::Loss(stones.parse()?),
            _ => Score::Estimate(score.parse()?),
        };
        let best = fields.next().map_or(Ok(played), str::parse)?;
        Ok(ScoredStone { played, searched: Some((score, best)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back_as_written() {
        let line = "renju 15 white h8 i9 j10:-35 k11:20:l3 a1:l8 b2:w7";
        let game: ScoredGame = line.parse().unwrap();
        assert_eq!(game.stones[3].searched, Some((Score::Estimate(20), "l3".parse().unwrap())));
        assert_eq!(game.to_string(), line);
    }

    #[test]
    fn damaged_lines_are_refused() {
        for line in
            ["", "renju 15", "chess 15 draw", "renju 40 draw", "renju 15 won", "renju 15 draw h8:x"]
        {
            assert!(line.parse::<ScoredGame>().is_err(), "{line}");
        }
    }
}
