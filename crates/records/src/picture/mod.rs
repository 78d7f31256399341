//! Diagrams. Letters and digits are drawn as strokes, so no font is needed, or has any effect.

mod animation;
mod glyphs;
mod scene;
mod style;
mod svg;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use self::scene::Scene;
use crate::{
    Loss, NodeId, Record, Target, WriteError,
    loss::{self, Losses},
};

/// Pixels to one unit of the SVG, so that a PNG is sharp on dense screens.
const PNG_SCALE: u32 = 2;

impl Record {
    /// The position at `node` as an SVG diagram, with its moves numbered.
    pub fn diagram(&self, node: NodeId) -> String {
        svg::whole(&Scene::at(self, node), &self.name())
    }
}

pub(crate) fn write(
    target: Target,
    record: &Record,
    losses: &mut Losses,
) -> Result<Vec<u8>, WriteError> {
    note_losses(record, losses);
    let diagram = || record.diagram(record.tree.end());
    match target {
        Target::Gif => animation::gif(record, losses),
        Target::Png => encode_png(&render(&diagram(), PNG_SCALE)?).map_err(failure),
        _ => Ok(diagram().into_bytes()),
    }
}

/// A diagram shows the labels and marks of the last node alone.
fn note_losses(record: &Record, losses: &mut Losses) {
    let (tree, end) = (&record.tree, record.tree.end());
    loss::add_all_but(&[Loss::Size, Loss::Setup, Loss::Labels, Loss::Marks], record, losses);
    for node in tree.nodes().filter(|&id| id != end).map(|id| &tree[id]) {
        losses.extend((!node.labels.is_empty()).then_some(Loss::Labels));
        losses.extend((!node.notes().marks.is_empty()).then_some(Loss::Marks));
    }
    let is_changed =
        tree[end].labels.iter().any(|label| glyphs::drawable(&label.text) != label.text);
    losses.extend(is_changed.then_some(Loss::Labels));
}

fn render(svg: &str, scale: u32) -> Result<Pixmap, WriteError> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(failure)?;
    let size = tree.size().to_int_size();
    let pixmap = Pixmap::new(size.width() * scale, size.height() * scale);
    let mut pixmap = pixmap.ok_or_else(|| failure("it has no size"))?;
    resvg::render(&tree, Transform::from_scale(scale as f32, scale as f32), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// The renderer's own encoder favours speed, and makes files several times as large.
fn encode_png(pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    // The board is opaque, so the renderer's premultiplied pixels are plain ones.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Default);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}

fn failure(error: impl ToString) -> WriteError {
    WriteError::Picture { detail: error.to_string() }
}
