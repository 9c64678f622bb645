//! What the host tells each agent about itself, and reading back what it sensed.

use super::warnings::WarningKind;
use super::{AgentId, Context};
use crate::error::{Result, error, finite, index, length};
use crate::sense::{Noise, Pose, Sound};

impl Context {
    /// Places an agent. The pose stands until the next call.
    pub fn set_pose(&mut self, agent: AgentId, pose: &Pose) -> Result<()> {
        let state = &mut self.agents.get_mut(agent)?.state;
        state.placement = self.space.placement(pose)?;
        Ok(())
    }

    /// Sets one feature, in the units of its range. It stands until it is set again.
    pub fn set_feature(&mut self, agent: AgentId, feature: u32, value: f32) -> Result<()> {
        let first = index("feature", feature, self.schema.layout().features)?;
        self.store_features(agent, first, &[value])
    }

    /// Sets every feature, in the schema's order.
    pub fn set_features(&mut self, agent: AgentId, values: &[f32]) -> Result<()> {
        length("the feature array", values.len(), self.schema.layout().features)?;
        self.store_features(agent, 0, values)
    }

    fn store_features(&mut self, agent: AgentId, first: usize, values: &[f32]) -> Result<()> {
        let (state, fields) =
            (&mut self.agents.get_mut(agent)?.state, &self.schema.spec().features[first..]);
        if let Some((value, field)) =
            values.iter().zip(fields).find(|(value, _)| !value.is_finite())
        {
            return Err(error!(NotFinite, "feature `{}` is {value}", field.name));
        }
        state.features[first..][..values.len()].copy_from_slice(values);
        for (at, (&value, field)) in (first..).zip(values.iter().zip(fields)) {
            if value < field.range[0] || value > field.range[1] {
                self.warnings.note(WarningKind::FeatureOutOfRange, (at as u32, value));
            }
        }
        Ok(())
    }

    /// Points a bearing at a place in the world. `None` gives it back to the nearest entity of its classes.
    pub fn set_target(
        &mut self,
        agent: AgentId,
        bearing: u32,
        target: Option<[f64; 3]>,
    ) -> Result<()> {
        let targets = &mut self.agents.get_mut(agent)?.state.targets;
        let bearing = index("bearing", bearing, targets.len())?;
        targets[bearing] = target.map(|target| self.space.point("target", target)).transpose()?;
        Ok(())
    }

    /// Hands over a finished sight buffer for an agent created with `feeds_sight`: distances in the
    /// host's units by layer, pitch and yaw, and negative for nothing. It serves one decision.
    pub fn feed_sight(&mut self, agent: AgentId, distances: &[f32]) -> Result<()> {
        let state = &mut self.agents.get_mut(agent)?.state;
        let eyes = self.eyes.as_ref().filter(|_| state.setup.feeds_sight);
        let eyes = eyes
            .ok_or_else(|| error!(InvalidArgument, "the agent was not created with feeds_sight"))?;
        length("the sight buffer", distances.len(), self.schema.layout().sight().len())?;
        finite("distances", distances)?;
        state.fed.clear();
        state.fed.extend(distances.iter().copied().map(eyes.coder(&self.space)));
        Ok(())
    }

    /// Adds a finished audio buffer to what an agent has heard since its last decision: distances in
    /// the host's units by sound and direction, clockwise from ahead, and negative for silence.
    pub fn feed_hearing(&mut self, agent: AgentId, distances: &[f32]) -> Result<()> {
        let heard = &mut self.agents.get_mut(agent)?.state.heard;
        length("the audio buffer", distances.len(), heard.len())?;
        finite("distances", distances)?;
        let units_per_metre = self.space.coordinates.units_per_metre() as f32;
        for (loudness, &distance) in
            heard.iter_mut().zip(distances).filter(|(_, distance)| **distance >= 0.0)
        {
            self.ears.hear(distance / units_per_metre, loudness);
        }
        Ok(())
    }

    /// Has one agent hear a sound, from its last pose. This suits a host that decides who hears what.
    pub fn hear(&mut self, agent: AgentId, sound: Sound) -> Result<()> {
        let state = &mut self.agents.get_mut(agent)?.state;
        let noise = Noise::new(sound, &self.schema, &self.space)?;
        self.ears.listening(state.setup.identity, &state.placement, &mut state.heard)(&noise);
        Ok(())
    }

    /// Copies out the observation of an agent's latest decision, laid out as
    /// [`crate::Schema::observation_layout`] says.
    pub fn observation(&self, agent: AgentId, floats: &mut [f32]) -> Result<()> {
        let observation = &self.agents.get(agent)?.state.observation;
        length(
            "the observation array",
            floats.len(),
            observation.codes.len() + observation.features.len(),
        )?;
        self.schema.read_out(&observation.codes, &observation.features, floats);
        Ok(())
    }
}
