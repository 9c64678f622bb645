//! What one step adds to the loss of practice: the clipped objective of "Proximal Policy Optimization Algorithms",
//! and the divergence from the clone.

use crate::math::bits;
use crate::record::Conduct;
use crate::schema::{
    Action, ActionParts, CELL_OUTPUTS, Distribution, Head, HeadKind, LINKED_BUTTONS, Schema,
    button_terms,
};
use crate::train::backward::flushed;
use crate::train::loss::probabilities;

/// A step's chance may change by this share before it stops pulling.
const CLIP: f32 = 0.2;
/// How firmly the exact values within cells are held to the clone's, for each square of a change in the outputs.
pub(super) const HOLD: f32 = 0.02;

/// Leaves an option no chance at any temperature.
const MASKED: f32 = -1e30;

/// A step that a network drew.
pub(super) struct Drawn<'a> {
    pub schema: &'a Schema,
    pub conduct: &'a Conduct,
    pub action: Action,
    /// Those that the host did not dictate.
    pub parts: ActionParts,
}

/// What a step is learned from.
#[derive(Clone, Copy, Default)]
pub(super) struct Assessed {
    /// Under the float weights that the round began with. The int8 network that played differs from those by
    /// rounding, which would otherwise count against the clip.
    pub log_chance: f32,
    /// 1, unless the policy of the round before drew it.
    pub weight: f32,
    pub advantage: f32,
}

/// The chances of every class of every head that was the network's own to pick, one head after another.
#[derive(Default)]
pub(super) struct Chances {
    all: Vec<f32>,
    cooled: Vec<f32>,
    own: Vec<f32>,
}

impl Drawn<'_> {
    /// Whether the network itself picked this head's class.
    pub fn picked(&self, head: &Head) -> bool {
        self.parts.holds(head)
            && match head.kind {
                HeadKind::Aim => !self.conduct.noisy_aim,
                // A button's chance depends on those before it, as they were drawn and not as recorded.
                HeadKind::Button(index) => {
                    let changed = self.conduct.masked_buttons | !self.parts.buttons;
                    (index.saturating_sub(LINKED_BUTTONS)..=index).all(|at| changed >> at & 1 == 0)
                }
                HeadKind::Choice(_) | HeadKind::Axis(_) => true,
            }
    }

    fn heads(&self) -> impl Iterator<Item = &Head> {
        self.schema.heads().iter().filter(|head| self.picked(head))
    }

    /// What its style and its mask add to the outputs. `offsets` must be zero.
    pub fn write_offsets(&self, offsets: &mut [f32]) {
        offsets.iter_mut().zip(&self.conduct.style.offsets).for_each(|(own, it)| *own = *it);
        for head in self.schema.heads() {
            if let HeadKind::Choice(index) = head.kind {
                let masked =
                    bits(self.conduct.masked_options[index]).filter(|&at| at < head.classes);
                masked.for_each(|option| offsets[head.outputs.start + option] = MASKED);
            }
        }
    }

    /// Fills `chances` as the sampler had them, and returns the log of the action's.
    pub fn weigh(&self, outputs: &[f32], chances: &mut Chances) -> f32 {
        let Chances { all, cooled, own } = chances;
        cooled.clear();
        cooled.resize(outputs.len(), 0.0);
        self.write_offsets(cooled);
        let temperature = self.conduct.temperature;
        cooled.iter_mut().zip(outputs).for_each(|(own, it)| *own = (*own + it) / temperature);
        all.clear();
        let logs = self.heads().map(|head| {
            probabilities(head, cooled, &self.action, own);
            all.extend(&*own);
            own[head.class_of(self.schema.spec(), &self.action)].ln()
        });
        logs.sum()
    }

    /// By how much the log of the action's chance has changed in this round.
    pub fn change(&self, outputs: &[f32], assessed: Assessed, chances: &mut Chances) -> f32 {
        (self.weigh(outputs, chances) - assessed.log_chance).clamp(-10.0, 10.0)
    }

    /// Writes the slope of each output. Returns the loss, and how far the step has moved in this round.
    pub fn learn(
        &self,
        [outputs, cloned]: [&[f32]; 2],
        (assessed, likeness): (Assessed, f32),
        [own, theirs]: &mut [Chances; 2],
        slopes: &mut [f32],
    ) -> (f32, f32) {
        let change = self.change(outputs, assessed, own);
        self.weigh(cloned, theirs);
        let (ratio, gain) = (change.exp(), assessed.weight * assessed.advantage);
        let clipped = ratio.clamp(1.0 - CLIP, 1.0 + CLIP);
        let pull = if ratio * gain <= clipped * gain { ratio * gain } else { 0.0 };
        let mut loss = likeness * divergence(theirs, own) - (ratio * gain).min(clipped * gain);

        let mut pairs = own.all.iter().zip(&theirs.all);
        for head in self.heads() {
            let (class, slopes) = (
                head.class_of(self.schema.spec(), &self.action),
                &mut slopes[head.outputs.clone()],
            );
            let by_class =
                pairs.by_ref().take(head.classes).enumerate().map(|(at, (own, theirs))| {
                    let slope = pull * (own - f32::from(at == class)) + likeness * (own - theirs);
                    flushed(slope / self.conduct.temperature)
                });
            if let Distribution::Bernoulli { button } = head.distribution {
                let down = by_class.last().unwrap_or(0.0);
                let terms = slopes.iter_mut().zip(button_terms(button, self.action.buttons));
                terms.for_each(|(slope, counts)| *slope = if counts { down } else { 0.0 });
            } else {
                by_class.zip(slopes).for_each(|(value, slope)| *slope = value);
            }
        }
        for at in self.exact_outputs(outputs.len()) {
            let error = outputs[at] - cloned[at];
            (slopes[at], loss) = (flushed(2.0 * HOLD * error), loss + HOLD * error * error);
        }
        (loss, change * change / 2.0)
    }

    /// The offsets of the bins that it picked, and any hand's outputs for its cells.
    pub fn exact_outputs(&self, outputs: usize) -> impl Iterator<Item = usize> {
        let (schema, class) =
            (self.schema, |head: &Head| head.class_of(self.schema.spec(), &self.action));
        let binned = schema.heads().iter().filter(|head| head.distribution == Distribution::Binned);
        let dials = schema.dials().iter().filter(move |_| outputs > schema.outputs());
        binned.map(move |head| head.outputs.start + head.classes + class(head)).chain(
            dials.flat_map(move |dial| {
                let cell = dial.cell_of(class(&schema.heads()[dial.head]));
                let start = schema.outputs() + dial.outputs.start + CELL_OUTPUTS * cell;
                start..start + CELL_OUTPUTS
            }),
        )
    }
}

/// Kullback and Leibler's, in nats, summed over heads.
pub(super) fn divergence(from: &Chances, to: &Chances) -> f32 {
    let terms = from.all.iter().zip(&to.all).filter(|pair| *pair.0 > 1e-8);
    terms.map(|(from, to)| from * (from / to).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{stream, uniform};
    use crate::record::AppliedStyle;

    #[test]
    fn slopes_match_finite_differences_under_a_mask_a_style_and_a_temperature() {
        let schema = Schema::parse(
            r#"decisions_per_second = 10
            features = [{ name = "cue" }]
            aim = { yaws = [-1, 0, 1], pitches = [0, 2] }
            buttons = [{ name = "a" }, { name = "b" }, { name = "masked" }, { name = "dictated" }]
            choices = [{ name = "weapon", options = ["a", "b", "c"] }]
            axes = [{ name = "throttle", bins = 3 }]"#,
        )
        .unwrap();
        let mut random = stream(&[1]);
        let mut draw =
            |count: usize| Vec::from_iter((0..count).map(|_| uniform(&mut random) - 0.5));
        let [outputs, cloned] = [0; 2].map(|_| draw(schema.outputs() + schema.hand_outputs()));
        let conduct = Conduct {
            policy: 0,
            temperature: 0.7,
            masked_buttons: 0b100,
            masked_options: std::array::from_fn(|at| u64::from(at == 0)),
            noisy_aim: false,
            goal: None,
            style: AppliedStyle { weights: Vec::new(), offsets: draw(schema.outputs()) }.into(),
        };
        let mut action = Action { turn_right_deg: 0.8, buttons: 0b1011, ..Action::default() };
        (action.choices[0], action.axes[0]) = (2, -0.7);
        let parts = ActionParts { buttons: 0b111, ..ActionParts::ALL };
        let drawn = Drawn { schema: &schema, conduct: &conduct, action, parts };
        let log_chance = drawn.weigh(&outputs, &mut Chances::default());
        for (moved, advantage, is_clipped) in
            [(0.1, 1.0, false), (0.5, 1.0, true), (0.5, -2.0, false)]
        {
            let assessed = Assessed { log_chance: log_chance - moved, weight: 0.9, advantage };
            let learn = |outputs: &[f32], likeness| {
                let mut slopes = vec![0.0; outputs.len()];
                (
                    drawn
                        .learn(
                            [outputs, &cloned],
                            (assessed, likeness),
                            &mut Default::default(),
                            &mut slopes,
                        )
                        .0,
                    slopes,
                )
            };
            assert_eq!(learn(&outputs, 0.0).1[0] == 0.0, is_clipped);
            for (at, slope) in learn(&outputs, 0.3).1.into_iter().enumerate() {
                let [less, more] = [-0.005, 0.005].map(|nudge| {
                    let mut outputs = outputs.clone();
                    outputs[at] += nudge;
                    learn(&outputs, 0.3).0
                });
                assert!(((more - less) / 0.01 - slope).abs() < 3e-3, "output {at}");
            }
        }
    }
}
