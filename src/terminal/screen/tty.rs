//! Takes the terminal over, and gives it back however the program stops.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, panic, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, Event, MouseEventKind,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, style};

use super::Wakening;

/// The terminal, for as long as the game has it.
pub struct Tty;

impl Tty {
    pub fn enter(sender: Sender<Wakening>) -> io::Result<Tty> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // A panic on another thread would leave the game drawing over the shell.
            std::process::exit(101);
        }));
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        let tty = Tty;
        tty.take_over()?;
        thread::spawn(move || forward_input(&sender));
        Ok(tty)
    }

    pub fn take_over(&self) -> io::Result<()> {
        // After a stop the shell has its own modes back, whatever the library remembers.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            EnableFocusChange,
            EnableBracketedPaste
        )
    }

    /// Stops as any program does on Ctrl-Z, and returns when the shell continues it.
    pub fn suspend(&self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.take_over()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        DisableFocusChange,
        DisableMouseCapture,
        style::ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = disable_raw_mode();
}

fn forward_input(sender: &Sender<Wakening>) {
    while let Ok(event) = event::read() {
        let is_idle = matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
        if !is_idle && sender.send(Wakening::Input(event, Instant::now())).is_err() {
            return;
        }
    }
    let _ = sender.send(Wakening::Quit);
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Wakening>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            let wakening = match signal {
                SIGTSTP => Wakening::Suspend,
                SIGCONT => Wakening::Continue,
                _ => Wakening::Quit,
            };
            sender.send(wakening).ok()
        })
    });
    Ok(())
}

#[cfg(all(test, unix))]
#[allow(dead_code, reason = "the tests of the whole program use more of it")]
#[path = "../../../tests/program/pty.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use std::{env, sync::mpsc, thread};

    use super::Tty;
    use super::pty::Pty;

    /// The test runs itself in a pseudo-terminal, since nothing can make the real program panic.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_shown() {
        if env::var_os("IN_TERMINAL").is_some() {
            let _tty = Tty::enter(mpsc::channel().0).unwrap();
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
