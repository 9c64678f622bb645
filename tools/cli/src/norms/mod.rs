//! `standin norms`.

mod demo;
mod scene;

pub use scene::Scene;

use crate::output::{Figures, figures};
use crate::text;
use anyhow::{Context, Result};
use serde_json::{Map, json};
use standin::Norms;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say who goes where in a scene, and in what order
    Solve {
        /// Its resources and actors
        #[arg(value_name = "SCENE.json")]
        scene: PathBuf,
        #[command(flatten)]
        norms: Choice,
    },
    /// Write an animated page of a door, an elder, a panic, and firefighters sharing fires
    Demo(demo::Arguments),
}

#[derive(clap::Args)]
pub struct Choice {
    /// TOML files, or the presets arrival, elders-first, shortest-queue, exits-first, nearest-free-task and panic
    #[arg(long, value_delimiter = ',', default_value = "arrival", value_name = "NAME,...")]
    norms: Vec<String>,
}

impl Choice {
    pub fn load(&self) -> Result<Norms> {
        let one = |name: &String| {
            let (name, path) = (name.trim(), Path::new(name.trim()));
            if path.extension().is_none() && (!path.is_file() || Norms::preset(name).is_ok()) {
                return Ok(Norms::preset(name)?);
            }
            Norms::parse(&text::read(path)?).with_context(|| name.to_owned())
        };
        Ok(Norms::combined(&self.norms.iter().map(one).collect::<Result<Vec<_>>>()?)?)
    }
}

pub fn run(command: &Command, seed: u64) -> Result<Figures> {
    match command {
        Command::Solve { scene, norms } => solve(&Scene::load(scene)?, &norms.load()?),
        Command::Demo(arguments) => demo::run(arguments, seed),
    }
}

fn solve(scene: &Scene, norms: &Norms) -> Result<Figures> {
    let solved = norms.solve(&scene.actors, &scene.resources)?;
    let (mut queues, mut text) = (Map::new(), String::new());
    for (resource, queue) in solved.iter() {
        let ids: Vec<_> = queue.iter().map(|actor| &scene.actor_ids[actor.id as usize]).collect();
        let (name, names) =
            (&scene.resource_ids[resource.id as usize], ids.iter().map(|id| id.to_string()));
        text += &format!("{name}: {}\n", Vec::from_iter(names).join(", "));
        queues.insert(name.to_string(), json!(ids));
    }
    Ok(figures!("queues": queues, "penalties": solved.penalties()).shown_as(text))
}
