//! A network's file, in each version of its format. What an earlier version lacks is read as zeros,
//! with which a network gives the integers that it always gave.

use std::{array::from_fn, ops::Range};

use super::layout::{
    Block, Family, LANES, Part, ROW_BLOCKS, SHAPE_BLOCKS, SIDE_BLOCKS, THREAT_SETS, WIDTH,
    WINDOW_BLOCKS, head_block, shapes_block, zone_block,
};

/// After it come the length of a winning row as one byte, the low byte of every weight, and the high
/// bytes. A weight's sign is its lowest bit, and each side but the first gives only its difference
/// from the one before. So most high bytes are zero, and the file zips well.
const MARK: &[u8; 8] = b"WUZINET3";
/// It has the row's length and little-endian weights, no focus and no gates for reading.
const SECOND_MARK: &[u8; 8] = b"WUZINET2";
/// It has only little-endian weights, for five in a row, with no zones, no stages and one bank.
const FIRST_MARK: &[u8; 8] = b"WUZINET1";

/// The parts of the first version's heads, with their vectors. Each is the beginning of today's part.
const FIRST_PARTS: [(Part, usize); 8] = [
    (Part::First, 2 * WIDTH),
    (Part::Threats, 2 * THREAT_SETS),
    (Part::Second, WIDTH),
    (Part::SecondBias, 1),
    (Part::Value, 2),
    (Part::Maker, 2 * WIDTH),
    (Part::MoveBias, 2),
    (Part::Offsets, Part::Offsets.length()),
];

pub(super) fn write(family: Family, blocks: &[Block<i16>]) -> Vec<u8> {
    let mut blocks = blocks.to_vec();
    later_sides(family).rev().for_each(|nth| combine_sides(&mut blocks, nth, i16::wrapping_sub));
    let coded =
        blocks.as_flattened().iter().map(|weight| (weight << 1 ^ weight >> 15).to_le_bytes());
    let (low, high): (Vec<u8>, Vec<u8>) = coded.map(|[low, high]| (low, high)).unzip();
    [&MARK[..], &[family.row_length()], &low, &high].concat()
}

pub(super) fn read(bytes: &[u8]) -> Option<(Family, Vec<Block<i16>>)> {
    let (mark, body) = bytes.split_first_chunk()?;
    if mark == FIRST_MARK {
        return Some((Family::Five, upgrade(Family::Five, first_runs(), body)?));
    }
    let (&row_length, body) = body.split_first()?;
    let family = Family::ALL.into_iter().find(|family| family.row_length() == row_length)?;
    let blocks = match mark {
        MARK => join_bytes(family, body),
        SECOND_MARK => upgrade(family, second_runs(family), body),
        _ => None,
    };
    Some((family, blocks?))
}

fn join_bytes(family: Family, body: &[u8]) -> Option<Vec<Block<i16>>> {
    let runs: &[Block<u8>] = bytemuck::try_cast_slice(body).ok()?;
    let (low, high) = runs.split_at_checked(family.blocks())?;
    let weight = |coded: u16| (coded >> 1).cast_signed() ^ -(coded & 1).cast_signed();
    let join = |(low, high): (&Block<u8>, &Block<u8>)| {
        from_fn(|lane| weight(u16::from_le_bytes([low[lane], high[lane]])))
    };
    let mut blocks: Vec<_> =
        (low.len() == high.len()).then(|| low.iter().zip(high).map(join).collect())?;
    later_sides(family).for_each(|nth| combine_sides(&mut blocks, nth, i16::wrapping_add));
    Some(blocks)
}

/// The blocks of every side but the first.
fn later_sides(family: Family) -> Range<usize> {
    shapes_block(1, 0, 0)..family.blocks()
}

/// Combines block `nth` with the same block of the side before.
fn combine_sides(blocks: &mut [Block<i16>], nth: usize, combine: fn(i16, i16) -> i16) {
    let (ours, earlier) = (blocks[nth], blocks[nth - SIDE_BLOCKS]);
    blocks[nth] = from_fn(|lane| combine(ours[lane], earlier[lane]));
}

/// Where the first version's blocks go, as the starts and lengths of runs.
fn first_runs() -> impl Iterator<Item = (usize, usize)> {
    let sides = 0..Family::Five.sides();
    let shapes = sides.clone().flat_map(|side| row_runs(shapes_block(side, 0, 0), SHAPE_BLOCKS));
    let heads = sides.flat_map(|side| {
        FIRST_PARTS.map(|(part, vectors)| (head_block(side) + 2 * part.start(), 2 * vectors))
    });
    row_runs(0, WINDOW_BLOCKS).chain(shapes).chain(heads)
}

fn second_runs(family: Family) -> impl Iterator<Item = (usize, usize)> {
    let sides = (0..family.sides()).flat_map(|side| {
        let head = (head_block(side), 2 * Part::Focus.start());
        row_runs(shapes_block(side, 0, 0), SHAPE_BLOCKS).chain([head])
    });
    row_runs(0, WINDOW_BLOCKS).chain([(zone_block(0), WIDTH)]).chain(sides)
}

/// The features and the gates of each row among these blocks.
fn row_runs(start: usize, blocks: usize) -> impl Iterator<Item = (usize, usize)> {
    (start..start + blocks).step_by(ROW_BLOCKS).map(|row| (row, 2))
}

/// Today's blocks for an earlier version's; `None` if there are too few or too many.
fn upgrade(
    family: Family,
    runs: impl Iterator<Item = (usize, usize)>,
    body: &[u8],
) -> Option<Vec<Block<i16>>> {
    let mut rest: &[Block<[u8; 2]>] = bytemuck::try_cast_slice(body).ok()?;
    let mut blocks = vec![[0; LANES]; family.blocks()];
    for (start, length) in runs {
        for (block, old) in blocks[start..].iter_mut().zip(rest.split_off(..length)?) {
            *block = old.map(i16::from_le_bytes);
        }
    }
    rest.is_empty().then_some(blocks)
}
