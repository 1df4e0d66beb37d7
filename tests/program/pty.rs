//! The program in a pseudo-terminal, and the screen that an emulator makes of its output.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser<Answers>,
    /// Whether lines and suits take two cells, as in many East Asian terminals.
    pub is_wide: bool,
    /// Whether the program's questions go unanswered.
    pub is_mute: bool,

    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

/// What the emulator has yet to tell the program, and how often it has rung.
#[derive(Default)]
struct Answers {
    unsent: String,
    bells: usize,
}

impl vt100::Callbacks for Answers {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.bells += 1;
    }

    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        _: Option<u8>,
        _: Option<u8>,
        values: &[&[u16]],
        kind: char,
    ) {
        if kind == 'n' && values == [[6]] {
            let (row, column) = screen.cursor_position();
            self.unsent += &format!("\x1b[{};{}R", row + 1, column + 1);
        }
    }
}

/// `program` in `folder`, with its games in `yukon` there.
fn command(program: &[&str], folder: &Path, variables: &[(&str, &str)]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(program.iter().map(Into::into).collect());
    command.env_clear();
    command.cwd(folder);
    command.env("YUKON_HOME", folder.join("yukon"));
    [("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8")]
        .iter()
        .chain(variables)
        .for_each(|(name, value)| command.env(name, value));
    command
}

/// Closes the program's terminal once its text `is_ready`, and returns the exit status. Only a
/// controlling terminal sends SIGHUP.
pub fn hang_up(
    program: &[&str],
    folder: &Path,
    is_controlling: bool,
    is_ready: fn(&str) -> bool,
) -> u32 {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = command(program, folder, &[]);
    command.set_controlling_tty(is_controlling);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut emulator) =
        (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
    drop(pair.slave);
    while !is_ready(&emulator.screen().contents()) {
        let mut bytes = [0; 4096];
        let length = reader.read(&mut bytes).unwrap();
        assert!(length > 0, "the program ended at:\n{}", emulator.screen().contents());
        emulator.process(&bytes[..length]);
    }
    drop((reader, pair.master));
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    let Some(status) = child.try_wait().unwrap() else {
        child.kill().unwrap();
        panic!("the program outlived its terminal");
    };
    status.exit_code()
}

impl Pty {
    pub fn start(
        program: &[&str],
        folder: &Path,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Pty {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command(program, folder, variables)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new_with_callbacks(rows, cols, 0, Answers::default());
        let (master, written) = (pair.master, Vec::new());
        Pty { child, master, keyboard, output, emulator, is_wide: false, is_mute: false, written }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1).map(|row| row.trim_end().to_owned()).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub fn keys(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// A frame ends by hiding the cursor, so that is when the screen is whole.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Pty) -> bool) -> &mut Pty {
        let deadline = Instant::now() + PATIENCE;
        while !(is_ready(self)
            && (!self.screen().alternate_screen() || self.written.ends_with(b"\x1b[?25l")))
        {
            assert!(Instant::now() < deadline, "the screen stayed at:\n{}", self.text());
            // The terminal's modes can change after the last output.
            let bytes = self.output.recv_timeout(Duration::from_millis(20)).unwrap_or_default();
            // Another first byte turns each line or suit into an ideograph, which is two cells wide.
            let widened = |&byte: &u8| if self.is_wide && byte == 0xe2 { 0xe5 } else { byte };
            let drawn = Vec::from_iter(bytes.iter().map(widened));
            self.emulator.process(&drawn);
            let answers = std::mem::take(&mut self.emulator.callbacks_mut().unsent);
            if !self.is_mute {
                let _ = self.keyboard.write_all(answers.as_bytes());
            }
            self.written.extend(bytes);
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Pty {
        self.wait_until(|pty| pty.text().contains(text))
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Pty {
        self.wait_until(|pty| !pty.text().contains(text))
    }

    /// Waits until all keys so far have been dealt with. Ctrl-L takes the screen over again.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Pty {
        let from = self.written.len();
        self.keys("\x0c")
            .wait_until(|pty| pty.written[from..].windows(6).any(|code| code == b"?1049h"))
    }

    pub fn bells(&self) -> usize {
        self.emulator.callbacks().bells
    }

    /// The ink and the ground of the cell where text first appears.
    #[track_caller]
    pub fn colours_of(&self, text: &str) -> [vt100::Color; 2] {
        let (x, y) = self.find(text).unwrap();
        let cell = self.screen().cell(y as u16, x as u16).unwrap();
        [cell.fgcolor(), cell.bgcolor()]
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The column and row at which text first appears.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        let in_row = |(y, row): (usize, &String)| Some((row[..row.find(text)?].chars().count(), y));
        self.rows().iter().enumerate().find_map(in_row)
    }

    pub fn click(&mut self, (x, y): (usize, usize)) -> &mut Pty {
        self.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Pty {
        let place = self.expect(text).find(text).unwrap();
        self.click(place)
    }

    /// Both clicks arrive together, however busy the machine is.
    pub fn double_click(&mut self, (x, y): (usize, usize)) -> &mut Pty {
        self.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1).repeat(2))
    }

    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Pty {
        let (from, to) =
            (format!("{};{}", from.0 + 1, from.1 + 1), format!("{};{}", to.0 + 1, to.1 + 1));
        self.keys(&format!("\x1b[<0;{from}M\x1b[<32;{to}M\x1b[<0;{to}m"))
    }

    /// Whether a shell would find the terminal as it left it.
    #[cfg(unix)]
    pub fn is_restored(&self) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        let screen = self.screen();
        let is_quiet = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && !screen.bracketed_paste();
        modes.contains("ICANON") && is_quiet && !screen.alternate_screen() && !screen.hide_cursor()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
