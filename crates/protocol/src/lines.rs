//! Text lines as other programs really send them.

use std::io::{BufReader, Read};

/// The rest of a longer line is dropped, so that a runaway program cannot fill the memory.
const LONGEST_LINE: usize = 4096;

/// The trimmed, non-empty lines of `input`, ended by LF, CR or both, until it closes or fails.
pub(crate) fn read(input: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref().take_while(|byte| !matches!(byte, b'\n' | b'\r')) {
            if line.len() < LONGEST_LINE {
                line.push(byte);
            }
        }
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    })
    .filter(|line| !line.is_empty())
}

/// The first word in lower case, and the rest as it stands.
pub(crate) fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_line_ending_and_survives_bad_bytes() {
        let input = b"\xef\xbb\xbfone\r\ntwo\rthree\n\n \xff \nlast";
        assert_eq!(
            read(&input[..]).collect::<Vec<_>>(),
            ["one", "two", "three", "\u{fffd}", "last"]
        );
    }

    #[test]
    fn cuts_an_endless_line_and_reads_on() {
        let input = format!("{}\nnext\n", "x".repeat(100_000));
        let lengths: Vec<usize> = read(input.as_bytes()).map(|line| line.len()).collect();
        assert_eq!(lengths, [LONGEST_LINE, 4]);
    }
}
