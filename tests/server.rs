//! `yukon web` as a browser or a script meets it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

struct Server {
    child: Child,
    /// As in a `Host` header.
    host: String,
    key: String,
    home: Rc<TempDir>,
}

fn yukon(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yukon"));
    command.env("YUKON_HOME", home.path()).env("LANGUAGE", "en").env("LC_ALL", "C");
    command
}

impl Server {
    fn start() -> Server {
        Server::start_in(TempDir::new().unwrap().into())
    }

    fn start_in(home: Rc<TempDir>) -> Server {
        Server::run(yukon(&home).arg("web").arg("--no-open"), home)
    }

    fn run(command: &mut Command, home: Rc<TempDir>) -> Server {
        command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let rest = address.trim_end().strip_prefix("http://127.0.0.1:").unwrap();
        let (port, key) = rest.split_once("/?key=").unwrap();
        Server { child, host: format!("127.0.0.1:{port}"), key: key.to_owned(), home }
    }

    /// The headers of a script that has the key.
    fn headers(&self) -> String {
        format!("Host: {}\r\nAuthorization: Bearer {}", self.host, self.key)
    }

    fn exchange(&self, request: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}"
        );
        // The server may refuse, and hang up, before it has read everything.
        let _ = write!(stream, "{head}\r\n\r\n{body}");
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into_owned()
    }

    fn get(&self, path: &str) -> String {
        self.exchange(&format!("GET {path}"), &format!("Host: {}", self.host), "")
    }

    fn post(&self, body: &str) -> String {
        self.exchange(
            "POST /api",
            &format!("{}\r\nOrigin: http://{}", self.headers(), self.host),
            body,
        )
    }

    fn post_from(&self, tab: &str, body: &str) -> String {
        self.exchange("POST /api", &format!("{}\r\nYukon-Tab: {tab}", self.headers()), body)
    }
}

#[cfg(target_os = "linux")]
impl Server {
    fn processor_ticks(&self) -> u64 {
        status_fields(format!("/proc/{}", self.child.id()).as_ref())[11].parse().unwrap()
    }

    /// Whether no thread is working, or waiting for a processor or the disk.
    fn is_asleep(&self) -> bool {
        let mut threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        threads.all(|it| status_fields(&it.unwrap().path()).first().is_none_or(|it| it == "S"))
    }
}

/// What `stat` has after the name of a process or thread: nothing, if it has ended.
#[cfg(target_os = "linux")]
fn status_fields(folder: &std::path::Path) -> Vec<String> {
    let status = fs::read_to_string(folder.join("stat")).unwrap_or_default();
    status.rsplit(')').next().unwrap().split_whitespace().map(str::to_owned).collect()
}

fn wait_until(condition: impl Fn() -> bool) {
    let holds = || {
        thread::sleep(Duration::from_millis(20));
        condition()
    };
    assert!((0..6000).any(|_| holds()));
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn status(response: &str) -> &str {
    &response[9..12]
}

const NEW_GAME: &str = r#"{"command":"new","deal":"172"}"#;

#[test]
fn the_page_comes_with_a_strict_policy() {
    let page = Server::start().get("/?deal=172");
    assert_eq!(status(&page), "200");
    assert!(page.contains("<title>Yukon</title>"));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(!page.contains("unsafe"));
}

#[test]
fn only_the_pages_files_are_served() {
    let server = Server::start();
    assert!(server.get("/main.js").contains("content-type: text/javascript"));
    for path in ["/../Cargo.toml", "/art/../../build.rs", "/art", "/protocol.d.ts"] {
        assert_eq!(status(&server.get(path)), "404", "{path}");
    }
}

#[test]
fn the_terminal_sees_a_game_started_in_the_browser() {
    let server = Server::start();
    assert!(server.post(NEW_GAME).contains(r#""deal":"172""#));
    let show = |game: &[&str]| yukon(&server.home).arg("show").args(game).output().unwrap().stdout;
    assert!(!show(&[]).is_empty());
    assert_eq!(show(&[]), show(&["172"]));
}

#[test]
fn another_host_or_origin_is_refused_and_changes_nothing() {
    let server = Server::start();
    let host = &server.host;
    for headers in [
        "Host: elsewhere.example".to_owned(),
        "Host: 127.0.0.1.elsewhere.example".to_owned(),
        "Host: elsewhere.example\r\nOrigin: http://elsewhere.example".to_owned(),
        format!("Host: {host}\r\nOrigin: http://elsewhere.example"),
        format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"),
        format!("Host: {host}\r\nOrigin: null"),
    ] {
        let headers = format!("{headers}\r\nAuthorization: Bearer {}", server.key);
        assert_eq!(status(&server.exchange("POST /api", &headers, NEW_GAME)), "403", "{headers}");
    }
    assert!(server.post(r#"{"command":"view"}"#).contains("no-game"));
}

#[test]
fn a_request_without_the_key_is_refused_and_changes_nothing() {
    let server = Server::start();
    let (host, key) = (format!("Host: {}", server.host), &server.key);
    let wrong = ["Bearer", "Bearer ", &format!("Bearer {}", &key[1..]), &format!("Basic {key}")];
    let wrong = wrong.map(|value| format!("{host}\r\nAuthorization: {value}"));
    for headers in wrong.iter().chain([&host]) {
        for request in ["POST /api", "GET /alive"] {
            let response = server.exchange(request, headers, NEW_GAME);
            assert_eq!(status(&response), "401", "{headers}");
            assert!(response.contains("no-key") && !response.contains(key));
        }
    }
    assert_eq!(status(&server.get("/web-key")), "404");
    assert!(server.post(r#"{"command":"view"}"#).contains("no-game"));
}

#[test]
fn each_player_has_one_key_that_lasts() {
    let first = Server::start();
    assert_eq!(Server::start_in(first.home.clone()).key, first.key);
    assert_ne!(Server::start().key, first.key);
}

#[test]
fn a_damaged_key_is_replaced() {
    let first = Server::start();
    for damage in ["", "\n", &first.key[..4]] {
        fs::write(first.home.path().join("web-key"), damage).unwrap();
        let next = Server::start_in(first.home.clone());
        assert_eq!(next.key.len(), first.key.len());
        assert_eq!(Server::start_in(first.home.clone()).key, next.key);
    }
}

#[test]
fn a_key_that_cannot_be_kept_serves_for_one_run() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("web-key")).unwrap();
    assert!(Server::start_in(home.into()).post(NEW_GAME).contains(r#""ok":true"#));
}

#[cfg(target_os = "linux")]
#[test]
fn no_other_user_can_learn_the_key() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let first = Server::start();
    let folder = first.home.path();
    let (key_file, opener) = (folder.join("web-key"), folder.join("xdg-open"));
    fs::set_permissions(&key_file, PermissionsExt::from_mode(0o644)).unwrap();
    // A child writes the script, since a file that this process has open for writing cannot be run.
    let script = r#"printf '#!/bin/sh\necho "$@" >"$0.heard"\n' >"$0" && chmod +x "$0""#;
    assert!(Command::new("sh").args(["-c", script]).arg(&opener).status().unwrap().success());
    let next = Server::run(yukon(&first.home).arg("web").env("PATH", folder), first.home.clone());
    assert_ne!(next.key, first.key, "a key that others could read is given up");

    let heard = || fs::read_to_string(opener.with_extension("heard")).unwrap_or_default();
    wait_until(|| heard().ends_with('\n'));
    assert!(!heard().contains(&next.key));
    for file in [key_file, heard().trim_end().into()] {
        assert!(fs::read_to_string(&file).unwrap().contains(&next.key));
        assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_bad_or_huge_request_is_refused_and_the_server_goes_on() {
    let server = Server::start();
    assert!(server.post("{").contains("bad-request"));
    assert_eq!(status(&server.post(&" ".repeat(yukon_session::MAX_REQUEST_BYTES + 1))), "413");
    assert!(server.post(NEW_GAME).contains(r#""ok":true"#));
}

#[test]
fn a_taken_port_says_what_to_do() {
    let server = Server::start();
    let port = server.host.split_once(':').unwrap().1;
    let output = yukon(&server.home).args(["web", "--no-open", "--port", port]).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(complaint.contains(&format!("Port {port} is taken")) && complaint.contains("--port"));
}

#[test]
fn each_tab_has_its_own_game_and_language() {
    let server = Server::start();
    server.post_from("one", r#"{"command":"new","deal":"1","locale":"tlh,so-ET,en"}"#);
    server.post_from("two", NEW_GAME);
    let words = |tab| server.post_from(tab, r#"{"command":"words"}"#);
    let [one, two] = ["one", "two"].map(words);
    assert!(one.contains(r#""deal":"1""#) && one.contains(r#""language":"so""#));
    assert!(two.contains(r#""deal":"172""#) && two.contains(r#""language":"en""#));
    let instance = |reply: &str| {
        reply.lines().find(|line| line.starts_with("yukon-instance")).unwrap().to_owned()
    };
    assert_eq!(instance(&one), instance(&words("one")));
    assert_ne!(instance(&one), instance(&two));
}

#[test]
fn a_move_is_answered_while_an_import_is_still_arriving() {
    let server = Server::start();
    let mut upload = TcpStream::connect(&server.host).unwrap();
    let headers = format!("{}\r\nContent-Length: 9000000", server.headers());
    write!(upload, "POST /api HTTP/1.1\r\n{headers}\r\n\r\n{{\"command\":\"import\"").unwrap();
    server.post(NEW_GAME);
    assert!(server.post(r#"{"command":"move","move":"9C-TD"}"#).contains(r#""ok":true"#));
}

#[test]
fn what_a_closed_tab_could_not_save_is_saved_when_it_can_be() {
    let server = Server::start();
    let obstacles = ["games", "pending"].map(|name| server.home.path().join(name));
    obstacles.iter().for_each(|path| fs::write(path, "in the way").unwrap());
    server.post_from("closed", NEW_GAME);
    let moved = server.post_from("closed", r#"{"command":"move","move":"9C-TD"}"#);
    assert!(moved.contains("not-saving"));
    obstacles.iter().for_each(|path| fs::remove_file(path).unwrap());
    let lines = || yukon(&server.home).arg("lines").output().unwrap().stdout;
    wait_until(|| lines().starts_with(b"9C-TD"));
}

/// Linux shows what the server's threads are doing.
#[cfg(target_os = "linux")]
#[test]
fn thinking_stops_when_the_client_has_gone() {
    let solution = yukon(&TempDir::new().unwrap()).args(["solve", "1", "--json"]).output().unwrap();
    let solution: serde_json::Value = serde_json::from_slice(&solution.stdout).unwrap();
    let moves = solution["moves"].as_array().unwrap().iter().filter_map(|step| step.as_str());
    let record = format!("Deal: 1\nMoves: {}", Vec::from_iter(moves.take(50)).join(" "));
    let (new, review) =
        (serde_json::json!({ "command": "new", "text": record }), r#"{"command":"review"}"#);
    // A review that is job to its end counts as help.
    let is_helped =
        |server: &Server| server.post(r#"{"command":"view"}"#).contains(r#""helped":true"#);
    let abandons_a_review = || {
        let server = Server::start();
        server.post(&new.to_string());
        let mut client = TcpStream::connect(&server.host).unwrap();
        let headers = format!("{}\r\nContent-Length: {}", server.headers(), review.len());
        let ticks_before = server.processor_ticks();
        write!(client, "POST /api HTTP/1.1\r\n{headers}\r\n\r\n{review}").unwrap();
        wait_until(|| server.processor_ticks() > ticks_before + 3 || is_helped(&server));
        drop(client);
        wait_until(|| (0..5).all(|_| server.is_asleep()));
        let was_abandoned = !is_helped(&server);
        server.post(review);
        assert!(is_helped(&server));
        was_abandoned
    };
    // A client that is held up may leave too late. A server that thinks on fails every try.
    assert!((0..5).any(|_| abandons_a_review()));
}
