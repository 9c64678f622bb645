//! The game loop, and all of its calls into Standin.

use crate::controls::{Controls, random_action};
use crate::game::{Game, PLAYERS};
use crate::teacher::Teacher;
use crate::waypoints::Waypoints;
use crate::{FRAME_SECONDS, FRAME_US, Frame, Level, Random, Round, Start, senses};
use rand::{Rng, SeedableRng};
use standin::{
    Action, AgentConfig, AgentId, AimSource, Context, ContextConfig, Handicap, Hit, InputTiming,
    Policy, Recorder, RecorderOptions, Result, Schema, Source,
};

const FRAMES_PER_DECISION: u32 = 2;

/// Who plays for a side.
#[derive(Clone)]
pub enum Driver {
    /// The scripted teacher.
    Teacher,
    /// A new action at each decision, drawn evenly from all that a bot could take.
    Random,
    /// A trained policy.
    Bot(Policy, Handicap),
}

/// One round to play.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Setup {
    pub attackers: Driver,
    pub defenders: Driver,
    pub start: Start,
    pub seed: u64,
}

/// A level, ready to play rounds on.
pub struct Arena {
    level: Level,
    pub(crate) waypoints: Waypoints,
    schema: Schema,
}

/// Where one player's input comes from.
enum Seat {
    /// It has an agent only while it is recorded.
    Teacher(Teacher, Option<AgentId>),
    Random(Random, Box<Action>),
    Bot(AgentId),
}

impl Seat {
    fn agent(&self) -> Option<AgentId> {
        match *self {
            Self::Teacher(_, agent) => agent,
            Self::Random(..) => None,
            Self::Bot(agent) => Some(agent),
        }
    }
}

impl Default for Arena {
    fn default() -> Self {
        let schema = Schema::preset("tactical-shooter").expect("the library has this preset");
        Self { level: Level::default(), waypoints: Waypoints::default(), schema }
    }
}

impl Arena {
    /// The level that it plays on.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What its players sense and do.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// A recorder for [`Self::play`], which keeps its bytes in memory.
    pub fn recorder(&self) -> Result<Recorder> {
        self.context()?.record_to_memory(&RecorderOptions::default())
    }

    fn context(&self) -> Result<Context> {
        Context::new(&self.schema, &ContextConfig::default())
    }

    /// Plays a round to its end. The `recorder` takes the teachers and the bots.
    pub fn play(&self, setup: &Setup, recorder: Option<&Recorder>) -> Result<Round> {
        let (mut context, mut random) = (self.context()?, Random::seed_from_u64(setup.seed));
        let mut game = Game::new(&self.level, setup.start, Random::from_rng(&mut random));
        let drivers = [&setup.attackers, &setup.attackers, &setup.defenders, &setup.defenders];
        let seat = |(index, driver)| {
            take_seat(&mut context, (&game, index), driver, recorder, Random::from_rng(&mut random))
        };
        let mut seats: Vec<Seat> =
            drivers.into_iter().enumerate().map(seat).collect::<Result<_>>()?;

        let (mut frames, mut frame) = (Vec::new(), 0u32);
        loop {
            let deciding = frame.is_multiple_of(FRAMES_PER_DECISION);
            self.sense(&mut context, &game, &seats)?;
            let inputs = self.act(&mut context, &game, &mut seats, deciding)?;
            if deciding {
                frames.push(Frame::new(&game, inputs.each_ref().map(Action::is_moving)));
            }
            game.advance(&inputs);
            frame += 1;
            for (agent, name) in
                game.events.iter().filter_map(|&(index, name)| Some((seats[index].agent()?, name)))
            {
                context.record_event(agent, name, 1.0)?;
            }
            recorder.map_or(Ok(()), Recorder::flush)?;
            if let Some(outcome) = game.outcome {
                frames.push(Frame::new(&game, [false; PLAYERS]));
                return Ok(Round { outcome, seconds: frame as f32 * FRAME_SECONDS, frames });
            }
        }
    }

    fn sense(&self, context: &mut Context, game: &Game, seats: &[Seat]) -> Result<()> {
        for (index, agent) in
            seats.iter().enumerate().filter_map(|(index, seat)| Some((index, seat.agent()?)))
        {
            context.set_active(agent, game.players[index].is_alive())?;
            context.set_pose(agent, &senses::pose(&game.players[index]))?;
            context.set_features(agent, &senses::features(game, index).map(|feature| feature.1))?;
        }
        context.set_entities(&senses::entities(game))?;
        context.add_sounds(&senses::sounds(game))?;

        let list = context.list_rays();
        let blinded = |viewer| {
            (0..PLAYERS)
                .any(|at| senses::entity_id(at) == viewer && game.players[at].timers.blinded > 0.0)
        };
        // A flashed player sees a wall against the eyes.
        let hits = self.level.scene().cast(list.rays).zip(list.rays);
        let hits: Vec<Hit> = hits
            .map(
                |(hit, ray)| if blinded(ray.viewer) { Hit::world(hit.ray, Some(0.0)) } else { hit },
            )
            .collect();
        let ticket = list.ticket;
        context.submit_hits(ticket, &hits)
    }

    fn act(
        &self,
        context: &mut Context,
        game: &Game,
        seats: &mut [Seat],
        deciding: bool,
    ) -> Result<[Action; PLAYERS]> {
        let mut inputs = [Action::default(); PLAYERS];
        for ((seat, input), _) in seats
            .iter_mut()
            .zip(&mut inputs)
            .zip(&game.players)
            .filter(|(_, player)| player.is_alive())
        {
            match seat {
                Seat::Teacher(teacher, agent) => {
                    *input = teacher.act(game, &self.waypoints);
                    agent.map_or(Ok(()), |agent| {
                        context.set_input(agent, input, InputTiming::BeforeMovement)
                    })?;
                }
                Seat::Random(random, held) => {
                    if deciding {
                        **held = random_action(&self.schema, FRAMES_PER_DECISION as f32, random);
                    }
                    *input = **held;
                }
                Seat::Bot(_) => {}
            }
        }
        context.step(FRAME_US);
        for (seat, input) in seats.iter().zip(&mut inputs) {
            if let Seat::Bot(agent) = *seat {
                *input = context.action(agent)?.action;
            }
        }
        Ok(inputs)
    }
}

fn take_seat(
    context: &mut Context,
    (game, index): (&Game, usize),
    driver: &Driver,
    recorder: Option<&Recorder>,
    mut random: Random,
) -> Result<Seat> {
    let (side, mut config) = (game.players[index].side, AgentConfig::default());
    (config.entity, config.team, config.seed) =
        (senses::entity_id(index), senses::team(side), random.next_u64());
    // Recoil also moves the view, and is no part of what a player does.
    (config.aim_source, config.phase) = (AimSource::Input, Some(0.0));
    let mut join = |control: Source, policy: Option<&Policy>| {
        config.control = control;
        let agent = context.create_agent(&config)?;
        context.set_policy(agent, policy)?;
        context.set_recorder(agent, recorder)?;
        context.set_tag(agent, "side", side.name())?;
        Ok(agent)
    };
    Ok(match driver {
        Driver::Teacher => Seat::Teacher(
            Teacher::new(index, random),
            recorder.map(|_| join(Source::Script, None)).transpose()?,
        ),
        Driver::Random => Seat::Random(random, Box::default()),
        Driver::Bot(policy, handicap) => {
            let agent = join(Source::Policy, Some(policy))?;
            context.set_handicap(agent, handicap)?;
            Seat::Bot(agent)
        }
    })
}
