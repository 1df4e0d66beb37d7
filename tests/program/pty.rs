//! The program in a pseudo-terminal, and the screen that an emulator makes of its output.

use std::io::{Read, Write};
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
    emulator: vt100::Parser,

    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

impl Pty {
    /// Starts `program` in `folder`, with its games in `yukon` there.
    pub fn start(
        program: &[&str],
        folder: &std::path::Path,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Pty {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(program.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(folder);
        command.env("YUKON_HOME", folder.join("yukon"));
        [("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8")]
            .iter()
            .chain(variables)
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(rows, cols, 0);
        Pty { child, master: pair.master, keyboard, output, emulator, written: Vec::new() }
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
            self.emulator.process(&bytes);
            self.written.extend(bytes);
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Pty {
        self.wait_until(|pty| pty.text().contains(text))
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

    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Pty {
        let (from, to) =
            (format!("{};{}", from.0 + 1, from.1 + 1), format!("{};{}", to.0 + 1, to.1 + 1));
        self.keys(&format!("\x1b[<0;{from}M\x1b[<32;{to}M\x1b[<0;{to}m"))
    }

    /// Whether a shell would find the terminal as it left it.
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
