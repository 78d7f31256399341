//! The file that a match's games are added to as they finish.

use std::{fs::File, io::Write, path::Path};

use anyhow::Context;
use wuzi_arena::{Ending, PlayedGame};
use wuzi_rules::Color;

use crate::commands::openings::move_line;

pub struct Archive {
    file: File,
}

impl Archive {
    /// Keeps whatever the file holds already.
    pub fn open(path: &Path) -> anyhow::Result<Archive> {
        let file = File::options().create(true).append(true).open(path);
        Ok(Archive { file: file.with_context(|| format!("cannot write {}", path.display()))? })
    }

    pub fn add(&mut self, played: &PlayedGame) -> anyhow::Result<()> {
        let text = format!("{} # {}\n", move_line(&played.game), describe(played));
        self.file.write_all(text.as_bytes()).context("cannot save a game")
    }
}

/// Who played, and how it ended.
pub fn describe(played: &PlayedGame) -> String {
    let [black, white] = Color::ALL.map(|color| player(played, color));
    let ending = match (&played.ending, played.game.outcome()) {
        (Ending::Forfeit(forfeit), _) => forfeit.to_string(),
        (_, Some(outcome)) => outcome.to_string(),
        (_, None) => "Drawn by adjudication".to_owned(),
    };
    format!("pair {}, Black {black}, White {white}: {ending}", played.pair + 1)
}

/// The name with its side, since both may have the same.
fn player(played: &PlayedGame, color: Color) -> String {
    let side = usize::from(color != played.first_color);
    format!("{} ({})", played.names[side], ["first", "second"][side])
}
