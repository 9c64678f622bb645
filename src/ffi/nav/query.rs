//! What kind of path a character wants.

use crate::ffi::call::{StandinError, StandinResult, call, with_feature};
use crate::ffi::pointers::{Destination, growable, pick, read_def, unless_negative};
#[cfg(feature = "nav")]
use crate::{PathQuery, PathShape, SearchKind};

/// A* where every metre costs a metre, since that is quick on a mesh, and otherwise I-ARA*.
pub const STANDIN_SEARCH_AUTOMATIC: u32 = 0;
/// A*: the best path, and nothing before it.
pub const STANDIN_SEARCH_BEST: u32 = 1;
/// Weighted A*: one quick path, within `epsilon` times the best.
pub const STANDIN_SEARCH_WEIGHTED: u32 = 2;
/// ARA*: that path first, then better ones, down to the best.
pub const STANDIN_SEARCH_ANYTIME: u32 = 3;
/// I-ARA*: the same, and in a chase each search starts from what the last one found.
pub const STANDIN_SEARCH_INCREMENTAL: u32 = 4;

/// From node to node, as searched: on a grid, from cell to cell.
pub const STANDIN_PATH_RAW: u32 = 0;
/// Straight lines, cut short wherever that costs no more.
pub const STANDIN_PATH_STRAIGHT: u32 = 1;
/// Curves that start along the heading, and differ with the seed.
pub const STANDIN_PATH_SMOOTH: u32 = 2;
/// As the route's rules say for its situation.
pub const STANDIN_PATH_BY_RULES: u32 = 3;

/// A bit of a route's situation. The game may give the bits above 2 meanings of its own.
pub const STANDIN_SITUATION_UNDER_FIRE: u32 = 1;
/// A bit of a route's situation: fleeing, or racing for something.
pub const STANDIN_SITUATION_HURRYING: u32 = 2;

#[cfg(feature = "nav")]
const _: () = assert!(
    STANDIN_SITUATION_UNDER_FIRE == crate::PathRule::UNDER_FIRE
        && STANDIN_SITUATION_HURRYING == crate::PathRule::HURRYING
);

/// What a path should avoid, and how it is found. Lengths and costs are metres. The defaults give the shortest.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPathDef {
    /// Set by `standin_path_def_init`.
    pub size: u32,
    /// One of `STANDIN_SEARCH_*`.
    pub search: u32,
    /// Two routes with different seeds do not share a smooth line.
    pub seed: u64,
    /// The first path costs at most this many times the best.
    pub epsilon: f32,
    /// How much tighter that bound gets with each better path.
    pub epsilon_step: f32,
    /// In a chase, the share of a path that is walked before searching again.
    pub replan_share: f32,
    /// Multiplies the regions' base and entry costs.
    pub region_weight: f32,
    /// Extra metres for each metre on the map's most visible ground.
    pub visibility_weight: f32,
    /// Extra metres for each metre in full view of a known enemy.
    pub exposure_weight: f32,
    /// Extra metres for each metre where there have been only deaths.
    pub frag_weight: f32,
    /// Not 0 counts only being seen from `threat_yaw_deg`.
    pub has_threat: u32,
    /// The direction in which the threat lies.
    pub threat_yaw_deg: f32,
    /// Extra metres for each metre crouched; negative never crouches.
    pub crouch_cost: f32,
    /// Extra metres for each jump; negative never jumps.
    pub jump_cost: f32,
    /// Extra metres for turning right round, and less for less. It makes a search several times slower.
    pub curvature_cost: f32,
    /// Extra metres for each of the first metres walked against the heading.
    pub heading_cost: f32,
    /// How far to keep from the ground's edges. Engines' navmeshes already allow for a character's radius.
    pub clearance: f32,
    /// One of `STANDIN_PATH_*`.
    pub shape: u32,
    /// How far a smooth path may stray to either side.
    pub variation: f32,
    /// How far along the path steering aims.
    pub lookahead: f32,
    /// Leave it 0.
    pub reserved: u32,
}

growable!(StandinPathDef: 88);

#[cfg(feature = "nav")]
const SEARCHES: [(u32, SearchKind); 5] = [
    (STANDIN_SEARCH_AUTOMATIC, SearchKind::Automatic),
    (STANDIN_SEARCH_BEST, SearchKind::Best),
    (STANDIN_SEARCH_WEIGHTED, SearchKind::Weighted),
    (STANDIN_SEARCH_ANYTIME, SearchKind::Anytime),
    (STANDIN_SEARCH_INCREMENTAL, SearchKind::Incremental),
];

#[cfg(feature = "nav")]
const SHAPES: [(u32, PathShape); 4] = [
    (STANDIN_PATH_RAW, PathShape::Raw),
    (STANDIN_PATH_STRAIGHT, PathShape::Straight),
    (STANDIN_PATH_SMOOTH, PathShape::Smooth),
    (STANDIN_PATH_BY_RULES, PathShape::ByRules),
];

/// Builds one of the two structs from the other's fields of the same name and type, and some others.
macro_rules! converted {
    ($to:ident, $from:expr, { $($rest:tt)* }) => {{
        let from = $from;
        $to {
            seed: from.seed, epsilon: from.epsilon, epsilon_step: from.epsilon_step, replan_share: from.replan_share,
            region_weight: from.region_weight, visibility_weight: from.visibility_weight,
            exposure_weight: from.exposure_weight, frag_weight: from.frag_weight,
            curvature_cost: from.curvature_cost, heading_cost: from.heading_cost, clearance: from.clearance,
            variation: from.variation, lookahead: from.lookahead, $($rest)*
        }
    }};
}

#[cfg(feature = "nav")]
impl StandinPathDef {
    fn new(query: PathQuery) -> Self {
        converted!(Self, query, {
            size: 0, reserved: 0, search: query.search as u32, shape: query.shape as u32,
            has_threat: query.threat_yaw_deg.is_some().into(), threat_yaw_deg: query.threat_yaw_deg.unwrap_or(0.0),
            crouch_cost: query.crouch_cost.unwrap_or(-1.0), jump_cost: query.jump_cost.unwrap_or(-1.0),
        })
    }

    pub(super) fn query(&self) -> crate::Result<PathQuery> {
        Ok(converted!(PathQuery, self, {
            search: pick("search", self.search, &SEARCHES)?, shape: pick("shape", self.shape, &SHAPES)?,
            threat_yaw_deg: (self.has_threat != 0).then_some(self.threat_yaw_deg),
            crouch_cost: unless_negative(self.crouch_cost), jump_cost: unless_negative(self.jump_cost),
        }))
    }
}

/// Fills in the defaults. Pass `sizeof(StandinPathDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_path_def_init(
    def: *mut StandinPathDef,
    size: usize,
) -> StandinResult {
    call(None, || {
        with_feature!("nav", {
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("def", def, size) }?
                .write_def(StandinPathDef::new(PathQuery::default()))
        })
    })
}

/// Sets the weights and the shape for a path that keeps out of sight where that is cheap, and is smooth out of
/// combat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_path_def_set_tactical(
    def: *mut StandinPathDef,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("nav", {
            // SAFETY: the host keeps the header's rule for sizes.
            let before = unsafe { read_def("def", def) }?;
            // SAFETY: as many bytes were just read from there.
            let out = unsafe { Destination::new("def", def, before.size as usize) }?;
            let StandinPathDef { visibility_weight, exposure_weight, frag_weight, shape, .. } =
                StandinPathDef::new(PathQuery::tactical());
            out.write(StandinPathDef {
                visibility_weight,
                exposure_weight,
                frag_weight,
                shape,
                ..before
            })
        })
    })
}
