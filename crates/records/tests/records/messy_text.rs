//! Every text format, saved and typed in every way, gives the game of the clean file.

use wuzi_records::{Assumption, NodeId, ReadOptions};

use crate::{text_formats::*, *};

const SGF: &str = "(;SZ[15]PB[棋手]\n;B[hh]\n;W[ig]\n;B[jf])";
const MOVES: &str = "1. h8, i9\n2. j10";
const LINK: &str = "#/position?rule=renju&size=15&moves=h8i9j10";

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn full_width(text: &str, chosen: fn(&char) -> bool) -> String {
    let widen = |c: char| char::from_u32(u32::from(c) + 0xFEE0).unwrap();
    text.chars().map(|c| if chosen(&c) { widen(c) } else { c }).collect()
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for clean in [SGF, MOVES, LINK, PSQ, REC, C5, OFFSETS, RIF] {
        let marked = format!("\u{feff}{clean}");
        for (way, bytes) in [
            ("BOM", marked.clone().into_bytes()),
            ("UTF-16LE", utf_16(&marked, u16::to_le_bytes)),
            ("UTF-16BE", utf_16(&marked, u16::to_be_bytes)),
            ("bare UTF-16LE", utf_16(clean, u16::to_le_bytes)),
            ("bare UTF-16BE", utf_16(clean, u16::to_be_bytes)),
            ("GBK", gbk(clean)),
            ("CRLF", clean.replace('\n', "\r\n").into_bytes()),
            ("CR", clean.replace('\n', "\r").into_bytes()),
            ("blank lines", format!("\n \n{}\n\n\x1a", clean.replace('\n', "\n\n")).into_bytes()),
            ("gzip", gzip(clean.as_bytes())),
        ] {
            let reading = read(bytes);
            assert_eq!(reading.records, read(clean).records, "{way}: {clean}");
            assert_eq!(reading.warnings, [], "{way}: {clean}");
        }
    }
}

#[test]
fn case_width_and_titles_change_no_move() {
    for clean in [SGF, MOVES, LINK, PSQ, REC, C5, OFFSETS] {
        for text in [
            clean.to_uppercase(),
            clean.to_lowercase(),
            full_width(clean, char::is_ascii_graphic).replace(' ', "\u{3000}"),
            full_width(clean, char::is_ascii_alphanumeric),
            full_width(clean, |c| ",;:()".contains(*c)),
            format!("2024年 第3局 (决赛)\n\n{clean}"),
            format!("Round 1 2024\n{clean}"),
        ] {
            let reading = read(&text);
            assert_eq!(main_lines(&reading), ["h8 i9 j10"], "{text}");
            assert_eq!(reading.records[0].variant, record(clean).variant, "{text}");
        }
    }
}

fn comment(bytes: &[u8]) -> String {
    record(bytes).tree[NodeId::ROOT].notes().comment.clone()
}

#[test]
fn gbk_is_found_whatever_the_file_claims() {
    // The second bytes of these two are a backslash and a closing bracket.
    for (claim, text) in
        [("UTF-8", "誠"), ("UTF-8", "誡"), ("Big5", "必胜"), ("ISO-8859-1", "必胜")]
    {
        let bytes = gbk(&format!("(;CA[{claim}]C[{text}];B[hh])"));
        assert_eq!(comment(&bytes), text);
        assert!(read(bytes).assumptions.contains(&Assumption::Encoding { name: "gb18030" }));
    }
    assert_eq!(comment("(;CA[gb2312]C[必胜])".as_bytes()), "必胜");
}

#[test]
fn other_code_pages_are_believed_or_chosen() {
    assert_eq!(comment(b"(;CA[ISO-8859-1]C[caf\xe9];B[hh])"), "café");
    assert_eq!(comment(&encoding_rs::SHIFT_JIS.encode("(;CA[Shift_JIS]C[連珠])").0), "連珠");
    let big5 = encoding_rs::BIG5.encode("(;PB[連珠])").0;
    let options = ReadOptions { encoding: "cp950".parse().ok(), ..Default::default() };
    assert_eq!(read_with(big5, options).records[0].info.black, "連珠");
}

#[test]
fn one_spoiled_byte_does_not_garble_the_rest() {
    let reading = read(["(;PB[五子棋世界冠军]PW[".as_bytes(), b"\xff])"].concat());
    assert_eq!(reading.records[0].info.black, "五子棋世界冠军");
    assert_eq!(warnings(&reading), ["some bytes are not UTF-8 text, and are replaced"]);
}
