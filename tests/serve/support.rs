use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

pub use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};
use ureq::http::{Request, Response};

/// Two lines of play after h8, with a note of every kind.
pub const STUDY: &str = "(;GM[4]SZ[15]RU[Renju]GN[A study]PB[Black player]PW[白方]EV[Club night]\
    DT[2024-04-25]RE[W+R]AB[aa]PL[B]XY[kept];B[hh]C[<b>Centre</b>]LB[ig:A]TR[hh]\
    (;W[ig];B[gi])(;W[hg];B[ih];W[gg]))";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn serve_command(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
    command.arg("serve").arg("--data-dir").arg(data_dir).env_remove("WUZI_SEED");
    command
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "never happened: {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

pub struct Process {
    child: Child,
    pub host: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Process {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let host = line.split('/').nth(2).unwrap_or_default().to_owned();
        let process = Process { child, host };
        assert!(process.host.starts_with("127.0.0.1:"), "no address in {line:?}");
        process
    }

    /// Ends it as `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Server {
    pub process: Process,
    pub folder: TempDir,
    args: &'static [&'static str],
}

impl Server {
    pub fn start() -> Server {
        Server::with(&["--seed", "1", "--think-ms", "40"])
    }

    pub fn with(args: &'static [&'static str]) -> Server {
        let folder = TempDir::new().unwrap();
        Server { process: Server::spawn(&folder, args), folder, args }
    }

    fn spawn(folder: &TempDir, args: &[&str]) -> Process {
        Process::spawn(serve_command(folder.path()).args(["--port", "0", "--no-open"]).args(args))
    }

    pub fn kill_and_restart(&mut self) {
        self.process.kill();
        self.process = Server::spawn(&self.folder, self.args);
    }

    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response<Vec<u8>> {
        let response = self.begin_request(method, path, headers, body);
        response.map(|mut body| body.with_config().limit(u64::MAX).read_to_vec().unwrap())
    }

    /// The answer is read as it comes. Dropping it closes the connection.
    pub fn begin_request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response<ureq::Body> {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.process.host));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        agent.run(request.body(body).unwrap()).unwrap()
    }

    pub fn get(&self, path: &str) -> Value {
        self.call("GET", path, b"")
    }

    /// The JSON answer, which is null if there is none and has a `code` if it is a refusal.
    pub fn call(&self, method: &str, path: &str, body: &[u8]) -> Value {
        let response = self.request(method, path, &[("content-type", "application/json")], body);
        if response.status() == 204 {
            return Value::Null;
        }
        let answer: Value = serde_json::from_slice(response.body()).unwrap();
        assert_eq!(response.status().is_success(), answer.get("code").is_none(), "{answer}");
        answer
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        self.call("POST", path, body.to_string().as_bytes())
    }

    pub fn await_searches(&self, count: u32) {
        eventually(&format!("{count} searches"), || self.get("/api/status")["searches"] == count);
    }

    pub fn import(&self, query: &str, file: impl AsRef<[u8]>) -> Value {
        self.call("POST", &format!("/api/imports?{query}"), file.as_ref())
    }

    /// One field of each game that the library lists.
    pub fn listed(&self, query: &str, field: &str) -> Value {
        column(&self.get(&format!("/api/games?{query}"))["games"], field)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("wuzi.db")).unwrap()
    }

    pub fn tab(&self) -> Tab {
        let stream = TcpStream::connect(&self.process.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/api/play", self.process.host);
        let socket = tungstenite::client(url, stream).unwrap().0;
        let mut tab = Tab { socket, catalogue: Value::Null, state: Value::Null };
        tab.catalogue = tab.receive()["catalogue"].take();
        assert_eq!(tab.receive()["type"], "state");
        tab
    }

    /// A tab at a new game: freestyle, untimed and for two people, but for `changes`.
    pub fn game(&self, changes: Value) -> Tab {
        let mut tab = self.tab();
        tab.new_game(changes);
        tab
    }
}

pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

pub fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

pub fn against(level: u8, my_color: &str) -> Value {
    json!({ "kind": "computer", "level": level, "my_color": my_color })
}

pub fn variant(rule: &str, size: u8) -> Value {
    json!({ "rule": rule, "size": size })
}

pub fn stones(color: &str, points: &str) -> Value {
    points.split(' ').map(|point| json!({ "color": color, "point": point })).collect()
}

pub fn new_game_message(changes: Value) -> Value {
    let mut settings = json!({
        "variant": variant("freestyle", 15),
        "opponent": { "kind": "person" },
        "time_control": { "kind": "none" },
    });
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({ "type": "new_game", "settings": settings })
}

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    pub catalogue: Value,
    pub state: Value,
}

impl Tab {
    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        let message: Value =
            serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
        if message["type"] == "state" {
            self.state = message["state"].clone();
        }
        message
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &mut Tab {
        while !holds(&self.state) {
            let message = self.receive();
            assert_eq!(message["type"], "state", "{message}");
        }
        self
    }

    pub fn until_my_turn(&mut self) -> &mut Tab {
        self.until(|state| state["thinking"] == false)
    }

    /// Sends a message that must be accepted, and waits for its state.
    pub fn order(&mut self, message: &Value) -> &mut Tab {
        let before = self.state["tag"].clone();
        self.send(message);
        self.until(|state| state["tag"] != before)
    }

    pub fn refusal(&mut self, message: &Value) -> Value {
        self.send(message);
        self.send(&json!({ "type": "ping" }));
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

    pub fn new_game(&mut self, changes: Value) -> &mut Tab {
        self.order(&new_game_message(changes))
    }

    pub fn action(&self, name: &str) -> Value {
        json!({ "type": "act", "tag": self.state["tag"], "action": { "type": name } })
    }

    pub fn placing(&self, point: &str) -> Value {
        let mut message = self.action("place");
        message["action"]["point"] = point.into();
        message
    }

    pub fn act(&mut self, name: &str) -> &mut Tab {
        self.order(&self.action(name))
    }

    pub fn play(&mut self, points: &str) -> &mut Tab {
        points.split(' ').fold(self, |tab, point| tab.order(&tab.placing(point)))
    }

    pub fn hint(&mut self) -> String {
        self.send(&self.action("hint"));
        self.until(|state| state["hint"] != json!([])).state["hint"][0].as_str().unwrap().to_owned()
    }

    pub fn moves(&self) -> Vec<&str> {
        let moves = self.state["moves"].as_array().unwrap();
        moves.iter().map(|played| played["point"].as_str().unwrap_or("pass")).collect()
    }

    pub fn remaining_ms(&self, color: &str) -> u64 {
        self.state["clocks"]["remaining_ms"][color].as_u64().unwrap()
    }
}
