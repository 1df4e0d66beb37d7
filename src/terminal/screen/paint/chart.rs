//! Bars of shares from 0 to 1, and their axis. Rows count from the top.

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// One cell of a bar. Even a share of nothing has a foot, which tells it from no figure at all.
pub fn bar(share: f64, rows: u16, row: u16) -> &'static str {
    let eighths = ((share * f64::from(rows * 8)).round() as usize).max(1);
    EIGHTHS[eighths.saturating_sub(usize::from(rows - 1 - row) * 8).min(8)]
}

/// The axis, a row at a time: all at the top, half in the middle and nothing at the foot.
pub fn scale(rows: u16, label: impl Fn(f64) -> String) -> Vec<String> {
    let text = |row: u16| match row {
        _ if rows == 1 => format!("{}-{}", label(0.0), label(1.0)),
        0 => label(1.0),
        _ if row + 1 == rows => label(0.0),
        _ if row * 2 + 1 == rows => label(0.5),
        _ => String::new(),
    };
    (0..rows).map(|row| format!("{:>4}│", text(row))).collect()
}
