//! A map's regions: their costs, their visibility and their frags.

use super::StandinNav;
use crate::ffi::call::{StandinError, StandinResult, with_feature, with_guarded};
use crate::ffi::pointers::{
    Destination, growable, lend, optional_point, pick, point, required, slice,
};
use crate::ffi::scene::StandinScene;
use crate::skills::plain::{DebugLine, RegionCosts};
use crate::{Hit, Ray};

/// The ground's edges in white, and jumps in yellow.
pub const STANDIN_DRAW_EDGES: u32 = 0;
/// Each region's outline: grey, orange with costs, red with no way, and blue where it is crouched through.
pub const STANDIN_DRAW_REGIONS: u32 = 1;
/// Outlines from green for hidden ground to red for the most visible.
pub const STANDIN_DRAW_VISIBILITY: u32 = 2;
/// The same for what the known enemies see.
pub const STANDIN_DRAW_EXPOSURE: u32 = 3;
/// The same for the frag map.
pub const STANDIN_DRAW_FRAGS: u32 = 4;

/// What a map knows of a region.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinRegionInfo {
    /// A point on it, near its middle.
    pub center: [f64; 3],
    /// The square metres of ground that see it, from each eighth of the compass, rightwards from forward.
    pub visibility: [f32; 8],
    /// In square metres.
    pub area: f32,
    /// How much of it the known enemies see: 1 for each that sees all of it.
    pub exposure: f32,
    /// From 0 for a place to kill from, through 0.5, to 1 for a place to die in.
    pub danger: f32,
    /// As last set.
    pub costs: RegionCosts,
    /// 1 if it must be crouched through.
    pub crouch: u32,
    /// Always 0.
    pub reserved: u32,
}

growable!(StandinRegionInfo: 88);

/// Lends the ids of the region under a point of three doubles, and of every one whose centre is within `radius`.
/// They last until the next such call. An id names its region for as long as the part is loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_regions_near(
    nav: Option<&StandinNav>,
    position: *const f64,
    radius: f32,
    out_regions: Option<&mut *const u64>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        let out = lend("out_regions", out_regions, out_count)?;
        // SAFETY: the host keeps the header's rule for arrays.
        held.regions = held.map.regions_near(unsafe { point("position", position) }?, radius)?;
        out(&held.regions)
    })
}

/// Describes a region.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_region_info(
    nav: Option<&StandinNav>,
    region: u64,
    out_info: *mut StandinRegionInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_info", out_info, info_size) }?;
        let crate::RegionInfo { center, visibility, area, exposure, danger, costs, crouch, .. } =
            held.map.region(region)?;
        out.write(StandinRegionInfo {
            center,
            visibility,
            area,
            exposure,
            danger,
            costs,
            crouch: crouch.into(),
            reserved: 0,
        })
    })
}

/// Sets the costs of some regions. Routes that are under way search again at their next advance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_set_costs(
    nav: Option<&StandinNav>,
    regions: *const u64,
    count: usize,
    costs: Option<&RegionCosts>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        let regions = unsafe { slice("regions", regions, count) }?;
        held.map.set_costs(regions, required("costs", costs)?)
    })
}

/// Says where the known enemies stand, with three doubles for each. What they see comes from the baked visibility.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_set_enemies(
    nav: Option<&StandinNav>,
    feet: *const f64,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        held.map.set_enemies(unsafe { slice("feet", feet.cast(), count) }?)
    })
}

/// Adds to the frag map where a killer stood and where the victim died. Each is three doubles, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_record_kill(
    nav: Option<&StandinNav>,
    killer: *const f64,
    victim: *const f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        let (killer, victim) =
            unsafe { (optional_point("killer", killer)?, optional_point("victim", victim)?) };
        held.map.record_kill(killer, victim)
    })
}

/// Keeps this share of every count in the frag map. 0 clears it.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_fade_frags(
    nav: Option<&StandinNav>,
    kept: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| held.map.fade_frags(kept))
}

/// Lends the next rays to cast against the level, to bake visibility: about `budget`. The count is 0 once all is
/// baked. They last until the next call that changes the map.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_list_bake_rays(
    nav: Option<&StandinNav>,
    budget: u32,
    out_rays: Option<&mut *const Ray>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| lend("out_rays", out_rays, out_count)?(
        held.map.list_bake_rays(budget)
    ))
}

/// Takes one answer for each ray that was last listed, in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_submit_bake_hits(
    nav: Option<&StandinNav>,
    hits: *const Hit,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        held.map.submit_bake_hits(unsafe { slice("hits", hits, count) }?)
    })
}

/// Bakes about `budget` rays' worth against a scene. `out_done` gets 1 when all is baked.
#[unsafe(no_mangle)]
#[cfg_attr(not(feature = "scene"), allow(unused))]
pub extern "C" fn standin_nav_bake(
    nav: Option<&StandinNav>,
    scene: Option<&StandinScene>,
    budget: u32,
    out_done: Option<&mut u32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        with_feature!("scene", {
            let (scene, done) = (required("scene", scene)?, required("out_done", out_done)?);
            held.map.bake_with(&scene.0.snapshot(), budget).map(|is_done| *done = is_done.into())
        })
    })
}

/// Lends the lines of one of `STANDIN_DRAW_*`. They last until the next such call.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_debug_lines(
    nav: Option<&StandinNav>,
    layer: u32,
    out_lines: Option<&mut *const DebugLine>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        use crate::DebugLayer::*;
        let layers = [
            (STANDIN_DRAW_EDGES, Edges),
            (STANDIN_DRAW_REGIONS, Regions),
            (STANDIN_DRAW_VISIBILITY, Visibility),
            (STANDIN_DRAW_EXPOSURE, Exposure),
            (STANDIN_DRAW_FRAGS, Frags),
        ];
        let out = lend("out_lines", out_lines, out_count)?;
        held.lines = held.map.debug_lines(pick("layer", layer, &layers)?);
        out(&held.lines)
    })
}
