//! Choosing a policy and its temperature by how they play. See `docs/choosing.md`.

mod heats;
mod standing;
mod table;

pub use standing::{Estimate, TryoutStanding};

use crate::error::{Result, ensure, error, within};
use crate::math::stream;
use crate::policy::{Policy, Temperature};
use heats::Heats;
use rand_xoshiro::rand_core::Rng;
use std::sync::Arc;

const MAX_CANDIDATES: usize = 1024;
const MAX_ROUNDS: u32 = 1_000_000;
const MAX_NAME_BYTES: usize = 64;
/// Far below where a sum of squares would overflow.
const MAX_SCORE: f64 = 1e15;
const USUAL_ROUNDS_EACH: usize = 25;
const USUAL_LEAST_ROUNDS: usize = 200;

/// The settings of a [`Tryout`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TryoutConfig {
    /// The most rounds to play, over all candidates. 0 gives 25 for each candidate, and at least 200.
    pub rounds: u32,
    /// Each policy plays at the temperature that it holds, and at each of these.
    pub temperatures: Vec<f32>,
    /// Decides the rounds' seeds.
    pub seed: u64,
}

impl Default for TryoutConfig {
    fn default() -> Self {
        Self { rounds: 0, temperatures: vec![1.0, 0.5, 0.25], seed: 0 }
    }
}

/// A round for the host to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TryoutRound {
    /// Names it in [`Tryout::report`]. Never 0.
    pub ticket: u64,
    /// Who plays, for [`Tryout::policy`].
    pub candidate: u32,
    /// Counts each candidate's rounds from 0, for a game that has a list of them.
    pub number: u32,
    /// To set the round up from: the same for each candidate's round of this number. From 1 to 2^31 - 1.
    pub seed: u32,
}

/// Where a [`Tryout`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TryoutProgress {
    /// The pairs of a policy and a temperature. The first is the default.
    pub candidates: u32,
    /// The rounds that it takes in all. Until the first is handed out, the most that it may take.
    pub rounds: u32,
    /// Those reported.
    pub played: u32,
    /// The candidate to keep, on the scores so far.
    pub best: u32,
    /// Whether every round has been reported.
    pub finished: bool,
}

#[derive(Clone)]
struct Candidate {
    name: String,
    /// At temperature 1, so that the same policy is recognised at any other.
    file: Arc<[u8]>,
    temperature: f32,
    /// Held only from its first round until it is dropped.
    loaded: Option<Policy>,
}

/// Finds the policy and the temperature that score best in a host's game. All candidates meet the same
/// rounds, and the worse half is dropped after each heat. The first policy, as it was given, is the
/// default: it is kept unless another is clearly better.
///
/// ```
/// # use standin::*;
/// # let schema = Schema::preset("deathmatch")?;
/// # let file = PolicyFile::untrained(&schema, &Architecture::default(), 0)?.to_bytes();
/// # let play = |policy: &Policy, _seed: u32| -f64::from(policy.temperature());
/// let mut tryout = Tryout::new(&TryoutConfig::default())?;
/// tryout.add("bot", &file)?;
/// while let Some(round) = tryout.next_round()? {
///     let score = play(&tryout.policy(round.candidate)?, round.seed);
///     tryout.report(round.ticket, score)?;
/// }
/// println!("{tryout}");
/// let chosen = tryout.best()?;
/// # assert_eq!(Policy::from_bytes(&chosen)?.temperature(), 0.25);
/// # Ok::<(), Error>(())
/// ```
pub struct Tryout {
    config: TryoutConfig,
    candidates: Vec<Candidate>,
    /// From the first round on.
    heats: Option<Heats>,
}

impl Tryout {
    /// A tryout with no candidates yet.
    pub fn new(config: &TryoutConfig) -> Result<Self> {
        within("rounds", config.rounds, 0, MAX_ROUNDS)?;
        let checked = |&value: &f32| Temperature::try_from(value).map(Temperature::get);
        let temperatures = config.temperatures.iter().map(checked).collect::<Result<_>>()?;
        let config = TryoutConfig { temperatures, ..config.clone() };
        Ok(Self { config, candidates: Vec::new(), heats: None })
    }

    /// Adds the bytes of a `.standin` file, as one candidate for each temperature. Any that is there
    /// already is left out.
    pub fn add(&mut self, name: &str, file: &[u8]) -> Result<()> {
        self.add_all([(name.to_owned(), file)])
    }

    /// Adds each of [`crate::Trainer::candidates`]. `name` comes before their own names, and may be empty.
    #[cfg(feature = "train")]
    pub fn add_trainer(&mut self, name: &str, trainer: &crate::Trainer) -> Result<()> {
        self.add_all(trainer.candidates().into_iter().map(|(own, policy)| {
            (if name.is_empty() { own } else { format!("{name}, {own}") }, policy.to_bytes())
        }))
    }

    fn add_all(
        &mut self,
        files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>,
    ) -> Result<()> {
        ensure!(
            self.heats.is_none(),
            InvalidArgument,
            "the tryout has begun; add every policy before the first round"
        );
        let mut all = self.candidates.clone();
        for (name, file) in files {
            ensure!(
                (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control),
                InvalidArgument,
                "name is {name:?}; it must be one line of 1 to {MAX_NAME_BYTES} bytes"
            );
            let named = |error: crate::Error| error.within(&name);
            let own = Policy::from_bytes(file.as_ref()).map_err(named)?.temperature();
            let file: Arc<[u8]> =
                Policy::rewrite_temperature(file.as_ref(), 1.0).map_err(named)?.into();
            for &temperature in [own].iter().chain(&self.config.temperatures) {
                if !all.iter().any(|known| known.temperature == temperature && known.file == file) {
                    let (name, file) = (name.clone(), file.clone());
                    all.push(Candidate { name, file, temperature, loaded: None });
                }
                ensure!(
                    all.len() <= MAX_CANDIDATES,
                    InvalidArgument,
                    "a tryout takes at most {MAX_CANDIDATES} candidates"
                );
            }
        }
        self.candidates = all;
        Ok(())
    }

    fn budget(&self) -> usize {
        match self.config.rounds {
            0 => (USUAL_ROUNDS_EACH * self.candidates.len()).max(USUAL_LEAST_ROUNDS),
            rounds => rounds as usize,
        }
    }

    /// Hands out a round. Several may be played at once. There is none when it has finished, or while
    /// the last rounds of a heat await their scores.
    pub fn next_round(&mut self) -> Result<Option<TryoutRound>> {
        ensure!(
            !self.candidates.is_empty(),
            InvalidArgument,
            "the tryout has no policies; add one"
        );
        let heats = match self.heats {
            Some(ref mut heats) => heats,
            None => self.heats.insert(Heats::new(self.candidates.len(), self.budget())?),
        };
        Ok(heats.next().map(|(ticket, (candidate, number))| {
            // Engines take seeds as signed numbers, and some read 0 as "pick one".
            let seed = 1 + stream(&[self.config.seed, number as u64]).next_u64() % i32::MAX as u64;
            let [candidate, number, seed] = [candidate as u32, number as u32, seed as u32];
            TryoutRound { ticket, candidate, number, seed }
        }))
    }

    /// Says how a round went. Higher is better.
    pub fn report(&mut self, ticket: u64, score: f64) -> Result<()> {
        within("score", score, -MAX_SCORE, MAX_SCORE)?;
        self.end(ticket, Some(score))
    }

    /// Gives back a round that could not be played, to be handed out again.
    pub fn abandon(&mut self, ticket: u64) -> Result<()> {
        self.end(ticket, None)
    }

    fn end(&mut self, ticket: u64, score: Option<f64>) -> Result<()> {
        let heats = self.heats.as_mut().ok_or_else(|| heats::stale(ticket))?;
        heats.end(ticket, score)?;
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            candidate.loaded.take_if(|_| !heats.is_in(index));
        }
        Ok(())
    }

    fn index(&self, candidate: u32) -> Result<usize> {
        let count = self.candidates.len();
        let unknown =
            || error!(InvalidArgument, "candidate is {candidate}; the tryout has {count}");
        Some(candidate as usize).filter(|&index| index < count).ok_or_else(unknown)
    }

    /// A candidate, ready to play at its temperature.
    pub fn policy(&mut self, candidate: u32) -> Result<Policy> {
        let index = self.index(candidate)?;
        let policy = match self.candidates[index].loaded.take() {
            Some(policy) => policy,
            None => Policy::from_bytes(&self.file(candidate)?)?,
        };
        Ok(self.candidates[index].loaded.insert(policy).clone())
    }

    /// The bytes of a candidate's `.standin` file, with its temperature stored.
    pub fn file(&self, candidate: u32) -> Result<Vec<u8>> {
        let Candidate { file, temperature, .. } = &self.candidates[self.index(candidate)?];
        Policy::rewrite_temperature(file, *temperature)
    }

    /// The file of the candidate to keep, on the scores so far.
    pub fn best(&self) -> Result<Vec<u8>> {
        self.file(self.progress().best)
    }

    /// How far it has come.
    pub fn progress(&self) -> TryoutProgress {
        let (played, rounds) = self.heats.as_ref().map_or((0, self.budget()), Heats::progress);
        TryoutProgress {
            candidates: self.candidates.len() as u32,
            rounds: rounds as u32,
            played: played as u32,
            best: self.heats.as_ref().map_or(0, Heats::winner) as u32,
            finished: played == rounds,
        }
    }

    /// How a candidate has done.
    pub fn standing(&self, candidate: u32) -> Result<TryoutStanding> {
        let (index, heats) = (self.index(candidate)?, self.heats.as_ref());
        let scores = || heats.into_iter().flat_map(|heats| heats.scores(index));
        Ok(TryoutStanding {
            name: self.candidates[index].name.clone(),
            temperature: self.candidates[index].temperature,
            rounds: scores().count() as u32,
            score: Estimate::of(scores()),
            lead: Estimate::of(heats.into_iter().flat_map(|heats| heats.leads(index))),
            dropped: heats.is_some_and(|heats| !heats.is_in(index)),
        })
    }

    /// How each has done, in the order in which they were added.
    pub fn standings(&self) -> Vec<TryoutStanding> {
        (0..).map_while(|candidate| self.standing(candidate).ok()).collect()
    }
}
