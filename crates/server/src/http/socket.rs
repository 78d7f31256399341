//! One tab's WebSocket.

use std::time::Duration;

use axum::{
    Error,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    response::Response,
};
use tokio::time::timeout;

use super::App;
use crate::{
    session::{News, Order, SessionHandle},
    wire::{Catalogue, ClientMessage, Problem, ServerMessage},
};

/// A set-up that fills the largest board takes about a quarter of this.
const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// A tab that reads nothing for this long is dropped, and no longer keeps the computer thinking.
const SEND_TIMEOUT: Duration = Duration::from_secs(30);

pub async fn upgrade(State(app): State<App>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.read_buffer_size(4 << 10).on_upgrade(async |socket| {
        if let Err(error) = (Tab { socket, session: app.session }).serve().await {
            tracing::debug!("a tab's connection ended: {error}");
        }
    })
}

struct Tab {
    socket: WebSocket,
    session: SessionHandle,
}

impl Tab {
    async fn serve(mut self) -> Result<(), Error> {
        self.send(ServerMessage::Hello { catalogue: Catalogue::current() }).await?;
        let mut news = match self.session.join().await {
            Ok(news) => news,
            Err(problem) => return self.send(ServerMessage::Refused { problem }).await,
        };
        loop {
            tokio::select! {
                // An order's state goes out before the next order is read.
                biased;
                changed = news.changed() => {
                    changed.map_err(Error::new)?;
                    let latest = news.borrow_and_update().clone();
                    self.tell(latest).await?;
                }
                received = self.socket.recv() => match received {
                    Some(Ok(Message::Text(text))) => self.answer(text.as_bytes()).await?,
                    Some(Ok(Message::Binary(bytes))) => self.answer(&bytes).await?,
                    Some(Ok(_)) => {}
                    Some(Err(error)) => return self.close_over(error).await,
                    None => return Ok(()),
                },
            }
        }
    }

    async fn tell(&mut self, News { state, trouble }: News) -> Result<(), Error> {
        self.send(ServerMessage::State { state: Box::new(state) }).await?;
        match trouble {
            Some(problem) => self.send(ServerMessage::Refused { problem }).await,
            None => Ok(()),
        }
    }

    async fn answer(&mut self, json: &[u8]) -> Result<(), Error> {
        let order = match serde_json::from_slice(json) {
            Ok(ClientMessage::Ping) => return self.send(ServerMessage::Pong).await,
            Ok(ClientMessage::NewGame { settings }) => Order::NewGame(settings),
            Ok(ClientMessage::Continue { game }) => Order::Continue(game),
            Ok(ClientMessage::Act { tag, action }) => Order::Act(tag, action),
            Err(error) => {
                return self
                    .send(ServerMessage::Refused { problem: Problem::bad_request(error) })
                    .await;
            }
        };
        match self.session.order(order).await {
            Ok(()) => Ok(()),
            Err(problem) => self.send(ServerMessage::Refused { problem }).await,
        }
    }

    async fn close_over(mut self, error: Error) -> Result<(), Error> {
        let reason = format!("messages are JSON of at most {MAX_MESSAGE_BYTES} bytes").into();
        self.write(Message::Close(Some(CloseFrame { code: close_code::POLICY, reason }))).await?;
        Err(error)
    }

    async fn send(&mut self, message: ServerMessage) -> Result<(), Error> {
        self.write(Message::text(serde_json::to_string(&message).map_err(Error::new)?)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Error> {
        timeout(SEND_TIMEOUT, self.socket.send(message)).await.map_err(Error::new)?
    }
}
