use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

pub const ROOM: &str = "K7QM-2XPD";
pub const PATIENCE: Duration = Duration::from_secs(30);

/// With it, a test's pages can come from several addresses.
pub const BEHIND_PROXY: &str = "--trusted-proxy=127.0.0.1";
/// The server keeps a buffer as large as its largest frame, so no test takes a larger one.
const FRAME_BYTES: usize = 4096;

pub struct KilledOnDrop(pub Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct RunningServer {
    pub process: KilledOnDrop,
    pub host: String,
}

impl RunningServer {
    pub fn start(folder: impl AsRef<Path>, flags: &[&str]) -> RunningServer {
        let mut child = Command::new(env!("CARGO_BIN_EXE_ayo"))
            .args(["serve", "--port", "0", "--data", "ayo.sqlite"])
            .args(flags)
            .current_dir(folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let process = KilledOnDrop(child);
        let host = first.unwrap().unwrap().split_once("http://").unwrap().1.to_owned();
        RunningServer { process, host }
    }

    pub fn health(&self) -> Value {
        serde_json::from_slice(&get(&self.host, "/health", "").1).unwrap()
    }

    pub fn hello(&self, hello: Value) -> TestPage {
        TestPage::connect(&self.host, "/live", hello)
    }

    /// South and North, with South to move.
    pub fn seat_two(&self, clock: Option<u16>) -> [TestPage; 2] {
        let mut hello = open(ROOM, 1);
        hello["open"]["setup"]["position"] = json!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
        hello["open"]["setup"]["clock"] = json!(clock);
        let mut south = self.hello(hello);
        south.wait_for_events(1);
        let mut north = self.hello(join(ROOM, 2));
        north.ask(1, json!({"type": "sit", "name": "Ọlá"}));
        north.wait_for_events(2);
        [south, north]
    }
}

/// Runs the command to its end.
pub fn ayo(folder: impl AsRef<Path>, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ayo")).args(arguments).current_dir(folder).output().unwrap()
}

/// A table's or a night's code for each number.
pub fn code(number: u16) -> String {
    format!("{number:08}")
}

pub fn join(room: &str, person: u16) -> Value {
    let [high, low] = person.to_be_bytes();
    let secret = format!("{:02x}{}", high ^ low, format!("{low:02x}").repeat(15));
    json!({"type": "hello", "version": 1, "room": room, "secret": secret})
}

pub fn open(room: &str, person: u16) -> Value {
    let mut hello = join(room, person);
    hello["open"] = json!({"setup": {"rules": "ayo", "host": "south"}});
    hello
}

pub fn play(house: &str) -> Value {
    json!({"type": "move", "house": house})
}

pub struct TestPage {
    socket: WebSocket<TcpStream>,
    pub events: Vec<Value>,
    pub bytes_read: usize,
}

impl TestPage {
    pub fn connect(host: &str, path: &str, hello: Value) -> TestPage {
        TestPage::connect_from(1, host, path, hello)
    }

    /// `neighbourhood` chooses the address that a trusted proxy would report.
    pub fn connect_from(neighbourhood: u8, host: &str, path: &str, hello: Value) -> TestPage {
        let mut request = format!("ws://{host}{path}").into_client_request().unwrap();
        let address = format!("127.0.1.{neighbourhood}");
        request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        let config = WebSocketConfig::default().max_frame_size(Some(FRAME_BYTES));
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = client_with_config(request, stream, Some(config)).unwrap();
        let mut page = TestPage { socket, events: Vec::new(), bytes_read: 0 };
        page.send(hello.to_string());
        page
    }

    /// A failure shows in what is read next.
    pub fn send(&mut self, message: impl Into<Message>) {
        _ = self.socket.send(message.into());
    }

    pub fn ask(&mut self, after: usize, ask: Value) {
        self.send(json!({"type": "request", "id": 7, "after": after, "ask": ask}).to_string());
    }

    /// The first message that is wanted, or `None` once the socket has closed.
    pub fn read_until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "the message never came");
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            self.bytes_read += text.len();
            let message: Value = serde_json::from_str(&text).unwrap();
            if let Some(events) = message["events"].as_array() {
                self.events.truncate(message["after"].as_u64().unwrap() as usize);
                self.events.extend(events.clone());
            }
            if is_wanted(&message) {
                return Some(message);
            }
        }
    }

    pub fn next(&mut self) -> Value {
        self.read_until(|_| true).unwrap()
    }

    pub fn wait_for_events(&mut self, count: usize) {
        while self.events.len() < count {
            assert_eq!(self.next()["reason"], Value::Null);
        }
    }

    pub fn refusal(&mut self) -> Value {
        self.read_until(|message| message["reason"].is_string()).unwrap()["reason"].take()
    }
}

/// The head of the response in lower case, and its body.
pub fn get(host: &str, path: &str, headers: &str) -> (String, Vec<u8>) {
    get_as(host, host, path, headers)
}

/// `host` is only the header.
pub fn get_as(server: &str, host: &str, path: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = TcpStream::connect(server).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}\r\n")
        .unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    let body = response.split_off(response.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(response).unwrap().to_lowercase(), body)
}

pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(20));
    }
}
