//! Lists the files in `locales/`, so that adding a language means adding one file. To each it adds
//! that language's dates and numbers, from ICU, which is far too large to ship in the site.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::{parser, serializer};
use icu_calendar::week::WeekInformation;
use icu_calendar::{Date, Gregorian};
use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::enums::DateFieldSet;
use icu_datetime::fieldsets::{YM, YMD};
use icu_datetime::pattern::FixedCalendarDateTimeNames as Names;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use writeable::TryWriteable;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A day and a year that no other part of a date can be taken for.
const DAY: u8 = 28;
const YEAR: i32 = 2049;
/// The longest name of a weekday that a calendar's column has room for.
const WEEKDAY_LETTERS: usize = 3;

/// Counted from Monday, which is 0.
fn first_weekday(locale: &Locale) -> Outcome<u8> {
    Ok(WeekInformation::try_new(locale.into())?.first_weekday as u8 - 1)
}

/// A message that has a sample date of each month, with blanks for its day and year.
fn by_month(id: &str, format: impl Fn(&Date<Gregorian>) -> String) -> Outcome<String> {
    let mut message = format!("{id} = {{ $month ->\n");
    for month in 1..=12 {
        let sample = format(&Date::try_new_gregorian(YEAR, month, DAY)?);
        let text = sample.replace(&YEAR.to_string(), "{$year}").replace(&DAY.to_string(), "{$day}");
        message += &format!(" {}[{month}] {text}\n", if month == 12 { "*" } else { "" });
    }
    Ok(message + " }\n")
}

/// From Monday.
fn weekdays(locale: &Locale, pattern: &str) -> Outcome<Vec<String>> {
    let (mut names, pattern) =
        (Names::<Gregorian, DateFieldSet>::try_new(locale.into())?, pattern.parse()?);
    let formatter = names.include_for_pattern(&pattern)?;
    let name = |day| -> Outcome<String> {
        let name = formatter.format(&Date::try_new_gregorian(2024, 1, day)?);
        Ok(name
            .try_write_to_string()
            .map_err(|(error, _)| error.to_string())?
            .trim_end_matches('.')
            .to_owned())
    };
    (1..=7).map(name).collect()
}

fn dates_and_numbers(locale: &Locale) -> Outcome<String> {
    let [medium, long] =
        [YMD::medium(), YMD::long()].map(|it| Formatter::try_new(locale.into(), it));
    let (medium, long, month) = (medium?, long?, Formatter::try_new(locale.into(), YM::long())?);
    // A date in figures alone could be read with its day and month either way round.
    let has_a_name = |text: &String| text.contains(char::is_alphabetic);
    let date = |it: &_| {
        Some(medium.format(it).to_string())
            .filter(has_a_name)
            .unwrap_or(long.format(it).to_string())
    };
    let mut days = weekdays(locale, "EEEEEE")?;
    if days.iter().any(|name| name.chars().count() > WEEKDAY_LETTERS) {
        days = weekdays(locale, "EEEEE")?;
    }
    let half = DecimalFormatter::try_new(locale.into(), Default::default())?
        .format(&"0.5".parse()?)
        .to_string();
    Ok([
        by_month("local-date", date)?,
        by_month("local-month", |it| month.format(it).to_string())?,
        format!("local-weekdays = {}\n", days.join(" ")),
        format!("local-decimal = {{$whole}}{}{{$fraction}}\n", half.trim_matches(['0', '5'])),
    ]
    .concat())
}

/// The language's row of the table. The site gets only English in its engine, and fetches the others.
fn language(path: &Path, code: &str, out: &Path) -> Outcome<String> {
    let source = fs::read_to_string(path)?;
    // A message that cannot be read is left to the English, and a test names it.
    let messages = parser::parse_runtime(source.trim_start_matches('\u{feff}'))
        .unwrap_or_else(|(sound, _)| sound);
    // The English is British, and every language has the digits that the cards have.
    let locale: Locale =
        format!("{}-u-nu-latn", if code == "en" { "en-GB" } else { code }).parse()?;
    let text = serializer::serialize(&messages) + &dates_and_numbers(&locale)?;
    let name = text.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(code);
    let file = out.join(format!("{code}.txt"));
    fs::write(&file, &text)?;
    let is_built_in = code == "en" || env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let source =
        if is_built_in { format!("Some(include_str!({file:?}))") } else { "None".to_owned() };
    let first_weekday = first_weekday(&locale)?;
    Ok(format!(
        "Locale {{ code: {code:?}, name: {name:?}, first_weekday: {first_weekday}, source: {source} }},"
    ))
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = out.join("languages");
    let _ = fs::remove_dir_all(&languages);
    fs::create_dir(&languages)?;
    let mut rows = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        if let Some(code) = name.strip_suffix(".ftl") {
            rows.push(language(&path, &code.replace('_', "-"), &languages)?);
        }
    }
    rows.sort();
    fs::write(out.join("locales.rs"), format!("&[{}]", rows.concat()))?;

    let mut regions = Vec::new();
    for region in
        ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")))
    {
        let day = first_weekday(&format!("und-{region}").parse()?)?;
        regions.extend((day != 0).then_some((region, day)));
    }
    Ok(fs::write(out.join("regions.rs"), format!("&{regions:?}"))?)
}
