//! The plain structs that skills share with C, which the header has in every build.

use serde::{Deserialize, Serialize};

/// A jump or a drop between two places. Frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct NavLink {
    /// Where it starts.
    pub from: [f64; 3],
    /// Where it lands. It may be in another part of the map.
    pub to: [f64; 3],
    /// Not 0 if it can be made backwards too.
    pub both_ways: u32,
    /// Leave it 0.
    pub reserved: u32,
}

/// What the game charges for a region, on top of the length walked in it. Frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct RegionCosts {
    /// Extra metres for each metre walked in it.
    pub base: f32,
    /// Extra metres for entering it.
    pub entry: f32,
    /// Not 0 if no path may enter it. One that starts there may leave.
    pub no_way: u32,
}

/// One row of the table that picks a smooth or a straight path. The first row that fits decides, and with none
/// the path is smooth. Frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct PathRule {
    /// The bits that the situation must have.
    pub when: u32,
    /// The bits that it must lack.
    pub unless: u32,
    /// An enemy must be within this many metres; 0 for anywhere or none.
    pub enemy_within: f32,
    /// Not 0 for a smooth path, and 0 for a straight one.
    pub smooth: u32,
}

/// A line to draw. Frozen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct DebugLine {
    /// One end.
    pub from: [f64; 3],
    /// The other.
    pub to: [f64; 3],
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// Always 0.
    pub reserved: u32,
}
