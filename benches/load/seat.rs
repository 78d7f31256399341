//! One guest's connection to a room.

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};
use wuzi_server::wire::{Action, Problem, RoomMessage, RoomRequest, RoomState, Tag};

/// As little of a message as will do, since the players share the processors with the server.
#[derive(Deserialize)]
struct Glance {
    state: Option<StateGlance>,
    problem: Option<Problem>,
}

#[derive(Deserialize)]
struct StateGlance {
    game: GameGlance,
}

#[derive(Deserialize)]
struct GameGlance {
    tag: Tag,
}

pub struct Seat(WebSocketStream<TcpStream>);

impl Seat {
    pub async fn enter(address: &str, room: &str, cookie: &str) -> Result<(Seat, RoomState)> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://{address}/api/rooms/{room}").into_client_request()?;
        request.headers_mut().insert("cookie", cookie.parse()?);
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        let mut seat = Seat(client_async_with_config(request, stream, Some(config)).await?.0);
        let first = serde_json::from_str(&seat.text().await?)?;
        let RoomMessage::State { state } = first else { bail!("not let in: {first:?}") };
        let _chat = seat.text().await?;
        Ok((seat, *state))
    }

    /// Follows the request with a ping, as the page does.
    pub async fn send(&mut self, request: RoomRequest) -> Result<()> {
        for request in [request, RoomRequest::Ping] {
            self.0.send(Message::text(serde_json::to_string(&request)?)).await?;
        }
        Ok(())
    }

    pub async fn act(&mut self, tag: Tag, action: Action) -> Result<()> {
        self.send(RoomRequest::Act { tag, action }).await
    }

    /// Waits for the pong that ends the answer to a request.
    pub async fn answer(&mut self) -> Result<()> {
        while self.next_tag().await?.is_some() {}
        Ok(())
    }

    pub async fn until_shown(&mut self, tag: Tag) -> Result<()> {
        while self.next_tag().await? != Some(tag) {}
        Ok(())
    }

    /// `None` for a pong.
    async fn next_tag(&mut self) -> Result<Option<Tag>> {
        match serde_json::from_str(&self.text().await?)? {
            Glance { problem: Some(problem), .. } => bail!("refused: {problem:?}"),
            Glance { state, .. } => Ok(state.map(|state| state.game.tag)),
        }
    }

    async fn text(&mut self) -> Result<tungstenite::Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the connection closed")?? {
                return Ok(text);
            }
        }
    }
}
