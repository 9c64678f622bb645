//! Draws an action from a network's outputs, one head after another.

use super::Mask;
use crate::math::{Random, exp, sigmoid, uniform};
use crate::schema::{Action, HeadKind, Schema};

pub(crate) struct Sampler {
    schema: Schema,
    weights: Vec<f32>,
}

impl Sampler {
    pub fn new(schema: &Schema) -> Self {
        let most = schema.heads().iter().map(|head| head.classes).max().unwrap_or(0);
        Self { schema: schema.clone(), weights: vec![0.0; most] }
    }

    /// Every head takes exactly one draw, so that a mask on one leaves the others as they were.
    pub fn sample(
        &mut self,
        outputs: &[f32],
        temperature: f32,
        mask: &Mask,
        random: &mut Random,
    ) -> Action {
        let (spec, mut action) = (self.schema.spec(), Action::default());
        let sharpness = 1.0 / temperature.max(1e-6);
        for head in self.schema.heads() {
            let (outputs, draw) = (&outputs[head.outputs.clone()], uniform(random));
            let weights = &mut self.weights[..head.classes];
            match (head.kind, &spec.aim) {
                (HeadKind::Aim, None) => {}
                (HeadKind::Aim, Some(aim)) => {
                    let cell = pick(outputs, 0, sharpness, draw, weights);
                    action.turn_right_deg = aim.yaws[cell % aim.yaws.len()];
                    action.turn_up_deg = aim.pitches[cell / aim.yaws.len()];
                }
                (HeadKind::Button(index), _) => {
                    let down = 1.0 - draw <= sigmoid(outputs[0] * sharpness);
                    action.buttons |= u64::from(down) << index & !mask.buttons;
                }
                (HeadKind::Choice(index), _) => {
                    action.choices[index] =
                        pick(outputs, mask.options[index], sharpness, draw, weights) as u8;
                }
                (HeadKind::Axis(index), _) => {
                    let (logits, offsets) = outputs.split_at(head.classes);
                    let bin = pick(logits, 0, sharpness, draw, weights);
                    let offset =
                        if offsets[bin].is_nan() { 0.0 } else { offsets[bin].clamp(-0.5, 0.5) };
                    action.axes[index] = spec.axes[index].value_at(bin as f32 + offset);
                }
            }
        }
        action
    }
}

/// The class at which the running sum of probabilities passes `draw`.
fn pick(logits: &[f32], forbidden: u64, sharpness: f32, draw: f32, weights: &mut [f32]) -> usize {
    weights.copy_from_slice(logits);
    let count = weights.len();
    let forbidden = || crate::math::bits(forbidden).filter(|&class| class < count);
    forbidden().for_each(|class| weights[class] = f32::MIN);
    let top = weights.iter().fold(f32::MIN, |top, &logit| if logit > top { logit } else { top });
    weights.iter_mut().for_each(|weight| *weight = exp((*weight - top) * sharpness));
    forbidden().for_each(|class| weights[class] = 0.0);
    let mut total = 0.0;
    for weight in weights.iter_mut() {
        total += *weight;
        *weight = total;
    }
    // The threshold lies in (0, total], so a class of no weight is never picked.
    let threshold = (1.0 - draw) * total;
    weights.partition_point(|&sum| sum < threshold).min(count - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(logits: [f32; 3], forbidden: u64, temperature: f32) -> [f32; 3] {
        let mut counts = [0.0; 3];
        for draw in 0..1000 {
            counts[pick(
                &logits,
                forbidden,
                1.0 / temperature,
                draw as f32 / 1000.0,
                &mut [0.0; 3],
            )] += 0.001;
        }
        counts.map(|share: f32| (share * 100.0).round() / 100.0)
    }

    #[test]
    fn picks_follow_the_softmax_its_mask_and_its_temperature() {
        let logits = [1f32, 3.0, 6.0].map(f32::ln);
        assert_eq!(shares(logits, 0, 1.0), [0.1, 0.3, 0.6]);
        assert_eq!(shares(logits, 0b100, 1.0), [0.25, 0.75, 0.0]);
        assert_eq!(shares(logits, 0, 0.5), [0.02, 0.2, 0.78]);
        assert_eq!(shares(logits, 0b100, 1e-6), [0.0, 1.0, 0.0]);
    }
}
