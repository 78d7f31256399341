//! One connection's side of a room.

use tokio::sync::{oneshot, watch};

use super::{Inbox, Rooms, scene::Scene};
use crate::{
    reply::Reply,
    store::Player,
    wire::{Action, Problem, RoomMessage, Tag},
};

pub enum Order {
    Sit(String),
    Act(Tag, Action),
    Claim,
    Say(String),
    Cancel,
}

pub enum Input {
    Enter(Player, Inbox, Reply<Admission>),
    Order(Player, Order, Reply<()>),
    Leave(Player),
}

/// Counts as presence until it is dropped, even if that is on its way to the connection.
pub struct Admission {
    pub player: Player,
    pub inbox: Inbox,
    /// A slow connection skips to the latest scene, and holds up nobody.
    pub scene: watch::Receiver<Scene>,
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.inbox.send(Input::Leave(self.player)).ok();
    }
}

pub struct Attendance {
    rooms: Rooms,
    admission: Admission,
    lines_told: Option<u32>,
}

impl Attendance {
    pub(super) async fn begin(
        rooms: Rooms,
        inbox: Inbox,
        player: Player,
    ) -> Result<Attendance, Problem> {
        let mut admission = ask(&inbox, |reply| Input::Enter(player, inbox.clone(), reply)).await?;
        admission.scene.mark_changed();
        Ok(Attendance { rooms, admission, lines_told: None })
    }

    /// Returns once the change is stored, and is among the [`Attendance::news`].
    pub async fn order(&self, order: Order) -> Result<(), Problem> {
        let Admission { player, inbox, .. } = &self.admission;
        ask(inbox, |reply| Input::Order(*player, order, reply)).await
    }

    /// Waits for a change, and fails when the room is gone. It may be cancelled.
    pub async fn news(&mut self) -> Result<Vec<RoomMessage>, Problem> {
        self.admission.scene.changed().await.map_err(|_| Problem::NoSuchRoom)?;
        let (shared, scene) = (&self.rooms.0, self.admission.scene.borrow_and_update());
        let state =
            scene.seen_by(self.admission.player, shared.waits.claim, shared.clockwork.now());
        let mut news = vec![RoomMessage::State { state: Box::new(state) }];
        if self.lines_told.replace(scene.lines_said()) != self.lines_told {
            news.push(RoomMessage::Chat { lines: scene.chat.clone() });
        }
        Ok(news)
    }
}

async fn ask<T>(inbox: &Inbox, input: impl FnOnce(Reply<T>) -> Input) -> Result<T, Problem> {
    let (reply, answer) = oneshot::channel();
    inbox.send(input(reply)).map_err(|_| Problem::NoSuchRoom)?;
    answer.await.unwrap_or(Err(Problem::NoSuchRoom))
}
