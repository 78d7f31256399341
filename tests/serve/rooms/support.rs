use std::net::TcpStream;

use tungstenite::{Message, WebSocket};

pub use crate::support::*;

pub fn total_clock(seconds: u32) -> Value {
    json!({ "time_control": { "kind": "total", "seconds": seconds, "increment_seconds": 0 } })
}

/// Asks for a room in which the client, as Ann, has Black: freestyle and untimed, but for `changes`.
pub fn try_to_invite(host: &Client, changes: Value) -> Value {
    let table = &new_game_message(changes)["settings"];
    host.post("/api/rooms", &json!({ "table": table, "my_color": "black", "name": "Ann" }))
}

pub fn invite(host: &Client, changes: Value) -> String {
    let answer = try_to_invite(host, changes);
    answer["id"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
}

/// Two guests at the start of a game.
pub struct Pair {
    pub room: String,
    pub clients: [Client; 2],
    /// The host, who starts with Black.
    pub ann: Person,
    pub bo: Person,
}

impl Pair {
    pub fn seated(server: &Server, changes: Value) -> Pair {
        let clients = [server.guest(), server.guest()];
        let room = invite(&clients[0], changes);
        let [mut ann, mut bo] = clients.each_ref().map(|client| Person::enter(client, &room));
        bo.order(json!({ "type": "sit", "name": "Bo" }));
        ann.catch_up();
        Pair { room, clients, ann, bo }
    }

    /// Each stone is placed by whoever is to act.
    pub fn play(&mut self, points: &str) {
        for point in points.split(' ') {
            let game = self.ann.catch_up().game();
            let mover = if game["acting"] == game["me"] { &mut self.ann } else { &mut self.bo };
            mover.place(point);
        }
        self.ann.catch_up();
        self.bo.catch_up();
    }
}

/// One connection to a room.
pub struct Person {
    socket: WebSocket<TcpStream>,
    pub state: Value,
    pub chat: Value,
}

impl Person {
    /// The problem, if the room is closed to the client.
    pub fn try_to_enter(client: &Client, room: &str) -> Result<Person, Value> {
        let socket = client.socket(&format!("/api/rooms/{room}"));
        let mut person = Person { socket, state: Value::Null, chat: json!([]) };
        let mut first = person.receive();
        if first["type"] == "state" { Ok(person) } else { Err(first["problem"].take()) }
    }

    pub fn enter(client: &Client, room: &str) -> Person {
        Person::try_to_enter(client, room).unwrap()
    }

    pub fn game(&self) -> &Value {
        &self.state["game"]
    }

    pub fn moves(&self) -> Value {
        column(&self.game()["moves"], "point")
    }

    pub fn remaining_ms(&self, color: &str) -> u64 {
        self.game()["clocks"]["remaining_ms"][color].as_u64().unwrap()
    }

    pub fn send(&mut self, message: &Value) -> Option<()> {
        self.socket.send(Message::text(message.to_string())).ok()
    }

    /// `None` once the connection has ended.
    pub fn try_to_receive(&mut self) -> Option<Value> {
        let message: Value = loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                break serde_json::from_str(&text).unwrap();
            }
        };
        match message["type"].as_str() {
            Some("state") => self.state = message["state"].clone(),
            Some("chat") => self.chat = message["lines"].clone(),
            _ => {}
        }
        Some(message)
    }

    pub fn receive(&mut self) -> Value {
        self.try_to_receive().expect("the connection ended")
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &mut Person {
        eventually("the room's state", || holds(&self.catch_up().state));
        self
    }

    /// Reads all that the room has to tell so far, and returns the last refusal among it.
    fn read_to_pong(&mut self) -> Value {
        self.send(&json!({ "type": "ping" })).unwrap();
        let mut problem = Value::Null;
        loop {
            let mut message = self.receive();
            match message["type"].as_str() {
                Some("refused") => problem = message["problem"].take(),
                Some("pong") => return problem,
                _ => {}
            }
        }
    }

    pub fn catch_up(&mut self) -> &mut Person {
        assert_eq!(self.read_to_pong(), Value::Null);
        self
    }

    /// Null if the message is accepted.
    pub fn refusal(&mut self, message: Value) -> Value {
        self.send(&message).unwrap();
        self.read_to_pong()
    }

    pub fn order(&mut self, message: Value) -> &mut Person {
        assert_eq!(self.refusal(message.clone()), Value::Null, "{message}");
        self
    }

    /// Acts on the position last seen. An action without parameters may be given by its name.
    pub fn acting(&self, action: impl Into<Value>) -> Value {
        let action = action.into();
        let action = if action.is_string() { json!({ "type": action }) } else { action };
        json!({ "type": "act", "tag": self.game()["tag"], "action": action })
    }

    /// The code with which an action on the latest position is refused.
    pub fn refused(&mut self, action: impl Into<Value>) -> Value {
        let message = self.catch_up().acting(action);
        self.refusal(message)["code"].take()
    }

    pub fn act(&mut self, action: impl Into<Value>) -> &mut Person {
        assert_eq!(self.refused(action), Value::Null);
        self
    }

    pub fn place(&mut self, point: &str) -> &mut Person {
        self.act(placing(point))
    }
}

pub fn placing(point: &str) -> Value {
    json!({ "type": "place", "point": point })
}

pub fn accepting(proposal: &str) -> Value {
    json!({ "type": "accept", "proposal": proposal })
}

pub fn saying(text: &str) -> Value {
    json!({ "type": "say", "text": text })
}

pub fn await_rooms_in_memory(server: &Server, count: u32) {
    eventually(&format!("{count} rooms"), || server.get("/api/status")["rooms"] == count);
}
