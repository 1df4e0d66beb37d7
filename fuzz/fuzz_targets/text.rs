//! Board text and records, in any encoding.
#![no_main]

use yukon_core::{Layout, Record, decode};
use yukon_fuzz::{check_message, check_record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    match text.parse::<Record>() {
        Ok(record) => check_record(&record),
        Err(error) => check_message(error),
    }
    match text.parse::<Layout>() {
        Ok(layout) => assert_eq!(layout.to_string().parse(), Ok(layout)),
        Err(error) => check_message(error),
    }
});
