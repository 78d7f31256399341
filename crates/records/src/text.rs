//! Text as people type it.

use std::borrow::Cow;

/// The ASCII character that a full-width letter or Chinese punctuation mark stands for.
pub(crate) fn fold_char(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '“' | '”' => '"',
        '−' | '–' | '—' => '-',
        '×' => 'x',
        '\u{feff}' | '\u{200b}'..='\u{200f}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// [`fold_char`] on every character.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(fold_char).collect() }
}

/// Folded, trimmed and in lower case, to compare with a keyword.
pub(crate) fn simplify(text: &str) -> String {
    fold(text).trim().to_ascii_lowercase()
}

pub(crate) fn is_blank(c: char) -> bool {
    fold_char(c).is_whitespace()
}

/// The text with `\n` for every kind of line end.
pub(crate) fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Splits before the first character whose folded form fails `keep`.
pub(crate) fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(fold_char(c))).unwrap_or(text.len()))
}

/// What follows blanks and then `wanted`, in any of its forms.
pub(crate) fn after(text: &str, wanted: char) -> Option<&str> {
    text.trim_start_matches(is_blank).strip_prefix(|c| fold_char(c) == wanted)
}
