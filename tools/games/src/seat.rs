//! The calls into Standin that a round makes.

use crate::rules::Rules;
use crate::{FRAME_US, Player};
use standin::{
    Action, AgentConfig, AgentId, AimSource, Context, ContextConfig, Hit, InputTiming, Recorder,
    Result, Schema, Source,
};

/// The player, as Standin knows it.
pub struct Seat {
    pub context: Context,
    pub agent: AgentId,
    is_bot: bool,
    result: f32,
}

impl Seat {
    pub fn new(
        schema: &Schema,
        player: &Player,
        seed: u64,
        recorder: Option<&Recorder>,
    ) -> Result<Self> {
        let mut context = Context::new(schema, &ContextConfig::default())?;
        let (mut config, is_bot) = (AgentConfig::default(), matches!(player, Player::Bot(..)));
        config.control = if is_bot { Source::Policy } else { Source::Script };
        // A van's view turns with the van, which is no part of what a player does.
        (config.seed, config.aim_source) = (seed, AimSource::Input);
        let agent = context.create_agent(&config)?;
        if let Player::Bot(policy, handicap) = player {
            context.set_policy(agent, Some(policy))?;
            handicap.map_or(Ok(()), |handicap| context.set_handicap(agent, &handicap))?;
        }
        context.set_recorder(agent, recorder)?;
        Ok(Self { context, agent, is_bot, result: 0.0 })
    }

    pub fn sense(&mut self, game: &impl Rules) -> Result<()> {
        let (context, report) = (&mut self.context, game.report());
        context.set_pose(self.agent, &report.pose)?;
        context.set_features(self.agent, &report.features)?;
        context.set_entities(&report.entities)?;
        context.add_sounds(&report.sounds)?;
        let list = context.list_rays();
        let answers = list.rays.iter().map(|ray| game.cast(ray).filter(|&hit| hit <= ray.length));
        let hits: Vec<_> = (0..).zip(answers).map(|(ray, hit)| Hit::world(ray, hit)).collect();
        let ticket = list.ticket;
        context.submit_hits(ticket, &hits)
    }

    /// Returns the frame's input: the bot's, or else the script's.
    pub fn step(&mut self, scripted: Action) -> Result<Action> {
        if !self.is_bot {
            self.context.set_input(self.agent, &scripted, InputTiming::BeforeMovement)?;
        }
        self.context.step(FRAME_US);
        Ok(if self.is_bot { self.context.action(self.agent)?.action } else { scripted })
    }

    /// Records each change of the round's result as an event.
    pub fn score(&mut self, measure: &str, result: f32) -> Result<()> {
        let gain = result - std::mem::replace(&mut self.result, result);
        if gain == 0.0 { Ok(()) } else { self.context.record_event(self.agent, measure, gain) }
    }

    /// Ends the episode, and returns what Standin warned of.
    pub fn leave(mut self) -> Result<Vec<String>> {
        self.context.reset_agent(self.agent)?;
        self.context.set_recorder(self.agent, None)?;
        Ok(std::iter::from_fn(|| self.context.poll_warning())
            .map(|warning| warning.message)
            .collect())
    }
}
