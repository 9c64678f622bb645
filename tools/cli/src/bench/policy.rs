//! `standin bench policy`.

use super::Subject;
use super::observations::Observations;
use super::peer::{self, Peer};
use super::timing::{Sweep, median, timed};
use crate::files;
use crate::output::{Figures, figures};
use anyhow::{Context as _, Result};
use serde_json::Map;
use standin::{AgentConfig, AgentId, Context, ContextConfig, Kernel, Policy, write_file};
use std::hint::black_box;
use std::path::PathBuf;

/// Warm steps are timed in bursts of about this long, so that each contestant has the caches to itself.
const BURST_US: f64 = 5000.0;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The bots that decide in each step
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    batch: u32,
    /// Read 128 MB between steps, as a game's frame would
    #[arg(long)]
    cold: bool,
    /// How many turns each contestant gets
    #[arg(long, default_value_t = 51, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Others to time in turn: .standin files, or ONNX models on the runtime at ORT_DYLIB_PATH
    #[arg(long, num_args = 1.., value_name = "MODEL")]
    versus: Vec<PathBuf>,
    /// Also write the policy that was timed
    #[arg(long, value_name = "OUT.standin")]
    save: Option<PathBuf>,
}

pub trait Contestant {
    /// Takes new observations. This is not timed.
    fn observe(&mut self, observations: &mut Observations) -> Result<()>;
    fn step(&mut self) -> Result<()>;
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let (file, agents) = (arguments.subject.file(seed)?, arguments.batch as usize);
    if let Some(path) = &arguments.save {
        files::check_output(path, arguments.subject.policy.iter().chain(&arguments.versus))?;
        write_file(path, &file.to_bytes())?;
    }
    let bots = Bots::new(&file.policy()?, arguments.subject.kernel, agents)?;
    let (kernel, counters) = (bots.context.kernel(), bots.context.counters());
    let (mut runtime, mut contestants): (_, Vec<Box<dyn Contestant>>) =
        (None, vec![Box::new(bots)]);
    for path in &arguments.versus {
        if path.extension().is_some_and(|end| end == "standin") {
            contestants.push(Box::new(Bots::new(
                &crate::policy::load(path)?,
                Some(kernel),
                agents,
            )?));
            continue;
        }
        let runtime = match &mut runtime {
            Some(runtime) => runtime,
            None => runtime.insert(peer::runtime()?),
        };
        contestants.push(Box::new(
            Peer::new(runtime, path, agents).with_context(|| path.display().to_string())?,
        ));
    }

    let medians = race(&mut contestants, arguments, Observations::new(seed))?;
    let figures = figures!(
        "median_us": medians[0],
        "kernel": kernel.name(),
        "parameters": file.parameters(),
        "policy_bytes": counters.policy_bytes,
        "bytes_per_agent": counters.memory_bytes / agents as u64,
    );
    let peers = arguments.versus.iter().zip(&medians[1..]);
    let peers: Map<_, _> =
        peers.map(|(model, &median)| (model.display().to_string(), median.into())).collect();
    Ok(if peers.is_empty() { figures } else { figures.and(figures!("versus_median_us": peers)) })
}

/// Contestants take turns, so that whatever else the machine does falls on all alike.
fn race(
    contestants: &mut [Box<dyn Contestant>],
    arguments: &Arguments,
    mut observations: Observations,
) -> Result<Vec<f64>> {
    let (sweep, mut samples) =
        (arguments.cold.then(Sweep::new), vec![Vec::new(); contestants.len()]);
    for round in 0..arguments.rounds {
        for (contestant, samples) in contestants.iter_mut().zip(&mut samples) {
            let mut step = |sweep: Option<&Sweep>| {
                contestant.observe(&mut observations)?;
                sweep.inspect(|sweep| sweep.read());
                let (result, microseconds) = timed(|| contestant.step());
                result.map(|()| microseconds)
            };
            if round == 0 || sweep.is_none() {
                step(None)?;
                step(None)?;
            }
            samples.push(step(sweep.as_ref())?);
            let more =
                if sweep.is_some() { 0 } else { (BURST_US / samples[samples.len() - 1]) as usize };
            for _ in 0..more.min(20) {
                samples.push(step(None)?);
            }
        }
    }
    Ok(samples.into_iter().map(median).collect())
}

struct Bots {
    context: Context,
    agents: Vec<AgentId>,
}

impl Bots {
    fn new(policy: &Policy, kernel: Option<Kernel>, count: usize) -> Result<Self> {
        let (mut setup, mut config) = (ContextConfig::default(), AgentConfig::default());
        setup.kernel = kernel;
        (config.feeds_sight, config.phase) =
            (!policy.schema().sight_angles().0.is_empty(), Some(0.0));
        let mut context = Context::new(policy.schema(), &setup)?;
        let create = |seed| {
            config.seed = seed;
            let agent = context.create_agent(&config)?;
            context.set_policy(agent, Some(policy))?;
            Ok(agent)
        };
        let agents = (0..count as u64).map(create).collect::<Result<_>>()?;
        Ok(Self { context, agents })
    }
}

impl Contestant for Bots {
    fn observe(&mut self, observations: &mut Observations) -> Result<()> {
        let schema = self.context.schema();
        let (layout, cells) = (
            schema.observation_layout(),
            schema.sight_angles().0.len() * schema.sight_angles().1.len(),
        );
        for &agent in &self.agents {
            if cells > 0 {
                self.context
                    .feed_sight(agent, &observations.distances(layout.sight.len(), cells))?;
            }
            self.context.feed_hearing(agent, &observations.distances(layout.hearing.len(), 0))?;
            self.context.set_features(agent, &observations.shares(layout.features.len()))?;
            for (bearing, place) in
                (0..).zip(observations.shares(layout.bearings.len()).as_chunks().0)
            {
                self.context.set_target(
                    agent,
                    bearing,
                    Some(place.map(|share| f64::from(share) * 60.0 - 30.0)),
                )?;
            }
        }
        self.context.list_rays();
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        self.context.step((1e6 / self.context.schema().decisions_per_second()).round() as u64);
        for &agent in &self.agents {
            anyhow::ensure!(black_box(self.context.action(agent)?).decided, "a bot did not decide");
        }
        Ok(())
    }
}
