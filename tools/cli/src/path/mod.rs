//! `standin path`.

mod drawing;
pub mod formats;
pub mod ground;

use crate::output::{Figures, figures, progress_bar, say};
use crate::{files, text};
use anyhow::{Context, Result};
use standin::{PathQuery, PathShape, Route, RouteStatus, SearchKind, write_file};
use std::path::PathBuf;

/// More would hide the map.
const MOST_DRAWN: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .scen file, or a table with the columns sx, sy, gx and gy, and perhaps sz and gz
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    /// The start of one path: a cell of a grid, or a point in the level's own axes
    #[arg(long, requires = "to", value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    from: Option<[f64; 3]>,
    /// Its goal
    #[arg(long, requires = "from", value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    to: Option<[f64; 3]>,
    /// Bake visibility, and keep out of sight where that is cheap
    #[arg(long)]
    tactical: bool,
    /// Where a known enemy stands; it may be repeated
    #[arg(long, requires = "tactical", value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    enemy: Vec<[f64; 3]>,
    /// Curve the paths, as --tactical does
    #[arg(long)]
    smooth: bool,
    /// How far to keep from the ground's edges, in metres
    #[arg(long, default_value_t = 0.0)]
    clearance: f32,
    /// Draw the map, any baked visibility, and up to 20 of the paths
    #[arg(long, value_name = "OUT.svg")]
    svg: Option<PathBuf>,
    /// Save the map, with any baked visibility, for a game to load
    #[arg(short, long, value_name = "OUT.navmap")]
    output: Option<PathBuf>,
    #[command(flatten)]
    ground: ground::Arguments,
}

fn point(text: &str) -> Result<[f64; 3]> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|word| word.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y]) => Ok([x, y, 0.0]),
        Some(&[x, y, z]) => Ok([x, y, z]),
        _ => anyhow::bail!("write two or three numbers with commas between"),
    }
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let inputs = arguments.ground.inputs().chain(&arguments.scenarios);
    files::check_outputs(arguments.svg.iter().chain(&arguments.output), inputs)?;
    let mut trips = Vec::from_iter(arguments.from.zip(arguments.to).map(<[_; 2]>::from));
    if let Some(path) = &arguments.scenarios {
        let listed =
            formats::scenarios(&text::read(path)?).with_context(|| path.display().to_string())?;
        anyhow::ensure!(!listed.is_empty(), "{} holds no scenarios", path.display());
        trips.extend(listed);
    }
    let mut ground = arguments.ground.load()?;
    let enemies: Vec<_> = arguments.enemy.iter().map(|&enemy| ground.place(enemy)).collect();
    let mut query = if arguments.tactical { PathQuery::tactical() } else { PathQuery::default() };
    (query.search, query.clearance, query.seed) = (SearchKind::Best, arguments.clearance, seed);
    if arguments.tactical {
        ground.bake_visibility()?;
        ground.map.set_enemies(&enemies)?;
    } else if arguments.smooth {
        query.shape = PathShape::Smooth;
    } else if ground.is_grid && arguments.clearance == 0.0 {
        query.shape = PathShape::Raw;
    }

    let (mut route, bar) = (Route::new(&query)?, progress_bar("Searching", trips.len() as u64));
    let (mut lengths, mut faults, mut drawn) = (Vec::new(), [0; 2], Vec::new());
    for (number, trip) in bar.wrap_iter(trips.iter().enumerate()) {
        route
            .start(&ground.map, ground.place(trip[0]), ground.place(trip[1]))
            .with_context(|| format!("path {}", number + 1))?;
        let status = route.advance(&mut ground.map, u64::MAX).status;
        let path: Vec<_> = route.waypoints(&mut ground.map).collect();
        lengths.push(
            path.last().map(|end| f64::from(end.distance)).filter(|_| status == RouteStatus::Found),
        );
        faults[usize::from(status != RouteStatus::Unreachable)] +=
            u32::from(status != RouteStatus::Found);
        drawn.extend(
            (trips.len() - 1 - number)
                .is_multiple_of(trips.len().div_ceil(MOST_DRAWN))
                .then_some(path),
        );
    }
    bar.finish_and_clear();
    if let Some(path) = &arguments.svg {
        write_file(path, drawing::svg(&mut ground, &drawn, &enemies)?.as_bytes())?;
    }
    if let Some(path) = &arguments.output {
        write_file(path, &ground.map.to_bytes(None)?)?;
        if arguments.ground.guesses_axes() {
            say!(
                "warning: the level's +x was taken for forward, so the map is turned in a game whose forward is another \
                 axis, as in Godot and Unity; give --engine or --mapping"
            );
        }
    }
    let info = ground.map.info();
    Ok(
        figures!("lengths": lengths, "unreachable": faults[0], "off_map": faults[1], "regions": info.regions, "skipped_polygons": info.skipped_polygons),
    )
}
