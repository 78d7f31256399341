use resvg::{tiny_skia::Pixmap, usvg::roxmltree::Document};
use wuzi_records::Loss;

use crate::*;

/// Black wins on the bottom row of a small board, which keeps the rendering quick.
const WON: &str = "#/position?rule=four&size=5&moves=a1a5b1b5c1c5d1";

/// The pixel below a stone's number, `col` and `row` lines from the top left, at one pixel a unit.
fn on_stone(col: usize, row: usize) -> (usize, usize) {
    (48 + 40 * col, 48 + 40 * row + 12)
}

#[test]
fn svg_numbers_the_stones_without_a_font() {
    let svg = convert(WON, Target::Svg).text();
    let document = Document::parse(&svg).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("text")));
    let count = |fill| document.descendants().filter(|n| n.attribute("fill") == Some(fill)).count();
    assert_eq!((count("url(#black)"), count("url(#white)")), (4, 3));
    let labels: Vec<_> = document.descendants().filter_map(|n| n.attribute("aria-label")).collect();
    assert!(labels.ends_with(&["1", "2", "3", "4", "5", "6", "7"]), "{labels:?}");
}

#[test]
fn names_and_labels_stay_text_in_svg() {
    let title = "</title><script>\"&";
    let written = convert(format!("(;GN[{title}\u{1}];B[hh]LB[aa:\"><直])"), Target::Svg);
    let svg = written.text();
    let document = Document::parse(&svg).unwrap();
    let element = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(element.text().unwrap().trim_end(), title);
    assert!(written.losses.contains(&Loss::Labels));
}

#[test]
fn png_shows_the_stones_where_they_are() {
    let picture = Pixmap::decode_png(&convert(WON, Target::Png).bytes).unwrap();
    let blue = |(x, y): (usize, usize)| picture.pixel(2 * x as u32, 2 * y as u32).unwrap().blue();
    assert_eq!(picture.width(), 2 * (2 * 48 + 4 * 40));
    assert!(blue(on_stone(0, 4)) < 50 && blue(on_stone(0, 0)) > 200);
}

#[test]
fn gif_adds_a_stone_a_frame() {
    let bytes = convert(WON, Target::Gif).bytes;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let side = usize::from(decoder.width());
    let (mut blue, mut stones) = (vec![0; side * side], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            blue[(top + index / width) * side + left + index % width] = pixel[2];
        }
        let count = |row, is_stone: fn(u8) -> bool| {
            (0..5)
                .map(|col| on_stone(col, row))
                .filter(|(x, y)| is_stone(blue[y * side + x + 5]))
                .count()
        };
        stones.push((count(4, |blue| blue < 50), count(0, |blue| blue > 200)));
    }
    assert_eq!(stones, [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (3, 2), (3, 3), (4, 3)]);
}
