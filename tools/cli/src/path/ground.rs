//! The map that an argument names, whatever kind of file it is.

use super::formats;
use crate::foreign::{self, Wanted};
use crate::output::progress_bar;
use crate::{files, import, obj, text};
use anyhow::{Context, Result, anyhow};
use standin::{Coordinates, Direction, FileKind, Handedness, NavConfig, NavMap, Scene};
use standin_arena::Level;
use standin_navmesh::{Walker, bake};
use std::path::{Path, PathBuf};

const UNKNOWN_KIND: &str =
    "it is not a .map grid, a .mesh, a .navmap, or a level named .obj, .gltf or .glb";

#[derive(clap::Args)]
#[command(next_help_heading = "The map")]
pub struct Arguments {
    /// A .map grid, a .mesh, an .obj, .gltf or .glb level to bake, a baked .navmap, or `arena`
    map: PathBuf,
    /// A file with a level's [coordinates]; by default, a level is right-handed metres with y up
    #[arg(long, value_name = "MAP.toml")]
    mapping: Option<PathBuf>,
    /// In place of a mapping: the engine that imports this right-handed, y-up level, and will load its baked map
    #[arg(long, conflicts_with = "mapping")]
    engine: Option<Engine>,
    /// The axes and units of the level's file [default: the game's for OBJ, glTF's for glTF]
    #[arg(long, value_name = "AXES", requires = "mapping")]
    level_axes: Option<obj::LevelAxes>,
    /// How far a baked mesh keeps from walls, in metres
    #[arg(long, default_value_t = 0.4)]
    radius: f32,
    /// The highest ledge that needs no jump, in metres
    #[arg(long, default_value_t = 0.45)]
    step_height: f32,
    /// Bake only the largest connected ground
    #[arg(long)]
    largest: bool,
    /// About how many square metres a region has
    #[arg(long, default_value_t = 2.0)]
    region_area: f32,
    /// How far regions see each other, in metres
    #[arg(long, default_value_t = NavConfig::default().sight_range)]
    sight_range: f32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    Godot,
    Unity,
    Unreal,
}

impl Engine {
    /// The level's axis that the engine's importer turns into its own forward.
    fn forward(self) -> Direction {
        match self {
            Self::Godot => Direction::NegativeZ,
            Self::Unity => Direction::PositiveZ,
            Self::Unreal => Direction::PositiveX,
        }
    }
}

pub struct Ground {
    pub map: NavMap,
    pub coordinates: Coordinates,
    /// What blocks sight, where that is known.
    pub scene: Option<Scene>,
    /// Whether places are given as cells.
    pub is_grid: bool,
}

impl Arguments {
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.mapping.iter().chain([&self.map])
    }

    /// Whether a level's forward axis is only assumed.
    pub fn guesses_axes(&self) -> bool {
        obj::is_level(&self.map) && self.mapping.is_none() && self.engine.is_none()
    }

    pub fn load(&self) -> Result<Ground> {
        let mut config = NavConfig::default();
        (config.region_area, config.step_height) =
            (self.region_area, self.step_height.max(config.step_height));
        config.sight_range = self.sight_range;
        let extension = self.map.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        config.coordinates = match &self.mapping {
            Some(path) => import::Axes::load(path)?,
            None if obj::is_level(&self.map) || self.engine.is_some() => Coordinates::new(
                self.engine.map_or(Direction::PositiveX, Engine::forward),
                Direction::PositiveY,
                Handedness::Right,
                1.0,
            )?,
            None => Coordinates::default(),
        };
        let ground =
            |map, scene, is_grid| Ground { map, coordinates: config.coordinates, scene, is_grid };
        let (mut map, name) = (NavMap::new(&config)?, || self.map.display().to_string());
        if self.map == Path::new("arena") {
            anyhow::ensure!(
                (0.0..=1.5).contains(&self.radius),
                "--radius must be from 0 to 1.5 in the arena"
            );
            return Ok(ground(
                Level::map(&config, self.radius),
                Some(Level::default().scene().clone()),
                false,
            ));
        }
        if obj::is_level(&self.map) {
            let axes = obj::LevelAxes::given(self.level_axes, self.mapping.as_deref())?;
            let level = obj::load_in(&self.map, &config.coordinates, axes)?;
            let &Self { radius, step_height, largest, .. } = self;
            let walker = Walker { radius, step_height, largest_only: largest, ..Walker::default() };
            let level = import::place_level(level, self.mapping.as_deref())?;
            bake(&mut map, 0, (&level.vertices, &level.triangles), &config.coordinates, &walker)
                .with_context(name)?;
            return Ok(ground(map, Some(Scene::new(&level.vertices, &level.triangles)?), false));
        }
        let bytes = files::read(&self.map)?;
        if FileKind::identify(&bytes).is_some() {
            return Ok(ground(
                NavMap::from_bytes(&config, &bytes).with_context(name)?,
                None,
                false,
            ));
        }
        let bytes = text::unzipped(bytes).with_context(name)?;
        let explain = |error| foreign::explain(error, &bytes, Wanted::Level).context(name());
        let text = text::decode(bytes.clone()).context(UNKNOWN_KIND).map_err(explain)?;
        // A benchmark's points are on its ground or they are not, and its vertices are exact.
        let mut exact = config;
        (exact.reach, exact.weld) = (1e-3, 1e-5);
        let (mut map, first) = (
            NavMap::new(&exact)?,
            text.split_whitespace().next().unwrap_or_default().to_lowercase(),
        );
        let is_grid = match (first.as_str(), extension.as_str()) {
            ("mesh", _) | (_, "mesh") => false,
            ("type" | "height" | "width", _) | (_, "map") => true,
            _ => return Err(explain(anyhow!(UNKNOWN_KIND))),
        };
        if is_grid {
            formats::add_grid(&mut map, &text)
        } else {
            formats::mesh(&text).and_then(|mesh| Ok(mesh.add_to(&mut map, 0)?))
        }
        .with_context(name)?;
        Ok(ground(map, None, is_grid))
    }
}

impl Ground {
    /// Bakes what is not baked yet. A flat map's edges are taken for walls.
    pub fn bake_visibility(&mut self) -> Result<()> {
        let info = self.map.info();
        if info.baked_regions == info.regions {
            return Ok(());
        }
        let scene = self.scene.clone().map_or_else(|| self.walls(), Ok)?;
        let bar = progress_bar("Baking", info.regions.into());
        while !self.map.bake_with(&scene, 100_000)? {
            bar.set_position(self.map.info().baked_regions.into());
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn walls(&mut self) -> Result<Scene> {
        let raised = |point| {
            let [forward, right, up] = self.coordinates.to_metres(point);
            self.coordinates.to_host([forward, right, up + 3.0])
        };
        let edges = self.map.debug_lines(standin::DebugLayer::Edges);
        let vertices: Vec<_> = edges
            .iter()
            .flat_map(|edge| [edge.from, edge.to, raised(edge.to), raised(edge.from)])
            .collect();
        let triangles: Vec<_> = (0..vertices.len() as u32)
            .step_by(4)
            .flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]])
            .collect();
        Ok(Scene::new(&vertices, &triangles)?)
    }

    pub fn place(&self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        if self.is_grid { [x.floor() + 0.5, y.floor() + 0.5, 0.0] } else { [x, y, z] }
    }
}
