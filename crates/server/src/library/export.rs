//! From games to a file.

use std::collections::BTreeSet;

use wuzi_records::{Loss, NodeId, Record, Target, WriteError, Written, write};

use super::{Library, find_node};
use crate::{
    store::{Selection, StoredRecord},
    wire::{ExportFormat, GameFilter, Problem, Source},
};

const BATCH: u32 = 1000;

pub struct Download {
    pub file_name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub losses: BTreeSet<Loss>,
}

impl Download {
    fn empty(stem: &str, target: Target) -> Download {
        Download {
            file_name: format!("{stem}.{}", target.extension()),
            media_type: target.media_type(),
            bytes: Vec::new(),
            losses: BTreeSet::new(),
        }
    }

    fn append(&mut self, written: Written) {
        self.bytes.extend(written.bytes);
        self.losses.extend(written.losses);
    }
}

impl Library {
    /// The game that `source` names, or if it names none, every game that passes `filter`.
    pub async fn export(
        &self,
        format: ExportFormat,
        source: Source,
        filter: &GameFilter,
    ) -> Result<Download, Problem> {
        let target = target(format);
        let mut record = match (source.game, source.link) {
            (Some(id), _) => self.load(id).await?,
            (None, Some(link)) => self.follow(link).await?.0,
            (None, None) => return self.export_many(target, &self.select(filter)?).await,
        };
        self.work(move || {
            if let Some(index) = source.node {
                let end = find_node(&record, index)?;
                end_at(&mut record, end);
            }
            let mut download = Download::empty(&record.file_stem(), target);
            download.append(write(target, &[record])?);
            Ok(download)
        })
        .await
    }

    async fn export_many(
        &self,
        target: Target,
        selection: &Selection,
    ) -> Result<Download, Problem> {
        let (count, in_batches) = match target {
            // Their files can be joined, so the games need not all be in memory at once.
            Target::Sgf | Target::Moves | Target::Link => (BATCH, true),
            Target::Lib | Target::Championship => (u32::MAX, false),
            // The rest hold one game; a second is enough to report the loss of the others.
            _ => (2, false),
        };
        let mut download = Download::empty("wuzi-games", target);
        let mut after = 0;
        while after == 0 || in_batches {
            let batch = self.store.records(selection, after, count).await?;
            match batch.last() {
                Some(last) => after = last.id,
                None if after == 0 => return Err(WriteError::NoGames.into()),
                None => break,
            }
            let written = self.work(move || {
                let records: Result<Vec<_>, _> =
                    batch.into_iter().map(StoredRecord::parse).collect();
                Ok(write(target, &records?)?)
            });
            download.append(written.await?);
        }
        Ok(download)
    }
}

/// Makes the way to `end` the whole main line. The result belongs to the old one.
fn end_at(record: &mut Record, end: NodeId) {
    if end != record.tree.end() {
        record.info.result = None;
    }
    record.tree.promote(end);
    for child in Vec::from_iter(record.tree.children(end)) {
        record.tree.remove(child);
    }
}

fn target(format: ExportFormat) -> Target {
    match format {
        ExportFormat::Sgf => Target::Sgf,
        ExportFormat::Psq => Target::Psq,
        ExportFormat::Lib => Target::Lib,
        ExportFormat::Championship => Target::Championship,
        ExportFormat::Moves => Target::Moves,
        ExportFormat::Link => Target::Link,
        ExportFormat::Svg => Target::Svg,
        ExportFormat::Png => Target::Png,
        ExportFormat::Gif => Target::Gif,
    }
}
