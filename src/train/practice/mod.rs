//! Improves a clone from the rewards in its own play, and keeps it close to what it was taught.

mod assessing;
mod config;
mod experience;
mod improving;
mod learner;
mod measuring;
mod objective;
mod outside;
mod play;
mod report;
mod round;
mod state;
mod value;
mod valuing;

pub use config::PracticeConfig;
pub(super) use improving::warmth;
pub(super) use play::Play;
pub use report::PracticeRound;

use super::worker::Worker;
use crate::error::{Result, ensure, error};
use crate::math::stream;
use crate::policy::{Policy, PolicyFile};
use crate::record::Recording;
use crate::stored::{self, Store};
use experience::Experience;
use learner::Learner;
use round::{Round, Stage};
use value::Critic;

/// Adam's rate at first, and its limits. Each round moves it towards the one that gives `max_kl`.
const FIRST_RATE: f32 = 1e-4;
const RATES: [f32; 2] = [1e-6, 2e-3];
/// A fitted half-life is this many episodes long, within these seconds. A shorter one would reward haste over winning.
const HALF_LIFE_EPISODES: f32 = 3.0;
const HALF_LIVES: [f32; 2] = [2.0, 60.0];
/// A cool clone tries too little to learn from. So it plays at a temperature of 1, and cools again between these rounds.
const COOLING_ROUNDS: [f32; 2] = [14.0, 30.0];

fn temperature_after(rounds: usize, own: f32) -> f32 {
    let [first, last] = COOLING_ROUNDS;
    own + (1.0 - own).max(0.0) * ((last - rounds as f32) / (last - first)).clamp(0.0, 1.0)
}

/// Practice goes in rounds: a game records the newest policy as it plays, and this learns from that. It belongs to no
/// context, and may move to any thread.
pub struct Practice {
    learner: Learner,
    /// The fingerprint of the clone.
    clone: u64,
    /// As the last round left it.
    file: PolicyFile,
    policy: Policy,
    rounds: Vec<PracticeRound>,
    under_way: Option<Round>,
    warnings: Vec<String>,
}

impl Practice {
    /// Starts from `clone`, which must not be stripped.
    pub fn new(clone: &PolicyFile, config: &PracticeConfig) -> Result<Self> {
        config.check()?;
        let (weights, policy) = (clone.float_weights()?.to_vec(), clone.policy()?);
        let learner = Learner {
            clone: clone.clone(),
            config: config.clone(),
            weights,
            before: None,
            rate: FIRST_RATE,
            half_life_seconds: config.half_life_seconds,
            critic: None,
            workers: std::iter::repeat_with(Worker::default)
                .take(config.threads as usize)
                .collect(),
        };
        let (clone, file) = (policy.fingerprint(), clone.clone());
        Ok(Self {
            learner,
            clone,
            file,
            policy,
            rounds: Vec::new(),
            under_way: None,
            warnings: Vec::new(),
        })
    }

    /// Goes on from an earlier [`Self::file`] of the same clone. Other rewards start a new value head and a new list of
    /// rounds.
    pub fn resume(&mut self, practised: &PolicyFile) -> Result<()> {
        let config = &self.learner.config;
        let mut practice = Self::new(&self.learner.clone, config)?;
        let kept = practised.practice.as_ref().ok_or_else(|| {
            error!(
                InvalidArgument,
                "the policy to go on from has never practised, or has been stripped"
            )
        })?;
        ensure!(
            kept.clone == practice.clone,
            InvalidArgument,
            "the policy to go on from practised from another clone"
        );
        let (policy, learner) = (practised.policy()?, &mut practice.learner);
        let fits = policy.is_shaped_like(&practice.policy)
            && practised.float_weights()?.len() == learner.weights.len()
            && (RATES[0]..=RATES[1]).contains(&kept.learning_rate)
            && (0.0..=1e4).contains(&kept.half_life_seconds);
        ensure!(fits, InvalidFile, "what the policy keeps of its practice is damaged");
        (learner.weights, learner.rate) = (practised.float_weights()?.to_vec(), kept.learning_rate);
        if kept.rewards == config.rewards {
            practice.rounds = Store::restore(&kept.rounds);
            if [0.0, kept.half_life_seconds].contains(&config.half_life_seconds) {
                let width = state::width(&learner.clone);
                learner.half_life_seconds = kept.half_life_seconds;
                learner.critic =
                    kept.value_head.clone().and_then(|head| Critic::restore(head, width));
            }
        }
        *self = Self { file: practised.clone(), policy, ..practice };
        Ok(())
    }

    /// Begins a round with the play in `recordings`. Steps count if [`Self::policy`] drew them, or the policy before it
    /// within this same practice, which is weighted for the difference. Call [`Self::advance`] until that is done.
    pub fn begin_round(&mut self, recordings: &[Recording]) -> Result<()> {
        ensure!(
            self.under_way.is_none(),
            InvalidArgument,
            "a round is under way; advance it to its end first"
        );
        let (learner, earlier) =
            (&mut self.learner, Vec::from_iter(self.rounds.iter().map(|round| round.policy)));
        let players = (learner.before.as_ref().map(|before| before.0), &earlier[..]);
        let experience =
            Experience::new(&self.policy, players, recordings, &learner.config.rewards)?;
        if learner.half_life_seconds == 0.0 {
            let steps = experience.rewards.len() as f32 / experience.episodes.len() as f32;
            let seconds = steps / self.policy.schema().decisions_per_second() as f32;
            learner.half_life_seconds =
                (HALF_LIFE_EPISODES * seconds).clamp(HALF_LIVES[0], HALF_LIVES[1]);
        }
        let random = stream(&[learner.config.seed, self.rounds.len() as u64]);
        self.under_way = Some(Round::new(experience, learner, random));
        Ok(())
    }

    /// Works for about as long as training on `budget_steps` takes, and on at least one batch. Returns whether the
    /// round is done, or none is under way. A whole round is about six times its steps.
    pub fn advance(&mut self, budget_steps: u64) -> Result<bool> {
        let (mut spent, is_done) = (0, |round: &Round| matches!(round.stage, Stage::Done(_)));
        while let Some(round) =
            self.under_way.as_mut().filter(|it| !is_done(it) && spent < budget_steps.max(1))
        {
            spent += round.advance(&mut self.learner) as u64;
        }
        if let Some(Round { play, stage: Stage::Done(moved), .. }) =
            self.under_way.take_if(|it| is_done(it))
        {
            self.end_round(&play, moved)?;
        }
        Ok(self.under_way.is_none())
    }

    fn end_round(&mut self, play: &Play, moved: Option<f32>) -> Result<()> {
        let (learner, old) = (&mut self.learner, self.file.float_weights()?);
        if let Some(moved) = moved {
            let room = (play.max_kl / moved.max(1e-9)).sqrt();
            if !moved.is_finite() || learner.weights.iter().any(|weight| !weight.is_finite()) {
                learner.weights = old.to_vec();
                return Err(error!(NotFinite, "the round diverged, and the policy is as it was"));
            }
            // The divergence grows with the square of a change, so this shortens a round that went too far.
            let weights = learner.weights.iter_mut().zip(old).filter(|_| room < 1.0);
            weights.for_each(|(new, old)| *new = old + room * (*new - old));
            // These were pruned, or belong to an input that the clone was not to see.
            let cloned = learner.weights.iter_mut().zip(learner.clone.float_weights()?);
            cloned.filter(|pair| *pair.1 == 0.0).for_each(|(weight, _)| *weight = 0.0);
            learner.rate = (learner.rate * room.clamp(0.5, 1.5)).clamp(RATES[0], RATES[1]);
        }
        learner.before = Some((self.policy.fingerprint(), old.to_vec()));
        self.rounds.push(PracticeRound::new(&play.experience, play.distance));
        let own = learner.clone.temperature();
        let so_far = (&self.rounds[..], self.file.temperature() > own);
        self.warnings = report::warnings(&play.experience, &learner.config.rewards, so_far);
        let mut file = self.file.with_weights(&learner.weights);
        file.about.temperature = temperature_after(self.rounds.len(), own).try_into()?;
        file.practice = Some(stored::policy::Practice {
            clone: self.clone,
            rewards: learner.config.rewards.clone(),
            half_life_seconds: learner.half_life_seconds,
            learning_rate: learner.rate,
            rounds: self.rounds.store(),
            value_head: learner.critic.as_ref().map(|critic| critic.head.clone()),
        });
        (self.policy, self.file) = (file.policy()?, file);
        Ok(())
    }

    /// The policy to play, as the last whole round left it.
    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    /// The same as a file, with all that [`Self::resume`] needs. Stripping it leaves that out.
    pub fn file(&self) -> &PolicyFile {
        &self.file
    }

    /// Every round so far. The first is the clone's own play.
    pub fn rounds(&self) -> &[PracticeRound] {
        &self.rounds
    }

    /// What was amiss in the last round, such as a reward that never occurred.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
