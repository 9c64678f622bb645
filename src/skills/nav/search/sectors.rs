//! The directions that a search tells apart when turning has a cost.

use glam::DVec3;

const COUNT: u32 = 16;
/// For no direction.
pub(super) const NONE: u32 = COUNT;
pub(super) const SECTORS: u32 = COUNT + 1;

/// The sixteenth of the compass that an offset points into.
pub(super) fn of(offset: DVec3) -> u32 {
    let size = offset.truncate().abs();
    if size.max_element() == 0.0 {
        return NONE;
    }
    // The tangents of 11.25 and 33.75 degrees.
    let steep = [0.198_912, 0.668_179].map(|slope| size.min_element() > slope * size.max_element());
    let eighth = u32::from(steep[0]) + u32::from(steep[1]);
    let quarter = if size.y > size.x { 4 - eighth } else { eighth };
    let half = if offset.x < 0.0 { 8 - quarter } else { quarter };
    if offset.y < 0.0 { (COUNT - half) % COUNT } else { half }
}

/// Half of one less the cosine: 0 for going straight on, and 1 for turning back.
pub(super) fn turn(before: u32, after: u32) -> f64 {
    const TURNS: [f64; 9] = [0.0, 0.038, 0.146, 0.309, 0.5, 0.691, 0.854, 0.962, 1.0];
    let apart = before.abs_diff(after);
    if before == NONE || after == NONE { 0.0 } else { TURNS[apart.min(COUNT - apart) as usize] }
}
