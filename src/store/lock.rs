//! Makes copies of the program take turns with the files.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for another copy to finish a save, and too short for a player to notice.
const PATIENCE: Duration = Duration::from_millis(20);

pub struct Lock {
    folder: PathBuf,
    held: Option<File>,
    /// The holder may have been stopped, so it is not waited for a second time.
    was_busy: bool,
}

impl Lock {
    pub fn new(folder: PathBuf) -> Lock {
        Lock { folder, held: None, was_busy: false }
    }

    /// It is false if another holds the lock, and an error if nobody can.
    pub fn try_hold(&mut self) -> io::Result<bool> {
        if self.held.is_some() {
            return Ok(true);
        }
        fs::create_dir_all(&self.folder)?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.folder.join("lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break self.held = Some(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if self.was_busy || began.elapsed() > PATIENCE => {
                    break;
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            }
        }
        self.was_busy = self.held.is_none();
        Ok(self.held.is_some())
    }

    pub fn release(&mut self) {
        // Closing the file is not enough: Windows lets go in its own time, and a child may share it.
        if let Some(file) = self.held.take() {
            let _ = file.unlock();
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn one_holds_the_lock_at_a_time() {
        let folder = TempDir::new().unwrap();
        let [mut first, mut second] = [(); 2].map(|_| Lock::new(folder.path().join("new")));
        assert!(first.try_hold().unwrap());
        assert!(!second.try_hold().unwrap());
        first.release();
        assert!(second.try_hold().unwrap());
        assert!(!first.try_hold().unwrap());
    }

    #[test]
    fn a_lock_that_cannot_be_made_is_an_error() {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("lock")).unwrap();
        assert!(Lock::new(folder.path().into()).try_hold().is_err());
    }
}
