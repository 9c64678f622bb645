//! Plays and records rounds of any game.

use crate::controls::{frames_per_decision, random_action};
use crate::hands::Hands;
use crate::rules::{Rules, Teacher};
use crate::seat::Seat;
use crate::{FRAME_SECONDS, Random};
use rand::{Rng, SeedableRng};
use standin::{
    Action, Context, ContextConfig, Handicap, Policy, Recorder, RecorderOptions, Result, Schema,
};

/// Who plays.
#[derive(Clone)]
pub enum Player {
    /// The game's script, through a person's flaws.
    Teacher,
    /// Touches nothing.
    Idle,
    /// A new action at each decision, drawn evenly from all that a bot could take.
    Random,
    /// A trained policy, with the handicap to set if any.
    Bot(Policy, Option<Handicap>),
}

/// How a round went.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// In the game's [measure](Game::measure).
    pub result: f32,
    /// How long it lasted, in the game's time.
    pub seconds: f32,
    /// What Standin warned of while a bot played.
    pub warnings: Vec<String>,
}

/// An endless series of rounds, started from a seed.
#[derive(Clone, Copy, Debug)]
pub enum Rounds {
    /// The rounds that teachers are recorded in.
    Recorded(u64),
    /// Rounds that are never recorded, whatever the two seeds.
    Unseen(u64),
}

impl Rounds {
    /// Each round's own seed: even if it is recorded, and odd if not.
    pub fn seeds(self) -> impl Iterator<Item = u64> {
        let (seed, parity) = match self {
            Self::Recorded(seed) => (seed, 0),
            Self::Unseen(seed) => (seed, 1),
        };
        let mut random = Random::seed_from_u64(seed);
        std::iter::repeat_with(move || random.next_u64() << 1 | parity)
    }
}

/// One game of the proving ground.
#[derive(Debug)]
pub struct Game {
    /// One lower-case word.
    pub name: &'static str,
    /// What a round's result counts. A win counts 1, so the mean of `wins` is a share.
    pub measure: &'static str,
    schema: &'static str,
    round: fn(&Schema, &Player, u64, Option<&Recorder>) -> Result<Round>,
}

impl Game {
    pub(crate) const fn of<G: Rules>() -> Self {
        Self { name: G::NAME, measure: G::MEASURE, schema: G::SCHEMA, round: play_round::<G> }
    }

    /// What its player senses and does.
    pub fn schema(&self) -> Result<Schema> {
        Schema::parse(self.schema)
    }

    /// Plays the first `count` of `rounds`.
    pub fn play(&self, player: &Player, rounds: Rounds, count: usize) -> Result<Vec<Round>> {
        let schema = self.schema()?;
        rounds.seeds().take(count).map(|seed| (self.round)(&schema, player, seed, None)).collect()
    }

    /// The bytes of a recording of whole rounds, which together last at least `seconds`.
    pub fn record(&self, player: &Player, rounds: Rounds, seconds: f32) -> Result<Vec<u8>> {
        let (schema, mut played) = (self.schema()?, 0.0);
        let recorder = Context::new(&schema, &ContextConfig::default())?
            .record_to_memory(&RecorderOptions::default())?;
        for seed in rounds.seeds() {
            played += (self.round)(&schema, player, seed, Some(&recorder))?.seconds;
            recorder.flush()?;
            if played >= seconds {
                break;
            }
        }
        recorder.close()?;
        Ok(recorder.drain())
    }
}

fn play_round<G: Rules>(
    schema: &Schema,
    player: &Player,
    seed: u64,
    recorder: Option<&Recorder>,
) -> Result<Round> {
    let mut random = Random::seed_from_u64(seed);
    let mut game = G::new(Random::from_rng(&mut random));
    let mut hands = Hands::new(schema, Random::from_rng(&mut random));
    let agent_seed = random.next_u64();
    // A script needs Standin only to be recorded.
    let needs_agent = recorder.is_some() || matches!(player, Player::Bot(..));
    let mut seat =
        needs_agent.then(|| Seat::new(schema, player, agent_seed, recorder)).transpose()?;
    let (mut teacher, mut input) = (G::Teacher::default(), Action::default());
    let (mut frames, mut goes_on) = (0u32, true);
    while goes_on && (frames as f32) < G::SECONDS / FRAME_SECONDS {
        match player {
            Player::Teacher => {
                let intention = teacher.intend(&game, &mut hands);
                input = hands.perform(intention, teacher.is_at_ease(&game));
            }
            Player::Random if frames.is_multiple_of(frames_per_decision(schema)) => {
                input = random_action(schema, &mut random);
            }
            _ => {}
        }
        if let Some(seat) = &mut seat {
            seat.sense(&game)?;
            input = seat.step(input)?;
        }
        goes_on = game.advance(&input);
        seat.iter_mut().try_for_each(|seat| seat.score(G::MEASURE, game.result()))?;
        frames += 1;
    }
    let warnings = seat.map(Seat::leave).transpose()?.unwrap_or_default();
    Ok(Round { result: game.result(), seconds: frames as f32 * FRAME_SECONDS, warnings })
}
