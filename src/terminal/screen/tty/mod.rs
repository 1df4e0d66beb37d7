//! Takes the terminal over, and gives it back however the program stops.

mod bursts;
mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::mpsc;
use std::{io, panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute, style};

pub use output::Output;
pub use system::is_closed;

use super::event::{Event, Signs};

/// Some of each kind of sign, and the row from 0 on which their width is measured.
const SAMPLES: [(Signs, &str, u16); 2] = [(Signs::Suits, "♣♦♥♠", 1), (Signs::Lines, "╭─█●►·", 2)];

/// The terminal, for as long as the game has it.
pub struct Tty {
    bursts: mpsc::Sender<Vec<Event>>,
}

impl Tty {
    /// From now on, other threads hand every event to `deliver`.
    pub fn enter(deliver: impl Fn(Event) + Send + 'static) -> io::Result<Tty> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // A panic on another thread would leave the game drawing over the shell.
            std::process::exit(101);
        }));
        let (bursts, arriving) = mpsc::channel();
        system::forward_signals(bursts.clone())?;
        let tty = Tty { bursts };
        tty.take_over()?;
        system::forward_input(tty.bursts.clone())?;
        thread::spawn(move || bursts::forward(&arriving, deliver));
        Ok(tty)
    }

    pub fn take_over(&self) -> io::Result<()> {
        // After a stop the shell has its own modes back, whatever the library remembers.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
        // An older Windows console has no bracketed paste, and the game does without.
        let _ = execute!(io::stdout(), DisableLineWrap, EnableBracketedPaste);
        Ok(())
    }

    /// Prints samples, and asks how far they moved the cursor. The answers come as events, so a
    /// terminal that gives none delays nothing.
    pub fn measure(&self) -> io::Result<()> {
        for (_, sample, row) in SAMPLES {
            crossterm::queue!(io::stdout(), cursor::MoveTo(0, row), style::Print(sample))?;
            let answer = system::ask_for_cursor()?.and_then(measured);
            let _ = self.bursts.send(Vec::from_iter(answer));
        }
        Ok(())
    }

    /// Stops as any program does on Ctrl-Z, and returns when the shell continues it.
    pub fn suspend(&self) -> io::Result<()> {
        system::stop(give_back)?;
        self.take_over()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// What the cursor's column and row after a sample say of its width.
fn measured((column, row): (u16, u16)) -> Option<Event> {
    let (signs, sample, _) = SAMPLES.into_iter().find(|sample| sample.2 == row)?;
    Some(Event::Measured(signs, usize::from(column) > sample.chars().count()))
}

fn give_back() {
    // Each is tried, whatever became of the one before.
    let mut terminal = io::stdout();
    let _ = execute!(terminal, DisableBracketedPaste, DisableFocusChange);
    let _ = execute!(terminal, DisableMouseCapture);
    let _ = execute!(terminal, EnableLineWrap);
    let _ = execute!(terminal, style::ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

#[cfg(all(test, unix))]
#[allow(dead_code, reason = "the tests of the whole program use more of it")]
#[path = "../../../../tests/program/pty.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use std::{env, thread};

    use super::Tty;
    use super::pty::Pty;

    /// The test runs itself in a pseudo-terminal, since nothing can make the real program panic.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_shown() {
        if env::var_os("IN_TERMINAL").is_some() {
            let _tty = Tty::enter(drop).unwrap();
            let _ = thread::spawn(|| panic!("a fault")).join();
            loop {
                thread::park();
            }
        }
        let program = env::current_exe().unwrap();
        let arguments = [program.to_str().unwrap(), "a_panic_on_any_thread", "--nocapture"];
        let mut pty = Pty::start(&arguments, &env::temp_dir(), (80, 24), &[("IN_TERMINAL", "1")]);
        pty.expect("a fault").wait_until(Pty::is_restored);
        assert_eq!(pty.child.wait().unwrap().exit_code(), 101);
    }
}
