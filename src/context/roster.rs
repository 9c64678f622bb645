//! Agents coming and going, and their recordings.

use super::agent::Agent;
use super::schedule::{MAX_INTERVAL, Schedule};
use super::warnings::WarningKind;
use super::{AgentConfig, AgentId, Context};
use crate::error::{Result, ensure, within};
use crate::record::{Recorder, Source};

/// What an agent is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AgentStatus {
    /// Who acts for it.
    pub control: Source,
    /// Whether it is in play.
    pub active: bool,
    /// Whether it senses in this frame, unless a cap puts it off. A host that feeds buffers needs to
    /// fill them only then. Read it before listing the rays.
    pub due: bool,
    /// Whether it has a recorder.
    pub recording: bool,
    /// The decisions made for it so far.
    pub decisions: u64,
}

impl Context {
    /// Adds an agent. Without a policy it stays idle, but still senses.
    pub fn create_agent(&mut self, config: &AgentConfig) -> Result<AgentId> {
        config.phase.map_or(Ok(()), |phase| within("phase", phase, 0.0, 1.0))?;
        config.control.check_control()?;
        let sighted = self.sensors.sight.is_some() || !config.feeds_sight;
        ensure!(sighted, InvalidArgument, "feeds_sight is set, but the schema has no sight");
        let id = self.agents.insert(|id| {
            let schedule =
                Schedule::new(id.slot(), config.phase, self.clock.now_us, self.schema.period_us());
            Agent::new(id, &self.sensors, config, schedule)
        })?;
        if !self.queue.admits(self.agents[id].sensing.most_rays(&self.sensors)) {
            self.make_room();
        }
        Ok(id)
    }

    /// Removes an agent, ending its episode.
    pub fn destroy_agent(&mut self, agent: AgentId) -> Result<()> {
        self.reset_agent(agent)?;
        self.bindings.release(self.agents.remove(agent).and_then(|agent| agent.deciding.binding()));
        Ok(())
    }

    /// Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and
    /// planned. Call it before reporting the new episode's first input or buffers.
    pub fn reset_agent(&mut self, agent: AgentId) -> Result<()> {
        self.agents.get_mut(agent)?.reset(&self.sensors, &self.clock, &mut self.warnings);
        self.queue.forget(agent);
        Ok(())
    }

    /// Resets an agent whose game could have gone on, as when a practice level is changed on a timer. Practice then
    /// counts on the rewards that were still to come, which it does not after any other reset.
    pub fn cut_episode(&mut self, agent: AgentId) -> Result<()> {
        let own = self.agents.get_mut(agent)?;
        own.finish_answer(&self.schema, &self.clock, &mut self.warnings);
        own.track.end_episode_as(Some(crate::record::Ending::CutShort));
        self.reset_agent(agent)
    }

    /// Takes an agent out of play, as when it dies, or puts it back. Either resets it.
    pub fn set_active(&mut self, agent: AgentId, active: bool) -> Result<()> {
        if self.agents.get(agent)?.active != active {
            self.reset_agent(agent)?;
            let agent = &mut self.agents[agent];
            agent.active = active;
            agent.sensing.schedule.rejoin(self.clock.now_us, self.schema.period_us());
        }
        Ok(())
    }

    /// Gives an agent another body or team. A change of team starts a new episode in its recording.
    pub fn set_identity(&mut self, agent: AgentId, entity: u64, team: u32) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        if agent.sensing.identity.team != team {
            agent.finish_answer(&self.schema, &self.clock, &mut self.warnings);
            agent.track.set_team(team);
        }
        agent.sensing.identity = crate::sense::Identity { entity, team };
        Ok(())
    }

    /// Has a distant bot decide only every `periods` periods, from 1 to 64. A recorded agent decides
    /// in every period all the same.
    pub fn set_decision_interval(&mut self, agent: AgentId, periods: u32) -> Result<()> {
        let schedule = &mut self.agents.get_mut(agent)?.sensing.schedule;
        within("periods", periods, 1, MAX_INTERVAL)?;
        schedule.interval = periods;
        schedule.hasten(self.clock.now_us, self.schema.period_us(), periods);
        Ok(())
    }

    /// What an agent is doing.
    pub fn agent_status(&self, agent: AgentId) -> Result<AgentStatus> {
        let agent = self.agents.get(agent)?;
        Ok(AgentStatus {
            control: agent.acting.control(),
            active: agent.active,
            due: agent.is_due(&self.clock),
            recording: agent.track.is_recording(),
            decisions: agent.deciding.decisions(),
        })
    }

    /// Starts recording an agent, or stops with `None`.
    pub fn set_recorder(&mut self, agent: AgentId, recorder: Option<&Recorder>) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        if let Some(recorder) = recorder {
            recorder.check_fits(&self.schema, self.config.sensing_delay_us)?;
            if agent.track.has_recorder(recorder) {
                return Ok(());
            }
            agent.sensing.schedule.hasten(self.clock.now_us, self.schema.period_us(), 1);
        }
        agent.finish_answer(&self.schema, &self.clock, &mut self.warnings);
        agent.track.set_recorder(recorder.cloned());
        agent.begin_world(&self.sensors);
        Ok(())
    }

    /// Labels an agent's recorded episodes from now on, as with `side` = `attack`. A change starts a
    /// new episode in the recording, and an empty value removes the tag.
    pub fn set_tag(&mut self, agent: AgentId, key: &str, value: &str) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        if agent.track.tag_would_change(key, value)? {
            agent.finish_answer(&self.schema, &self.clock, &mut self.warnings);
            agent.track.set_tag(key, value);
        }
        Ok(())
    }

    /// Adds a named event, such as `kill`, to an agent's recording if it has one.
    pub fn record_event(&mut self, agent: AgentId, name: &str, value: f32) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        let kept = agent.track.event(self.clock.real_us, name, value, agent.active)?;
        self.warnings.count(WarningKind::RecorderFull, usize::from(!kept));
        Ok(())
    }
}
