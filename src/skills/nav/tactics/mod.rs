//! What the game and its enemies make of the ground: costs, visibility and danger.

pub(super) mod baking;
mod regions;
pub(super) mod visibility;
