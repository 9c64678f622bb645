//! A number for each row: a column or the player's speed, perhaps scaled, perhaps tested.

use super::table::Columns;
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};

/// In a mapping: a column's name, or a table of these keys.
#[derive(Default, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields, default)]
pub struct Signal {
    column: Option<String>,
    /// Reads the speed along the ground, in the table's units a second.
    speed: bool,
    /// Stands in for a column that the table lacks.
    constant: Option<f64>,
    scale: Option<f64>,
    offset: f64,
    min: Option<f64>,
    max: Option<f64>,
    one_of: Option<Vec<f64>>,
    #[serde(skip)]
    slot: Option<usize>,
}

impl<'de> Deserialize<'de> for Signal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct NameOrTable;
        impl<'de> Visitor<'de> for NameOrTable {
            type Value = Signal;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a column's name, or a table such as { column = \"fire\", min = 1 }")
            }

            fn visit_str<E: de::Error>(self, column: &str) -> Result<Signal, E> {
                Ok(Signal { column: Some(column.to_owned()), ..Signal::default() })
            }

            fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Signal, A::Error> {
                let signal = Signal::deserialize(de::value::MapAccessDeserializer::new(keys))?;
                signal.check().map_err(de::Error::custom)?;
                Ok(signal)
            }
        }
        from.deserialize_any(NameOrTable)
    }
}

impl Signal {
    fn check(&self) -> Result<()> {
        let sources = [self.column.is_some(), self.speed, self.constant.is_some()];
        let one = sources.iter().filter(|&&given| given).count() == 1;
        ensure!(one, "give exactly one of `column`, `speed = true` and `constant`");
        let numbers = [self.constant, self.scale, Some(self.offset), self.min, self.max];
        ensure!(
            numbers.iter().flatten().all(|number| number.is_finite()),
            "a number is not finite"
        );
        ensure!(self.min.zip(self.max).is_none_or(|(min, max)| min <= max), "`min` is above `max`");
        Ok(())
    }

    /// Asks for its column.
    pub fn bound(self, columns: &mut Columns) -> Self {
        Self { slot: self.column.as_deref().map(|name| columns.number(name)), ..self }
    }

    /// With a test, 1 where it holds and 0 elsewhere.
    pub fn value(&self, row: &[f64], speed: f64) -> f64 {
        let raw = self.slot.map(|slot| row[slot]).or(self.constant).unwrap_or(speed);
        let value = raw * self.scale.unwrap_or(1.0) + self.offset;
        let tests = [
            self.min.map(|min| value >= min),
            self.max.map(|max| value <= max),
            self.one_of.as_ref().map(|allowed| allowed.contains(&value)),
        ];
        tests.into_iter().flatten().reduce(|a, b| a && b).map_or(value, f64::from)
    }

    pub fn holds(&self, row: &[f64], speed: f64) -> bool {
        self.value(row, speed) != 0.0
    }
}
