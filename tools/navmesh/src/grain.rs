//! How finely a level is cut into cells.

pub const MAX_COLUMNS: f32 = 16e6;
/// A walker's radius spans as many cells as keep the columns near this, within these.
const USUAL_COLUMNS: f32 = 1.5e6;
const CELLS_IN_RADIUS: [f32; 2] = [3.0, 6.0];
const CELL_SIZES: [f32; 2] = [0.05, 0.2];
/// In square metres. Less ground is dropped if it stands alone, and otherwise joined to its neighbours.
const LEAST_AREAS: [f32; 2] = [1.1, 7.0];

pub struct Grain {
    pub cell_size: f32,
    /// Cells that are taken off the ground along each wall.
    pub margin: u16,
    /// A cell whose neighbours are more steps apart than this is a cliff.
    pub ledge_steps: u16,
    /// `LEAST_AREAS`, in cells.
    pub least_cells: [u16; 2],
}

impl Grain {
    /// For a level that covers `area` square metres.
    pub fn fine(radius: f32, area: f32) -> Self {
        let cells = radius / (area / USUAL_COLUMNS).sqrt();
        let cell_size = radius / cells.floor().clamp(CELLS_IN_RADIUS[0], CELLS_IN_RADIUS[1]);
        let finest = CELL_SIZES[0].max((area / MAX_COLUMNS).sqrt() * 1.001);
        let cell_size = cell_size.max(finest).min(CELL_SIZES[1]);
        Self {
            cell_size,
            // A wall already fills all of its last cell. Counting that, a door closes no sooner where it lies across two.
            margin: (radius / cell_size - 1.001).ceil() as u16,
            // On a steep stair, a cell's neighbours are two steps apart.
            ledge_steps: 2,
            least_cells: LEAST_AREAS.map(|area| (area / (cell_size * cell_size)) as u16),
        }
    }

    /// Recast's customary settings.
    pub fn coarse(radius: f32) -> Self {
        let cell_size = (radius / 3.0).clamp(0.1, 0.2);
        Self {
            cell_size,
            margin: (radius / cell_size).round() as u16,
            ledge_steps: 1,
            least_cells: [64, 400],
        }
    }
}
