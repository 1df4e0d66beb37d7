//! A mean with its 95% interval.

use std::fmt;

/// The mean of some shares, each from another deal. It is shown as a percentage.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    pub count: u32,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.sum / f64::from(self.count.max(1))
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = f64::from(self.count.max(1));
        let variance = (self.squares / count - (self.sum / count).powi(2)).max(0.0);
        write!(f, "{:>6.2} ± {:<5.2}", self.percent(), 196.0 * (variance / count).sqrt())
    }
}
