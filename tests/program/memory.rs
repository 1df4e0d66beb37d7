//! Any request within the limit is answered under a cap of 256 MB.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;

use yukon_session::MAX_REQUEST_BYTES;

use crate::home::{Home, PROGRAM, feed};

fn start_capped(home: &Home, arguments: &str) -> Child {
    let script = format!("ulimit -v 262144 && exec \"$0\" {arguments}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, PROGRAM]).env("YUKON_HOME", home.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

/// Those that swell most when they are read.
fn largest_requests() -> [Vec<u8>; 4] {
    let filled = |start: &str, unit: &[u8], end: &str| {
        let count = (MAX_REQUEST_BYTES - start.len() - end.len()) / unit.len();
        [start.as_bytes(), &unit.repeat(count), end.as_bytes()].concat()
    };
    [
        filled(r#"{"command":"view","extra":["#, b"[[]],", "0]}"),
        filled(r#"{"command":"settings","change":{"theme":["#, b"0,", "0]}}"),
        filled(r#"{"command":"new","text":""#, b"\xff", r#""}"#),
        filled(r#"{"command":"import","data":""#, b"gICA", r#""}"#),
    ]
}

#[test]
fn the_engine_answers_the_largest_requests() {
    let output = feed(start_capped(&Home::new(), "engine"), largest_requests().join(&b'\n'));
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches(r#""ok":false"#).count(), 4);
}

#[test]
fn the_server_answers_the_largest_requests_all_at_once() {
    let home = Home::new();
    let mut server = start_capped(&home, "web --port 0 --no-open");
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, key) = address.trim_start_matches("http://").split_once("/?key=").unwrap();
    let post = |body: Vec<u8>| {
        let (mut stream, length, mut reply) =
            (TcpStream::connect(host)?, body.len(), String::new());
        let headers = format!("Host: {host}\r\nConnection: close\r\nContent-Length: {length}");
        write!(stream, "POST /api HTTP/1.1\r\n{headers}\r\nAuthorization: Bearer {key}\r\n\r\n")?;
        stream.write_all(&body)?;
        stream.read_to_string(&mut reply).map(|_| reply)
    };
    let replies = thread::scope(|scope| {
        largest_requests().map(|body| scope.spawn(move || post(body))).map(|sent| sent.join())
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    for reply in replies {
        assert!(reply.unwrap().unwrap().contains(r#""ok":false"#));
    }
}
