//! The training loop, cut into slices that a host can spread over frames or run on a worker.

mod start;

use super::advice::{Run, advise};
use super::checkpoint::{self, Header, Learner, Milestone, Phase, State};
use super::course::Course;
use super::feed::Feed;
use super::forward::Dropout;
use super::loss::Loss;
use super::parallel::{deal, in_parallel};
use super::score::{Score, score};
use super::tape::Tape;
use super::worker::{HabitNetwork, Job, Worker};
use super::{EpochReport, Progress, TrainConfig, mismatch, prune};
use crate::error::{Result, ensure};
use crate::math::stream;
use crate::policy::{Policy, PolicyFile};
use crate::record::Recording;
use std::sync::{Arc, OnceLock};

/// The run is cut into this many parts, and the weights between them are candidates.
const PARTS: u32 = 3;

/// Learns a policy from recordings. It belongs to no context, and may move to any thread.
pub struct Trainer {
    course: Arc<Course>,
    /// That of the policy which it trains further.
    origin_delay_us: Option<u32>,
    train_tape: Tape,
    workers: Vec<Worker>,
    state: State,
    /// Of the batch whose gradient the first worker holds.
    last_loss: Loss,
    /// Of the recordings. It takes a pass over all of them, too long for every checkpoint.
    digests: OnceLock<[Vec<u64>; 2]>,
    /// The policy as it stands, and its score.
    policy: OnceLock<PolicyFile>,
    score: OnceLock<Score>,
}

impl Trainer {
    /// The settings in use, with those that were left open as they were fitted. The temperature is
    /// fitted to each policy, which tells it.
    pub fn config(&self) -> &TrainConfig {
        &self.course.plan.config
    }

    /// Works through about `budget_steps` recorded steps, and at least one batch of them.
    pub fn advance(&mut self, budget_steps: u64) -> Result<Progress> {
        let mut spent = 0;
        while self.state.phase != Phase::Finished && spent < budget_steps.max(1) {
            spent += (self.tape().lanes() * self.tape().times(self.state.window).len()) as u64;
            (self.policy, self.score) = Default::default();
            let learning = self.state.phase == Phase::Training;
            ensure!(
                if learning { self.learn_window() } else { self.validate_window() },
                NotFinite,
                "training diverged; start again with a learning_rate below {}",
                self.config().peak_rate()
            );
            self.state.window += 1;
            if self.state.window == self.tape().windows() {
                self.end_phase();
            }
        }
        Ok(self.progress())
    }

    fn tape(&self) -> &Tape {
        if self.state.phase == Phase::Validating {
            &self.course.validation_tape
        } else {
            &self.train_tape
        }
    }

    fn validate_window(&mut self) -> bool {
        let Course { topology, validation: data, validation_tape: tape, .. } = &*self.course;
        let state = &mut self.state;
        let Learner { weights, memories, .. } = &mut state.policy;
        let job = Job { topology, weights, data, mirror: None, tape, window: state.window };
        let shares = deal(tape.lanes(), self.workers.len(), memories, topology.memory_width);
        let losses =
            in_parallel(self.workers.iter_mut().zip(shares), |(worker, (lanes, memories))| {
                worker.evaluate(job, lanes, memories)
            });
        losses.into_iter().for_each(|part| state.val_loss.merge(part));
        state.val_loss.nll.is_finite()
    }

    fn learn_window(&mut self) -> bool {
        let Self { course, state, workers, train_tape: tape, .. } = self;
        let Course { plan, topology, guide, train: data, mirror, .. } = &**course;
        let config = &plan.config;
        let State { policy, twin, window, .. } = state;
        let update = (state.history.len() * tape.windows() + *window) as u64;
        let (weights, mirror) = (&policy.weights, mirror.as_ref());
        let job = Job { topology, weights, data, mirror, tape, window: *window };
        let guidance = guide.as_ref().map(|guide| HabitNetwork {
            topology: &guide.topology,
            weights: &twin.weights,
            share: guide.share_at(update),
        });
        let twin_width = guidance.map_or(0, |twin| twin.topology.memory_width);
        let shares = deal(tape.lanes(), workers.len(), &mut policy.memories, topology.memory_width)
            .zip(deal(tape.lanes(), workers.len(), &mut twin.memories, twin_width));
        let losses =
            in_parallel(workers.iter_mut().zip(shares), |(worker, ((lanes, own), (_, twins)))| {
                let random = stream(&[config.seed, 2, update, lanes.start as u64]);
                let dropout =
                    (config.dropout > 0.0).then_some(Dropout { share: config.dropout, random });
                worker.learn((job, guidance), lanes, [own, twins], dropout)
            });
        let (busy, mut loss) = (&mut workers[..losses.len()], Loss::default());
        losses.into_iter().for_each(|part| loss.merge(part));
        self.last_loss = loss;
        if !loss.nll.is_finite() || loss.steps == 0 {
            return loss.nll.is_finite();
        }

        let updates = u64::from(config.epochs) * tape.windows() as u64;
        let (mut own, mut twins): (Vec<_>, Vec<_>) = (busy.iter_mut())
            .map(|worker| (&mut worker.policy.gradient[..], &mut worker.twin.gradient[..]))
            .unzip();
        let apply = |learner: &mut Learner, gradients: &mut [&mut [f32]]| {
            let pace = (config.rate_at(update, updates), config.weight_decay);
            learner.adam.update(&mut learner.weights, gradients, loss.steps, pace)
        };
        let sound = apply(policy, &mut own) && (guide.is_none() || apply(twin, &mut twins));
        let keep = (1.0 - config.rate_at(update, updates) * plan.rules.recurrent_decay).max(0.0);
        for layer in topology.stack.iter().filter(|_| keep < 1.0) {
            policy.weights[layer.recurrent_weights()].iter_mut().for_each(|weight| *weight *= keep);
        }
        if config.prune > 0.0 {
            let share = prune::share_at((update + 1) as f32 / updates as f32, config.prune);
            prune::prune(topology, &mut policy.weights, share);
        }
        state.steps_trained += loss.steps;
        state.train_loss.merge(loss);
        sound
    }

    fn end_phase(&mut self) {
        let Self { course, state, .. } = self;
        let config = &course.plan.config;
        state.window = 0;
        if state.phase == Phase::Training && course.validation_tape.windows() > 0 {
            state.phase = Phase::Validating;
            return;
        }
        let epoch = state.history.len() as u32 + 1;
        let train_nll = std::mem::take(&mut state.train_loss).mean_nll().unwrap_or(0.0);
        // An epoch that is not yet fully pruned cannot be the best.
        if config.prune > 0.0 && !prune::is_complete(epoch as f32 / config.epochs as f32) {
            state.unfit_epochs = epoch as usize;
        }
        let val_nll = std::mem::take(&mut state.val_loss).mean_nll();
        let report = EpochReport { epoch, train_nll, val_nll };
        state.history.push(report);
        let between_parts = (1..PARTS).any(|part| epoch == config.epochs * part / PARTS);
        if between_parts && state.unfit_epochs < epoch as usize {
            state.milestones.push(Milestone { report, weights: state.policy.weights.clone() });
        }
        let since_best = state.best(course.plan.rules.slack).map(|best| epoch - best.epoch);
        if since_best == Some(0) {
            state.best_weights.clone_from(&state.policy.weights);
        }
        let stale = config.patience > 0 && since_best >= Some(config.patience);
        state.phase =
            if stale || epoch >= config.epochs { Phase::Finished } else { Phase::Training };
        self.train_tape = course.tape(state.history.len());
    }

    /// Where training stands.
    pub fn progress(&self) -> Progress {
        let state = &self.state;
        let within_epoch = match state.phase {
            Phase::Training => state.window as f32 / self.train_tape.windows() as f32,
            Phase::Validating | Phase::Finished => 1.0,
        };
        let finished = state.phase == Phase::Finished;
        let fraction = (state.history.len() as f32 + within_epoch) / self.config().epochs as f32;
        Progress {
            finished,
            fraction: if finished { 1.0 } else { fraction },
            steps_trained: state.steps_trained,
            latest: state.history.last().copied(),
            best: self.best(),
        }
    }

    /// Every epoch so far.
    pub fn history(&self) -> &[EpochReport] {
        &self.state.history
    }

    fn best(&self) -> Option<EpochReport> {
        self.state.best(self.course.plan.rules.slack)
    }

    /// The policy of the best epoch so far, or of the weights as they stand if none has been validated.
    pub fn policy(&self) -> PolicyFile {
        let (course, state) = (&self.course, &self.state);
        let policy = self.policy.get_or_init(|| match self.best() {
            Some(best) => course.policy(&state.best_weights, best.epoch, best.val_nll),
            None => course.policy(&state.policy.weights, state.history.len() as u32, None),
        });
        policy.clone()
    }

    /// Policies to choose between by playing them, each named for its epoch: [`Self::policy`] first,
    /// then those from a third and two thirds of the way, and from the end.
    pub fn candidates(&self) -> Vec<(String, PolicyFile)> {
        let (state, mut policies) = (&self.state, vec![self.policy()]);
        let last = state.history.last().filter(|_| state.phase == Phase::Finished);
        let milestones = state.milestones.iter().map(|each| (&each.report, &each.weights));
        for (report, weights) in milestones.chain(last.map(|last| (last, &state.policy.weights))) {
            if policies.iter().all(|policy| policy.training().epochs != report.epoch) {
                policies.push(self.course.policy(weights, report.epoch, report.val_nll));
            }
        }
        let named = |policy: PolicyFile| (format!("epoch {}", policy.training().epochs), policy);
        policies.into_iter().map(named).collect()
    }

    /// A sentence for each setting in which the recordings differ from each other or from the policy, as
    /// [`Policy::mismatches`] gives, and for each goal or style that they cannot teach. They are known from the
    /// start, and also lead the advice.
    pub fn mismatches(&self) -> Vec<String> {
        let Course { train, recordings, .. } = &*self.course;
        [mismatch::in_training(&train.schema, recordings, self.origin_delay_us), train.gaps()]
            .concat()
    }

    /// Scores [`Self::policy`] as a game would run it: on the held-out episodes, or on the training
    /// ones if none are held out.
    pub fn score(&self) -> Result<Score> {
        match self.score.get() {
            Some(known) => Ok(known.clone()),
            None => Ok(self.score_of(&self.policy().policy()?).clone()),
        }
    }

    fn score_of(&self, policy: &Policy) -> &Score {
        self.score.get_or_init(|| score(policy, self.course.scored_data()))
    }

    /// What is wrong with the policy, its recordings or its training, each with the change to make.
    /// It is empty if all is well.
    pub fn advice(&self) -> Result<Vec<String>> {
        let (course, policy) = (&self.course, self.policy().policy()?);
        let run = Run {
            config: self.config(),
            history: self.history(),
            score: self.score_of(&policy),
            steps: course.steps,
            updates: self.history().len() * self.train_tape.windows(),
            decisions_per_second: policy.schema().decisions_per_second(),
        };
        let mut shown = course.train.clone();
        shown.extend(&course.validation);
        let unshown = Vec::from_iter(mismatch::never_shown(&course.baselines));
        Ok([self.mismatches(), unshown, advise(&policy, &shown, course.scored_data(), Some(&run))]
            .concat())
    }

    /// The trainer's whole state, for [`Self::resume`].
    pub fn checkpoint(&self) -> Vec<u8> {
        let Course { plan, train, recordings, .. } = &*self.course;
        let digests = self.digests.get_or_init(|| recordings.each_ref().map(|set| digests(set)));
        let header = Header {
            schema: train.schema.text().to_owned(),
            config: plan.config.clone(),
            rules: plan.rules,
            scaling: train.scaling.clone(),
            digests: digests.clone(),
        };
        checkpoint::write(&header, &self.state)
    }

    /// What another trainer needs to go on from these weights.
    pub(crate) fn feed(&self) -> Feed {
        let state = &self.state;
        Feed {
            course: self.course.clone(),
            weights: [&state.policy.weights[..], &state.twin.weights].concat(),
            train_tape: (state.history.len(), Arc::new(self.train_tape.clone())).into(),
            play: None,
        }
    }

    /// The last batch's mean loss, and its gradient for the policy and then the twin.
    pub(crate) fn gradient(&self) -> Result<(f64, Vec<f32>)> {
        let (Loss { steps, nll, offsets }, first) = (self.last_loss, &self.workers[0]);
        ensure!(steps > 0, InvalidArgument, "the trainer has not just learned from a batch");
        let sums = first.policy.gradient.iter().chain(&first.twin.gradient);
        Ok(((nll + offsets) / steps as f64, sums.map(|sum| sum / steps as f32).collect()))
    }
}

fn digests(recordings: &[Recording]) -> Vec<u64> {
    recordings.iter().map(Recording::digest).collect()
}
