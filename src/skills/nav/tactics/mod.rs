//! What the game and its enemies make of the ground: costs, visibility and danger.

mod baking;
mod regions;
pub(super) mod state;
mod visibility;
