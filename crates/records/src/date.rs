use crate::text::{fold, split_while};

/// Rewrites a leading `2008-6-23`, `2025.12.27` or `2024年04月25日` as `YYYY-MM-DD`. Anything else,
/// an impossible day included, stays as it is.
pub(crate) fn normalise(text: &str) -> String {
    split_day(text).map_or_else(|| text.to_owned(), |(day, rest)| day + rest)
}

/// The real day that `text` begins with, as `YYYY-MM-DD`, and what follows it.
pub(crate) fn split_day(text: &str) -> Option<(String, &str)> {
    let is_separator = |c| "-./年月".contains(crate::text::fold_char(c));
    let (year, rest) = number(text.trim_start())?;
    let (month, rest) = number(rest.strip_prefix(is_separator)?)?;
    let (day, rest) = number(rest.strip_prefix(is_separator)?)?;
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => return None,
    };
    let rest = rest.strip_prefix('日').filter(|r| !r.starts_with(char::is_numeric)).unwrap_or(rest);
    ((1000..=9999).contains(&year) && (1..=days).contains(&day))
        .then(|| (format!("{year}-{month:02}-{day:02}"), rest))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    Some((fold(digits).parse().ok()?, rest))
}
