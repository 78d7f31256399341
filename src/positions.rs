//! Commands that answer one position from their arguments, or many from standard input.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Write},
    process::ExitCode,
};

use serde::Serialize;
use wuzi_rules::{Game, Point, Variant, parse_moves};

use crate::variant_args::VariantArgs;

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    variant: VariantArgs,

    /// Print one JSON object a position
    #[arg(long)]
    json: bool,

    /// Stones in order, as "h8 i9" or h8i9, row 1 at the bottom ("" is the empty board).
    /// Without them, one position a line is read from standard input
    moves: Vec<String>,
}

impl PositionArgs {
    /// Prints `answer` for each position. A bad one is reported, and the rest are still answered.
    pub fn answer_each<A: Display + Serialize>(
        &self,
        mut answer: impl FnMut(Game) -> anyhow::Result<A>,
    ) -> anyhow::Result<ExitCode> {
        let variant = self.variant.variant()?;
        let mut status = ExitCode::SUCCESS;
        let mut out = io::stdout().lock();
        for (index, text) in self.texts().enumerate() {
            match read_game(variant, &text?).and_then(&mut answer) {
                Ok(answer) if self.json => writeln!(out, "{}", serde_json::to_string(&answer)?)?,
                Ok(answer) => writeln!(out, "{answer}")?,
                Err(error) => {
                    status = ExitCode::FAILURE;
                    if self.json {
                        writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }))?;
                    } else if self.moves.is_empty() {
                        eprintln!("error: line {}: {error}", index + 1);
                    } else {
                        eprintln!("error: {error}");
                    }
                }
            }
        }
        Ok(status)
    }

    fn texts(&self) -> Box<dyn Iterator<Item = io::Result<String>>> {
        if !self.moves.is_empty() {
            return Box::new(std::iter::once(Ok(self.moves.join(" "))));
        }
        if io::stdin().is_terminal() {
            eprintln!("Type one position a line, such as: h8 i9");
        }
        // Bytes that are not UTF-8 spoil only their own line.
        let lines = io::stdin().lock().split(b'\n');
        Box::new(lines.map(|line| Ok(String::from_utf8_lossy(&line?).into_owned())))
    }
}

fn read_game(variant: Variant, text: &str) -> anyhow::Result<Game> {
    let moves = parse_moves(text.trim_start_matches('\u{feff}'))?;
    Ok(Game::replay(variant, &moves)?)
}

/// Points as `h8` strings.
pub fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
