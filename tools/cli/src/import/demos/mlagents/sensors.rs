//! Which of an agent's sensors can become features.

use super::proto::{Observation, VARIABLE_SIZE};
use crate::import::demos::demo::Sensor;
use crate::output::say;
use anyhow::{Result, ensure};

/// Each usable sensor, with its place among a record's observations.
pub fn choose(observations: &[Observation], skip_cameras: bool) -> Result<Vec<(usize, Sensor)>> {
    let mut sensors = Vec::new();
    for (index, seen) in observations.iter().enumerate() {
        let (name, size) = (String::from_utf8_lossy(&seen.name), seen.floats.values.len());
        let mut note = format!("sensor {index}");
        if !name.is_empty() {
            note += &format!(" ({:?})", &name[..name.floor_char_boundary(80)]);
        }
        if !seen.shape.is_empty() {
            note += &format!(" of shape {:?}", &seen.shape[..seen.shape.len().min(8)]);
        }
        // Only its name tells a grid of tags from a picture.
        let named = |word| name.to_lowercase().contains(word);
        let grid = named("grid") && !named("camera") && !named("texture");
        if seen.compression != 0 || (seen.shape.len() >= 3 && !grid) {
            let what = if grid {
                "is a grid stored as PNG; set its Compression Type to None and record again"
            } else {
                "is a camera observation, and Standin learns from numbers and rays, not pictures"
            };
            ensure!(skip_cameras, "{note} {what}. --skip-cameras imports the other sensors");
            say!("warning: {note} is left out, so a bot will not see what it showed");
            continue;
        }
        let claimed =
            seen.shape.iter().fold(1usize, |all, &side| all.saturating_mul(side as usize));
        ensure!(claimed == size, "{note} holds {size} numbers");
        if seen.dimension_properties.contains(&VARIABLE_SIZE) {
            say!(
                "warning: {note} is a buffer, read as a flat list; keep its entities in one order, such as nearest first"
            );
        }
        sensors.push((index, Sensor { prefix: format!("obs_{index}"), size, note }));
    }
    let senses = sensors.iter().any(|(_, sensor)| sensor.size > 0);
    ensure!(senses, "it holds no vector or ray observations to learn from");
    Ok(sensors)
}
