//! From a file's bytes to games in the library.

use axum::body::Bytes;
use wuzi_records::{ReadOptions, Reading};
use wuzi_rules::{Rule, Variant};

use super::Library;
use crate::{
    store::{GameId, NewRecord, Scope, StoreError},
    wire::{ImportOptions, Imported, Notice, Problem},
};

/// Games are stored this many at a time, so that a move never waits long for the database.
const BATCH: usize = 500;
const GUEST_BATCH: usize = 50;

impl Library {
    pub async fn import(&self, bytes: Bytes, options: &ImportOptions) -> Result<Imported, Problem> {
        let read_options = read_options(options, self.read_options())?;
        let reading = self.work(move || read(&bytes, &read_options)).await?;

        let records = reading.records;
        let records = self.work(|| Ok(Vec::from_iter(records.into_iter().map(NewRecord::from))));
        let records = records.await?;
        self.make_room(records.iter().map(NewRecord::stored_bytes).sum()).await?;

        let import = self.store.begin_import(self.player).await?;
        let stored = self.store_all(import, records).await;
        let withdrawn = if stored.is_ok() { options.replace } else { Some(import) };
        if let Some(withdrawn) = withdrawn {
            match self.store.delete(self.player, Scope::Import(withdrawn)).await {
                Ok(()) | Err(StoreError::NotFound) => {}
                Err(error) => tracing::error!("an import could not be withdrawn: {error}"),
            }
        }
        let ids = stored?;
        Ok(Imported {
            import,
            format: reading.format.to_string(),
            count: ids.len(),
            first_game: *ids.first().ok_or(Problem::NotFound)?,
            assumptions: Notice::list(reading.assumptions),
            warnings: Notice::list(reading.warnings),
            more_warnings: reading.more_warnings,
        })
    }

    async fn store_all(
        &self,
        import: i64,
        records: Vec<NewRecord>,
    ) -> Result<Vec<GameId>, Problem> {
        let mut ids = Vec::new();
        let mut records = records.into_iter();
        while records.len() > 0 {
            let count = if self.is_limited() { GUEST_BATCH } else { BATCH };
            let batch = records.by_ref().take(count).collect();
            ids.extend(self.store.add_records(self.player, import, batch).await?);
        }
        self.store.finish_import(self.player, import).await?;
        Ok(ids)
    }
}

/// A game that nothing else tells apart in the list takes the file's name as its title.
fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Problem> {
    let mut reading = wuzi_records::read(bytes, options)?;
    let Some(name) = &options.file_name else { return Ok(reading) };
    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    let is_alone = reading.records.len() == 1;
    for (number, record) in (1..).zip(&mut reading.records) {
        if record.name().is_empty() && record.info.event.is_empty() {
            record.info.title =
                if is_alone { stem.to_owned() } else { format!("{stem} ({number})") };
        }
    }
    Ok(reading)
}

fn read_options(options: &ImportOptions, base: ReadOptions) -> Result<ReadOptions, Problem> {
    let rule = options.rule.map(Rule::from);
    if let Some(size) = options.size {
        Variant::new(rule.unwrap_or_default(), size)?;
    }
    let encoding = options
        .encoding
        .as_ref()
        .map(|name| name.parse().map_err(|_| Problem::BadEncoding { name: name.clone() }));
    Ok(ReadOptions {
        rule,
        size: options.size,
        encoding: encoding.transpose()?,
        file_name: options.name.clone(),
        ..base
    })
}
