//! The game as a WebAssembly module. The Worker writes a call as JSON at [`input`], runs [`call`],
//! and reads [`output_length`] bytes of JSON at the address that it returns.

#![deny(missing_docs)]
#![expect(unsafe_code, reason = "an export's plain name counts as unsafe; no code here is")]

mod engine;
mod mirror;

use std::cell::RefCell;

use engine::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for a call of `length` bytes, and says where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Answers the call at [`input`], and says where the answer is.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ENGINE.with_borrow_mut(|engine| engine.answer(buffer)).into_bytes();
        buffer.as_ptr()
    })
}

/// The length of the last answer.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
