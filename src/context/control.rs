//! Who acts for an agent, and how.

use super::{AgentId, Context};
use crate::act::{FrameAction, Handicap, InputTiming, Mask, Override};
use crate::error::{Result, ensure};
use crate::policy::Policy;
use crate::record::Source;
use crate::schema::Action;

impl Context {
    /// Gives an agent a policy, or takes it away. A change clears the agent's memory.
    ///
    /// The policy also runs while a person or a script is in control, so that it can stand in with
    /// its memory warm.
    pub fn set_policy(&mut self, agent: AgentId, policy: Option<&Policy>) -> Result<()> {
        let deciding = &mut self.agents.get_mut(agent)?.deciding;
        let binding =
            policy.map(|policy| self.bindings.acquire(&self.schema, policy)).transpose()?;
        let before = deciding.set_policy(binding, policy);
        self.bindings.release(before);
        if let Some(policy) = policy.filter(|_| binding != before) {
            let here = (&self.schema, self.config.sensing_delay_us);
            self.warnings.compare(here, "the policy", policy.trained_with());
        }
        Ok(())
    }

    /// Has an agent go on with a policy that has the schema and the widths of its own, as practice gives.
    /// Unlike [`Self::set_policy`], it leaves the agent's memory and style as they are.
    pub fn replace_policy(&mut self, agent: AgentId, policy: &Policy) -> Result<()> {
        let deciding = &mut self.agents.get_mut(agent)?.deciding;
        ensure!(
            self.bindings.policy(deciding.binding()).is_some_and(|own| policy.is_shaped_like(own)),
            SchemaMismatch,
            "the agent has no policy with this one's schema and network; set its policy instead"
        );
        let binding = self.bindings.acquire(&self.schema, policy)?;
        self.bindings.release(deciding.binding());
        deciding.rebind(Some(binding));
        Ok(())
    }

    /// Hands an agent to a person, a script or its policy. A policy that takes over holds the last
    /// input until its first decision, and ends any lesson under way.
    pub fn set_control(&mut self, agent: AgentId, control: Source) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        control.check_control()?;
        if control != agent.acting.control() {
            agent.finish_answer(&self.schema, &self.clock, &mut self.warnings);
            if control == Source::Policy {
                agent.deciding.end_take_over();
            }
            agent.acting.hand_to(&self.schema, control);
        }
        Ok(())
    }

    /// Reports a person's or a script's input for this frame. Its buttons, choices and axes stand
    /// until the next call, and several calls in one frame add up.
    pub fn set_input(&mut self, agent: AgentId, input: &Action, timing: InputTiming) -> Result<()> {
        let agent = self.agents.get_mut(agent)?;
        agent.deciding.make_room();
        let input = agent.acting.checked_input(&self.schema, input)?;
        if agent.active {
            agent.acting.stage_input(input, timing);
        }
        Ok(())
    }

    /// What a bot does in this frame, as of the last step. It is idle under a person or a script.
    pub fn action(&self, agent: AgentId) -> Result<FrameAction> {
        Ok(self.agents.get(agent)?.acting.frame_action())
    }

    /// What a bot has done since the last call, for a host that acts at another rate than it steps, as in
    /// fixed physics steps. Turns add up, each press is given once, and a tap is held for one call.
    /// The first call gives this frame's action.
    pub fn take_action(&mut self, agent: AgentId) -> Result<FrameAction> {
        Ok(self.agents.get_mut(agent)?.acting.take_action())
    }

    /// One of the outputs that an agent's imported graph gave for its latest decision, before any sampling.
    /// It may be any that the policy's mapping reads, recurrent state included.
    #[cfg(feature = "onnx")]
    pub fn onnx_output(&self, agent: AgentId, name: &str) -> Result<&[f32]> {
        let agent = self.agents.get(agent)?;
        match self.bindings.policy(agent.deciding.binding()).map(Policy::brain) {
            Some(crate::policy::Brain::Graph(graph)) => {
                Ok(&agent.deciding.memory()[graph.session.place(name)?])
            }
            _ => Err(crate::error::error!(
                InvalidArgument,
                "the agent has no policy that is an imported ONNX graph"
            )),
        }
    }

    /// Weakens a bot from its next decision on.
    pub fn set_handicap(&mut self, agent: AgentId, handicap: &Handicap) -> Result<()> {
        self.agents.get_mut(agent)?.acting.set_handicap(&self.schema, handicap)
    }

    /// Forbids actions from the next step on, until another mask is set.
    pub fn set_mask(&mut self, agent: AgentId, mask: &Mask) -> Result<()> {
        self.agents.get_mut(agent)?.acting.set_mask(&self.schema, mask)
    }

    /// Dictates parts of a bot's action from the next step on, until `None` ends it. The bot goes on
    /// sensing and remembering, and its steps are recorded as a script's, with the parts that were left to it.
    pub fn set_override(&mut self, agent: AgentId, dictated: Option<&Override>) -> Result<()> {
        self.agents.get_mut(agent)?.acting.set_override(&self.schema, dictated)
    }
}
