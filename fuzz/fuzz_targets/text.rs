//! Tables and records, as they are typed and in their strict form.
#![no_main]

use yukon_core::{Layout, Record};
use yukon_fuzz::{check_message, check_record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = yukon_typed::decode(bytes);
    let typed = yukon_typed::read(&text, &|_| None).map(|reading| reading.record);
    match &typed {
        Ok(record) => {
            check_record(record);
            let again = yukon_typed::read(&record.to_string(), &|_| None).unwrap();
            assert!(again.is_own_form && again.record == *record);
        }
        Err(error) => check_message(format!("{error:?}")),
    }
    // The two readers never make different games of one text.
    if let (Ok(typed), Ok(strict)) = (typed, text.parse::<Record>()) {
        assert_eq!(typed, strict);
    }
    if let Ok(layout) = text.parse::<Layout>() {
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
});
