//! From bytes to text, whatever the file claims.

use std::{borrow::Cow, fmt, str::FromStr};

use encoding_rs::{GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::unify_line_ends;

/// How far into a file to look for its encoding.
const HEAD_BYTES: usize = 2048;

/// A character encoding, named as on the web (`big5`, `shift_jis`) or by its Windows code page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// Text that does not name an encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not an encoding: try utf-8, gbk, big5, shift_jis, euc-kr or a code page such as 1251"
)]
pub struct ParseEncodingError(String);

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(text: &str) -> Result<Encoding, ParseEncodingError> {
        let name = text.trim().to_ascii_lowercase();
        let label = match name.trim_start_matches("cp") {
            "932" => "shift_jis".to_owned(),
            "936" => "gbk".to_owned(),
            "949" => "euc-kr".to_owned(),
            "950" => "big5".to_owned(),
            "65001" => "utf-8".to_owned(),
            page if page.len() == 4 && page.starts_with("125") => format!("windows-{page}"),
            _ => name,
        };
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Encoding).ok_or_else(|| ParseEncodingError(text.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Encoding {
    pub(crate) const UTF_8: Encoding = Encoding(UTF_8);

    pub(crate) fn name(self) -> &'static str {
        self.0.name()
    }

    /// The encoding that a byte order mark names, and the bytes after the mark.
    pub(crate) fn from_mark(bytes: &[u8]) -> Option<(Encoding, &[u8])> {
        encoding_rs::Encoding::for_bom(bytes)
            .map(|(found, length)| (Encoding(found), &bytes[length..]))
    }

    /// The likeliest encoding of bytes that have no byte order mark.
    pub(crate) fn guess(bytes: &[u8]) -> Encoding {
        Encoding(utf_16(bytes).unwrap_or_else(|| narrow(bytes)))
    }

    /// GBK, which the Windows programs of these formats expect, if it holds the texts and would be
    /// recognised again; otherwise UTF-8.
    pub(crate) fn for_windows<'a>(texts: impl IntoIterator<Item = &'a str>) -> Encoding {
        let sample: String = texts
            .into_iter()
            .filter(|text| !text.is_ascii())
            .flat_map(|text| [text, "\n"])
            .collect();
        let (bytes, _, has_unmappable) = GBK.encode(&sample);
        let reads_back = Encoding::guess(&bytes).0.decode_without_bom_handling(&bytes).0 == sample;
        Encoding(if reads_back && !has_unmappable { GBK } else { UTF_8 })
    }

    pub(crate) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        self.0.encode(text).0
    }

    /// The text with `\n` for every kind of line end, and whether any bytes had to be replaced.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, replaced) = self.0.decode_without_bom_handling(bytes);
        (unify_line_ends(text), replaced)
    }
}

/// Records are mostly ASCII, so UTF-16 shows as zeros in every second byte.
fn utf_16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let is_wide = even.max(odd) * 8 > head.len() && even.max(odd) > 4 * even.min(odd);
    is_wide.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn narrow(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let is_cut_in_a_character = error.error_len().is_none();
    if is_cut_in_a_character && !bytes[..error.valid_up_to()].is_ascii() || is_mostly_utf_8(bytes) {
        return UTF_8;
    }
    let fits = |encoding: &'static encoding_rs::Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    let mut high_runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let has_only_lone_accents = high_runs.clone().all(|run| run.len() == 1);
    let is_common_chinese =
        high_runs.all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte >= 0xA1));
    // A claim is believed only where the bytes do not look like GBK.
    let claim = claimed(bytes).filter(|&claim| claim != GBK && claim.is_ascii_compatible());
    match claim.filter(|&claim| fits(claim)) {
        Some(claim) if !claim.is_single_byte() && !is_common_chinese => claim,
        Some(claim) if has_only_lone_accents || !fits(GB18030) => claim,
        _ if has_only_lone_accents && !fits(GB18030) => WINDOWS_1252,
        _ => GB18030,
    }
}

/// One spoiled byte must not turn a whole UTF-8 file into GBK.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good > 8 * bad
}

/// What SGF's `CA` or an XML declaration says.
fn claimed(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let (_, rest) = head.split_once("CA[").or_else(|| head.split_once("encoding=\""))?;
    rest.split([']', '"']).next()?.parse().ok().map(|Encoding(found)| found)
}
