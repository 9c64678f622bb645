//! How each candidate has done, in figures and as a table.

use std::fmt;

/// The mean of some scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// 0 if there are none.
    pub mean: f64,
    /// Its standard error, which takes two scores.
    pub error: Option<f64>,
}

impl Estimate {
    pub(super) fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let count = values.len() as f64;
        let mean = values.iter().fold(0.0, |sum, value| sum + value) / count.max(1.0);
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        Self { mean, error: (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt()) }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Two digits of the error, whatever the scale of the game's scores.
        let is_more_than_rounding = |error: &f64| *error > 1e-9 * self.mean.abs();
        let scale = self.error.filter(is_more_than_rounding).unwrap_or(self.mean.abs() / 10.0);
        let places = if scale > 0.0 { (1.0 - scale.log10().floor()).clamp(0.0, 12.0) } else { 2.0 };
        let places = places as usize;
        write!(out, "{:.places$}", self.mean)?;
        self.error.map_or(Ok(()), |error| write!(out, " +- {error:.places$}"))
    }
}

/// How one candidate has done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TryoutStanding {
    /// The name that its policy was added under.
    pub name: String,
    /// What it plays at.
    pub temperature: f32,
    /// The rounds reported.
    pub rounds: u32,
    /// Its score in a round.
    pub score: Estimate,
    /// Its score less the default's, in the rounds that both have played.
    pub lead: Estimate,
    /// Whether it has been dropped.
    pub dropped: bool,
}
