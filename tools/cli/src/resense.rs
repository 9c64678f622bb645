//! `standin resense`: recordings for other sensors, from some that kept the world.

use crate::output::{Figures, figures, progress_bar, say};
use crate::{files, obj};
use anyhow::{Context, Result, bail, ensure};
use standin::{
    Coordinates, Recording, Resensing, ResensingProgress, Scene, Schema, Splice, write_file,
};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Doors and moving platforms account for some rays. A wrong level leaves few.
const LEAST_AGREEMENT: f32 = 0.8;

#[derive(clap::Args)]
pub struct Arguments {
    /// Recordings, or folders of them
    #[arg(required = true, value_name = "REC")]
    recordings: Vec<PathBuf>,
    /// The level, as OBJ, glTF or GLB. For several levels, repeat it or give a folder, with each
    /// file named after its episodes' tag `level`
    #[arg(long, value_name = "LEVEL")]
    level: Vec<PathBuf>,
    /// The axes and units of the level's file [default: the game's for OBJ, glTF's for glTF]
    #[arg(long, value_name = "AXES", requires = "level")]
    level_axes: Option<obj::LevelAxes>,
    /// The new sensors: a TOML file or a preset [default: those of the first recording]
    #[arg(long, value_name = "NEW.toml")]
    schema: Option<PathBuf>,
    /// One .rec file for all, or a folder for one each [default: NAME.resensed.rec beside each]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Arguments {
    /// Where each recording goes.
    fn outputs(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        let output = |input: &PathBuf| match &self.output {
            None => input.with_extension("resensed.rec"),
            Some(file) if file.extension().is_some() && !file.is_dir() => file.clone(),
            Some(folder) => folder.join(input.file_name().unwrap_or_default()),
        };
        inputs.iter().map(output).collect()
    }
}

/// The meshes, which are read when they are first needed.
struct Levels {
    files: Vec<PathBuf>,
    axes: Option<obj::LevelAxes>,
    /// Whether the recordings have one level, which any one file may stand for.
    is_single: bool,
    read: BTreeMap<PathBuf, Scene>,
}

impl Levels {
    fn file(&self, name: &str) -> Result<&PathBuf> {
        let is_named =
            |file: &&PathBuf| file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name));
        match (self.files.iter().find(is_named), self.files.as_slice()) {
            (Some(file), _) => Ok(file),
            (None, [only]) if self.is_single => Ok(only),
            (None, []) => bail!("the schema has sight, so give the level's mesh with --level"),
            (None, _) if name.is_empty() => bail!(
                "some episodes have no tag `level`, so their mesh is not known; give their recordings alone, \
                 with one --level"
            ),
            (None, _) => bail!(
                "some episodes were played in the level `{name}`; add a --level whose file has that name, \
                 or leave them out with `standin filter`"
            ),
        }
    }

    fn scene(&mut self, name: &str, coordinates: &Coordinates) -> Result<&Scene> {
        let file = self.file(name)?.clone();
        if !self.read.contains_key(&file) {
            let mesh = obj::load_in(&file, coordinates, self.axes)?;
            self.read.insert(file.clone(), Scene::new(&mesh.vertices, &mesh.triangles)?);
        }
        Ok(&self.read[&file])
    }
}

fn resense(
    (recording, level): (&Recording, &str),
    schema: &Schema,
    levels: &mut Levels,
) -> Result<(Recording, ResensingProgress)> {
    let mut resensing = Resensing::new(recording, schema, Some(level))?;
    let bar = progress_bar("sensing", resensing.progress().recorded_steps);
    if !resensing.list_rays()?.is_empty() {
        let scene = levels.scene(level, &resensing.coordinates())?;
        while let rays @ [_, ..] = resensing.list_rays()? {
            let hits: Vec<_> = scene.cast(rays).collect();
            resensing.submit_hits(&hits)?;
            bar.set_position(resensing.progress().found_steps);
        }
    }
    bar.finish_and_clear();
    Ok((Recording::from_bytes(&resensing.finish()?)?, resensing.progress()))
}

fn warn(input: &Path, progress: &ResensingProgress) {
    let (name, lost) = (input.display(), progress.recorded_steps - progress.found_steps);
    if lost > 0 {
        say!("warning: {name} lacks the world for {lost} of its steps, so those are left out");
    }
    if progress.is_stale {
        say!(
            "warning: in {name}, entities and features change only when an agent decides, so at another rate they \
             are sensed up to one decision late; have the game report them in every frame"
        );
    }
    if let Some(share) = progress.agreement.filter(|&share| share < LEAST_AGREEMENT) {
        say!(
            "warning: only {:.0}% of the rays end where they did in {name}; check that --level is the level \
             that it was played in, and that --level-axes fits it",
            100.0 * share
        );
    }
}

pub fn run(arguments: &Arguments) -> Result<Figures> {
    let inputs = files::find_recordings(&arguments.recordings)?;
    let (meshes, outputs) =
        (files::find(&arguments.level, &obj::EXTENSIONS)?, arguments.outputs(&inputs));
    let is_joined = arguments.output.as_ref() == outputs.first();
    let distinct = if is_joined { &outputs[..1] } else { &outputs };
    files::check_outputs(distinct, inputs.iter().chain(&meshes).chain(&arguments.schema))?;
    let recordings = files::load_recordings(&inputs)?;
    let schema = match &arguments.schema {
        Some(name) => crate::schema::find(name, Path::new(""))?,
        None => recordings[0].schema().clone(),
    };
    let mut names = recordings.iter().flat_map(|recording| recording.tag_values("level"));
    let is_single = names.next().is_none_or(|first| names.all(|name| name == first));
    let mut levels =
        Levels { files: meshes, axes: arguments.level_axes, is_single, read: BTreeMap::new() };

    let (mut made, mut lost, mut agreement) = (BTreeMap::new(), 0, None::<f32>);
    for ((input, recording), output) in inputs.iter().zip(&recordings).zip(&outputs) {
        let name = || input.display().to_string();
        ensure!(recording.steps() > 0, "{} holds no steps", name());
        for level in recording.tag_values("level") {
            let (new, progress) =
                resense((recording, level), &schema, &mut levels).with_context(name)?;
            warn(input, &progress);
            lost += progress.recorded_steps - progress.found_steps;
            agreement = agreement.into_iter().chain(progress.agreement).reduce(f32::min);
            let file = made.entry(output).or_insert_with(|| Splice::new(&new));
            file.add(&new, .., |_| true).with_context(name)?;
        }
    }
    let mut steps = 0;
    for (output, file) in made {
        let bytes = file.finish();
        steps += Recording::from_bytes(&bytes)?.steps();
        write_file(output, &bytes)?;
    }
    Ok(figures!("steps": steps, "lost_steps": lost, "agreement": agreement, "written": distinct))
}
