//! The main line as an animated GIF. Each frame holds only the squares that changed.

use std::collections::HashMap;

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::{failure, render, scene::Scene, style::*, svg};
use crate::{Loss, NodeId, Record, WriteError, loss::Losses};

/// In hundredths of a second.
const STEP_DELAY: u16 = 70;
const FINAL_DELAY: u16 = 400;
/// Twice what the largest board holds; only passes and set-up stones make a line longer.
const MOST_STEPS: usize = 1000;
const TRANSPARENT: u8 = 255;

/// Every pixel lies on or near a blend of two of the diagram's colours: from, to, and how many.
const RAMPS: [(Rgb, Rgb, u16); 9] = [
    (BLACK, WHITE, 96),
    (WOOD_LIGHT, WOOD_DARK, 36),
    (WOOD_LIGHT, INK, 20),
    (WOOD_DARK, INK, 20),
    (WOOD, BLACK, 16),
    (WOOD, WHITE, 12),
    (RED, WHITE, 16),
    (RED, WOOD, 12),
    (AMBER, BLACK, 20),
];

pub(super) fn gif(record: &Record, losses: &mut Losses) -> Result<Vec<u8>, WriteError> {
    let tree = &record.tree;
    let mut palette = Palette::new();
    let mut scene = Scene::empty(record.variant.size());
    scene.advance(&tree[NodeId::ROOT]);
    let side = side(scene.size) as u16;
    let first = palette.indices(&render(&svg::whole(&scene, ""), 1)?);
    let mut frames =
        vec![Frame { width: side, height: side, buffer: first.into(), ..Frame::default() }];

    let end = tree.end();
    let mut steps = tree.main_line().skip(1).take_while(|&id| id != end);
    for id in steps.by_ref().take(MOST_STEPS) {
        let before = scene.clone();
        scene.advance(&tree[id]);
        frames.extend(change(&before, &scene, &mut palette)?);
    }
    losses.extend(steps.next().map(|_| Loss::Steps));
    frames.extend(change(&scene, &Scene::at(record, end), &mut palette)?);

    let mut encoder = Encoder::new(Vec::new(), side, side, &palette.bytes()).map_err(failure)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
    let last = frames.len() - 1;
    for (index, mut frame) in frames.into_iter().enumerate() {
        frame.delay = if index == last { FINAL_DELAY } else { STEP_DELAY };
        encoder.write_frame(&frame).map_err(failure)?;
    }
    encoder.into_inner().map_err(failure)
}

/// The frame that turns one scene into the next, if they differ.
fn change(
    before: &Scene,
    after: &Scene,
    palette: &mut Palette,
) -> Result<Option<Frame<'static>>, WriteError> {
    const SIDE: usize = CELL as usize;
    let changed = after.cells.iter().filter(|&(point, cell)| before.cells.get(point) != Some(cell));
    let squares: Vec<_> = changed
        .map(|(&point, _)| (point, centre(point, after.size)))
        .map(|(point, (x, y))| (point, x as usize - SIDE / 2, y as usize - SIDE / 2))
        .collect();
    let (xs, ys) = (squares.iter().map(|square| square.1), squares.iter().map(|square| square.2));
    let (Some(left), Some(right), Some(top), Some(bottom)) =
        (xs.clone().min(), xs.max(), ys.clone().min(), ys.max())
    else {
        return Ok(None);
    };
    let (width, height) = (right - left + SIDE, bottom - top + SIDE);
    let mut buffer = vec![TRANSPARENT; width * height];
    for (point, x, y) in squares {
        let pixels = palette.indices(&render(&svg::square(after, point), 1)?);
        for (index, row) in pixels.chunks_exact(SIDE).enumerate() {
            buffer[(y - top + index) * width + x - left..][..SIDE].copy_from_slice(row);
        }
    }
    let [left, top, width, height] = [left, top, width, height].map(|pixels| pixels as u16);
    Ok(Some(Frame {
        left,
        top,
        width,
        height,
        transparent: Some(TRANSPARENT),
        buffer: buffer.into(),
        ..Frame::default()
    }))
}

struct Palette {
    colors: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

impl Palette {
    fn new() -> Palette {
        let colors = RAMPS.into_iter().flat_map(|(Rgb(from), Rgb(to), count)| {
            (0..count).map(move |step| {
                let blend = |a: u8, b: u8| {
                    (u16::from(a) * (count - 1 - step) + u16::from(b) * step) / (count - 1)
                };
                [0, 1, 2].map(|channel| blend(from[channel], to[channel]) as u8)
            })
        });
        Palette { colors: colors.collect(), nearest: HashMap::new() }
    }

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colors.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    fn indices(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixmap.pixels().len());
        for run in pixmap.pixels().chunk_by(PartialEq::eq) {
            let color = [run[0].red(), run[0].green(), run[0].blue()];
            let index = *self.nearest.entry(color).or_insert_with(|| nearest(&self.colors, color));
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}

fn nearest(colors: &[[u8; 3]], wanted: [u8; 3]) -> u8 {
    let distance = |color: &[u8; 3]| -> u32 {
        color.iter().zip(wanted).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    colors
        .iter()
        .zip(0..TRANSPARENT)
        .min_by_key(|(color, _)| distance(color))
        .map_or(0, |(_, index)| index)
}
