//! The analysis board's tree. The library holds it, and the page only names a node of it.

mod edit;
mod outline;

use std::sync::Arc;

use wuzi_records::{NodeId, Record};

use super::{Library, find_node, view::view};
use crate::{
    analysis,
    store::{GameId, NewRecord, StoreError},
    wire::{Edit, GameSummary, Problem, Source, StudyEdit, StudyView},
};

/// A study and its revision.
type Version = (GameId, u32);

impl Library {
    pub async fn study(&self, source: Source) -> Result<StudyView, Problem> {
        let (record, summary, notices) = self.open(&source).await?;
        self.work(move || {
            let at = node_or_end(&record, source.node)?;
            Ok(StudyView {
                line: view(&record, Some(at.index()), summary, notices)?,
                tree: outline::around(&record.tree, at),
                facts: record.game_at(at).as_ref().map(analysis::facts),
            })
        })
        .await
    }

    /// Answers once the change is on the disk. An edit that changes nothing makes no study.
    pub async fn edit(&self, request: StudyEdit) -> Result<StudyView, Problem> {
        let StudyEdit { mut source, revision, edit } = request;
        let (record, summary, _) = self.open(&source).await?;
        if summary.as_ref().and_then(|summary| summary.revision) != revision {
            return Err(Problem::Stale);
        }
        let record = without_seats(record, summary.as_ref());
        let version = source.game.zip(revision);
        if let Edit::Play { moves } = &edit {
            self.check_nodes(|| record.tree.nodes().count() + moves.len())?;
        }
        // Even a full library lets a study be made smaller.
        let may_grow = version.is_none() || edit != Edit::Delete;
        let must_save = edit == Edit::Save;
        let base = if edit == Edit::Undo { self.earlier(version).await? } else { record.clone() };
        let (original, asked) = (record.clone(), source.node);
        let edited = self.work(move || {
            let (edited, at) = edit::apply(&base, node_or_end(&base, asked)?, edit)?;
            let node = number_once_stored(&edited, at);
            Ok(((edited != *original).then(|| NewRecord::from(edited)), node))
        });
        let (changed, node) = edited.await?;
        if let Some(changed) = changed.as_ref().filter(|_| may_grow) {
            self.make_room(changed.stored_bytes()).await?;
        }
        if changed.is_some() || must_save {
            source.game = Some(self.save(version, record, changed).await?);
        }
        self.study(Source { node: Some(node), ..source }).await
    }

    /// A new study begins as the original, so that its first change can be undone too.
    async fn save(
        &self,
        version: Option<Version>,
        original: Arc<Record>,
        changed: Option<NewRecord>,
    ) -> Result<GameId, Problem> {
        let (id, revision) = match version {
            Some(version) => version,
            None => {
                let copy =
                    self.work(|| Ok(NewRecord::from(Arc::unwrap_or_clone(original)))).await?;
                self.make_room(copy.stored_bytes()).await?;
                (self.store.add_study(self.player, copy).await?, 0)
            }
        };
        let Some(changed) = changed else { return Ok(id) };
        let is_saved = self.store.revise_study(self.player, id, revision, changed).await?;
        if is_saved { Ok(id) } else { Err(Problem::Stale) }
    }

    async fn earlier(&self, version: Option<Version>) -> Result<Arc<Record>, Problem> {
        let (id, _) = version.ok_or(Problem::NothingToUndo)?;
        let sgf = self.store.earlier_study(self.player, id).await?.ok_or(Problem::NothingToUndo)?;
        self.work(move || Ok(Arc::new(Record::from_sgf(&sgf).map_err(StoreError::unreadable)?)))
            .await
    }
}

/// The record of a game played here names its seats in English; a study of it names nobody.
fn without_seats(mut record: Arc<Record>, summary: Option<&GameSummary>) -> Arc<Record> {
    if summary.is_some_and(|summary| summary.kind.was_played_here()) {
        let info = &mut Arc::make_mut(&mut record).info;
        (info.black, info.white) = Default::default();
    }
    record
}

fn node_or_end(record: &Record, index: Option<usize>) -> Result<NodeId, Problem> {
    index.map_or_else(|| Ok(record.tree.end()), |index| find_node(record, index))
}

/// Reading a stored record numbers its nodes depth first, and drops one that has become blank.
fn number_once_stored(Record { tree, .. }: &Record, at: NodeId) -> usize {
    let kept = tree.parent(at).filter(|_| tree[at].is_blank()).unwrap_or(at);
    tree.nodes().take_while(|&id| id != kept).count()
}
