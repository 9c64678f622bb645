//! A tiny game that writes the seeds, and plays with whatever a target has loaded.

use anyhow::Result;
use standin::*;
use std::sync::LazyLock;

pub const SCHEMA: &str = include_str!("../seeds/schema.toml");

/// What the game has recorded and learned.
pub struct Files {
    pub schema: Schema,
    pub recording: Vec<u8>,
    pub policy: PolicyFile,
    pub checkpoint: Vec<u8>,
}

pub static FILES: LazyLock<Files> = LazyLock::new(|| write().expect("the game works"));

fn write() -> Result<Files> {
    let schema = Schema::parse(SCHEMA)?;
    let recording = Game::new(&schema)?.record()?;
    let mut trainer =
        Trainer::new(&schema, &tiny_training(), &[Recording::from_bytes(&recording)?], &[])?;
    trainer.advance(4)?;
    Ok(Files { schema, recording, policy: trainer.policy(), checkpoint: trainer.checkpoint() })
}

pub fn tiny_training() -> TrainConfig {
    let mut config = TrainConfig::default();
    let sizes = &mut config.architecture;
    (sizes.filters, sizes.state_encoder, sizes.hearing_encoder, sizes.bearing_encoder) =
        (1, 2, 1, 1);
    (sizes.before, sizes.lstm, sizes.after) = (vec![3], vec![2], vec![]);
    (config.window, config.batch, config.guidance) = (2, 2, 0.0);
    config
}

pub struct Game {
    pub context: Context,
    pub agent: AgentId,
}

impl Game {
    pub fn new(schema: &Schema) -> Result<Self> {
        let mut context = Context::new(schema, &ContextConfig::default())?;
        Ok(Self { agent: context.create_agent(&AgentConfig::default())?, context })
    }

    pub fn with_policy(schema: &Schema, policy: &Policy) -> Result<Self> {
        let mut game = Self::new(schema)?;
        game.context.set_policy(game.agent, Some(policy))?;
        game.context.set_control(game.agent, Source::Policy)?;
        Ok(game)
    }

    /// A script takes the controls for a few decisions.
    pub fn record(&mut self) -> Result<Vec<u8>> {
        self.record_as(Source::Script)
    }

    pub fn record_as(&mut self, source: Source) -> Result<Vec<u8>> {
        let mut options = RecorderOptions::default();
        (options.buffer_bytes, options.keep_world) = (1 << 16, true);
        let recorder = self.context.record_to_memory(&options)?;
        self.context.set_recorder(self.agent, Some(&recorder))?;
        self.context.set_control(self.agent, source)?;
        self.context.set_tag(self.agent, "side", "attack")?;
        self.context.record_event(self.agent, "shot", 1.0)?;
        self.play()?;
        self.context.set_recorder(self.agent, None)?;
        recorder.close()?;
        Ok(recorder.drain())
    }

    pub fn play(&mut self) -> Result<()> {
        let (schema, context) = (self.context.schema().clone(), &mut self.context);
        for frame in 0..6 {
            // A schema may have neither, and a snapshot may have other agents.
            let foe = Entity::new(0, [5.0, frame.into(), 0.0], Shape::Sphere { radius: 1.0 });
            let _ = context.set_entities(&[foe.with_id(9).with_team(2)]);
            let _ = context.add_sounds(&[Sound::new(0, [1.0, 2.0, 0.0])]);
            let list = context.list_rays();
            let hits = (0..list.rays.len() as u32).map(|ray| Hit::world(ray, Some(9.0)));
            let (ticket, hits) = (list.ticket, Vec::from_iter(hits));
            context.submit_hits(ticket, &hits)?;
            context.step(schema.decisions_per_second().recip().mul_add(1e6, 1.0) as u64);
            if let Ok(FrameAction { action, .. }) = context.action(self.agent) {
                let numbers = [action.turn_right_deg, action.turn_up_deg];
                assert!(numbers.iter().chain(&action.axes).all(|number| number.is_finite()));
            }
        }
        Ok(())
    }
}
