//! A map's parts.

use super::StandinNav;
use crate::ffi::buffer::StandinBuffer;
use crate::ffi::call::{Guarded, StandinError, StandinResult, call, with_feature, with_guarded};
use crate::ffi::context::{
    STANDIN_LEFT_HANDED, STANDIN_POSITIVE_X, STANDIN_POSITIVE_Z, coordinates,
};
use crate::ffi::library::check_header;
use crate::ffi::pointers::{
    Destination, bytes, give, growable, point, read_def, required, slice, slice_mut, text,
};
use crate::skills::plain::NavLink;
use libc::{c_char, c_void};

/// Stands for every part, in `standin_nav_save`.
pub const STANDIN_NAV_ALL_PARTS: u32 = 0xffff_ffff;

/// How a map is set up. Its lengths are metres, whatever the host's units.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinNavDef {
    /// Set by `standin_nav_def_init`.
    pub size: u32,
    /// As in `StandinContextDef`.
    pub forward: u32,
    /// As in `StandinContextDef`.
    pub up: u32,
    /// As in `StandinContextDef`.
    pub handedness: u32,
    /// As in `StandinContextDef`.
    pub units_per_metre: f64,
    /// About how many square metres a region has.
    pub region_area: f32,
    /// Edges that meet on the ground connect if their heights differ by no more than this.
    pub step_height: f32,
    /// Vertices and edges this close are taken to meet.
    pub weld: f32,
    /// How far from the ground a point may be, and still count as on it.
    pub reach: f32,
    /// How far regions see each other.
    pub sight_range: f32,
    /// The eyes of someone standing. Those of someone crouching are at 0.6 of it.
    pub eye_height: f32,
}

/// What a map holds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinNavInfo {
    /// The parts that are loaded.
    pub parts: u32,
    /// Their regions.
    pub regions: u32,
    /// The regions whose visibility is baked.
    pub baked_regions: u32,
    /// The polygons that were left out for having no area.
    pub skipped_polygons: u32,
    /// The links with an end that is not on the ground, which are not used.
    pub loose_links: u32,
}

growable!(StandinNavDef: 48, StandinNavInfo: 20);

/// Fills in the defaults. Pass `sizeof(StandinNavDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_def_init(
    def: *mut StandinNavDef,
    size: usize,
) -> StandinResult {
    call(None, || {
        with_feature!("nav", {
            let crate::NavConfig {
                region_area,
                step_height,
                weld,
                reach,
                sight_range,
                eye_height,
                ..
            } = Default::default();
            let (forward, up, handedness) =
                (STANDIN_POSITIVE_X, STANDIN_POSITIVE_Z, STANDIN_LEFT_HANDED);
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("def", def, size) }?.write_def(StandinNavDef {
                size: 0,
                forward,
                up,
                handedness,
                units_per_metre: 1.0,
                region_area,
                step_height,
                weld,
                reach,
                sight_range,
                eye_height,
            })
        })
    })
}

/// Creates a map with no parts. Pass `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_create(
    header_version: u32,
    def: *const StandinNavDef,
    out_nav: Option<&mut *mut StandinNav>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("nav", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rule for sizes.
            let def = unsafe { read_def("def", def) }?;
            let mut config = crate::NavConfig::default();
            config.coordinates =
                coordinates([def.forward, def.up, def.handedness], def.units_per_metre)?;
            (config.region_area, config.step_height, config.weld) =
                (def.region_area, def.step_height, def.weld);
            (config.reach, config.sight_range, config.eye_height) =
                (def.reach, def.sight_range, def.eye_height);
            let held = super::Held {
                map: crate::NavMap::new(&config)?,
                regions: Vec::new(),
                lines: Vec::new(),
            };
            give(required("out_nav", out_nav)?, StandinNav(Guarded::new("map", held).into()))
        })
    })
}

/// Gives up the host's reference to a map. Its routes keep it.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_destroy(nav: Option<Box<StandinNav>>) {
    drop(nav);
}

/// Adds an engine's navmesh as a part, under an id of the host's choosing. Its convex polygons may be wound
/// either way, and connect wherever edges meet, also those of other parts. `vertices` has three doubles for each.
/// `indices` lists each polygon's in turn, and `sizes` how many each has; null means triangles. `crouch` is not 0
/// for each polygon that must be crouched through. `walls` is not 0 for each index whose edge to the next is a
/// wall even with ground beyond. Both may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_add_mesh(
    nav: Option<&StandinNav>,
    part: u32,
    vertices: *const f64,
    vertex_count: usize,
    indices: *const u32,
    index_count: usize,
    sizes: *const u32,
    polygon_count: usize,
    crouch: *const u8,
    walls: *const u8,
    links: *const NavLink,
    link_count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        let unless = |absent: bool, count| if absent { 0 } else { count };
        // SAFETY: the host keeps the header's rule for arrays.
        let mesh = unsafe {
            let mut mesh = crate::NavMesh::new(
                slice("vertices", vertices.cast(), vertex_count)?,
                slice("indices", indices, index_count)?,
            );
            mesh.sizes = slice("sizes", sizes, unless(sizes.is_null(), polygon_count))?;
            mesh.crouch = slice("crouch", crouch, unless(crouch.is_null(), polygon_count))?;
            mesh.walls = slice("walls", walls, unless(walls.is_null(), index_count))?;
            mesh.links = slice("links", links, link_count)?;
            mesh
        };
        crate::error::length(
            "indices",
            index_count,
            if sizes.is_null() { polygon_count.saturating_mul(3) } else { index_count },
        )?;
        held.map.add_mesh(part, &mesh)
    })
}

/// Adds level square cells as a part. A map holds either meshes, or grids of one cell size. `origin` is three
/// doubles: the outer corner of the first cell. Columns run along the host's first horizontal axis, and rows along
/// its second. A cell of 0 is blocked, 1 is open, and 2 must be crouched through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_add_grid(
    nav: Option<&StandinNav>,
    part: u32,
    origin: *const f64,
    cell_size: f64,
    columns: u32,
    cells: *const u8,
    cell_count: usize,
    links: *const NavLink,
    link_count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        let (origin, cells, links) = unsafe {
            (
                point("origin", origin)?,
                slice("cells", cells, cell_count)?,
                slice("links", links, link_count)?,
            )
        };
        let mut grid = crate::NavGrid::new(columns, cells);
        (grid.origin, grid.cell_size, grid.links) = (origin, cell_size, links);
        held.map.add_grid(part, &grid)
    })
}

/// Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_add_saved(
    nav: Option<&StandinNav>,
    data: *const c_void,
    size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    // SAFETY: the host keeps the header's rule for arrays.
    with_guarded!("nav", nav, error, |held| held.map.add_saved(unsafe { bytes(data, size) }?))
}

/// Adds the parts in a `.navmap` file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_add_file(
    nav: Option<&StandinNav>,
    path: *const c_char,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for text.
        let path = unsafe { text("path", path) }?;
        crate::file::read_with(path.as_ref(), |bytes| held.map.add_saved(bytes))
    })
}

/// The bytes of a `.navmap` file with one part or `STANDIN_NAV_ALL_PARTS`: its ground, its baked visibility, its
/// costs and its frags.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_save(
    nav: Option<&StandinNav>,
    part: u32,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| give(
        required("out_buffer", out_buffer)?,
        StandinBuffer(held.map.to_bytes(Some(part).filter(|&part| part != STANDIN_NAV_ALL_PARTS))?)
    ))
}

/// Takes a part away, with its costs and its frags.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_remove_part(
    nav: Option<&StandinNav>,
    part: u32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| held.map.remove_part(part))
}

/// Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round from `budget`
/// corners. `out_done` gets 1 when nothing is left. Call it after parts change, and once there are costs.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_prepare(
    nav: Option<&StandinNav>,
    budget: u32,
    out_done: Option<&mut u32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| required("out_done", out_done)
        .map(|done| *done = held.map.prepare(budget).into()))
}

/// Describes a map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_info(
    nav: Option<&StandinNav>,
    out_info: *mut StandinNavInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_info", out_info, info_size) }?;
        let crate::NavMapInfo { parts, regions, baked_regions, skipped_polygons, loose_links } =
            held.map.info();
        out.write(StandinNavInfo { parts, regions, baked_regions, skipped_polygons, loose_links })
    })
}

/// Says that the host's origin has moved to this point, given in the old coordinates.
#[unsafe(no_mangle)]
pub extern "C" fn standin_nav_shift_origin(
    nav: Option<&StandinNav>,
    x: f64,
    y: f64,
    z: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| held.map.shift_origin([x, y, z]))
}

/// Finds the ground nearest to a point. Both are three doubles. `out_found` gets 0 if there is none within the
/// map's reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_nav_nearest_point(
    nav: Option<&StandinNav>,
    position: *const f64,
    out_position: *mut f64,
    out_found: Option<&mut u32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("nav", nav, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        let (position, out) =
            unsafe { (point("position", position)?, slice_mut("out_position", out_position, 3)?) };
        let (found, nearest) =
            (required("out_found", out_found)?, held.map.nearest_point(position)?);
        *found = nearest.inspect(|nearest| out.copy_from_slice(nearest)).is_some().into();
        Ok(())
    })
}
