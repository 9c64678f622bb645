//! How far lessons would overrule a policy on recorded play.

use super::shadow::{Shadow, Shadowed};
use crate::error::{Result, ensure};
use crate::math::stream;
use crate::policy::ensemble::differing_controls;
use crate::policy::{Lessons, Policy};
use crate::record::Recording;
use std::collections::BTreeMap;

/// Counts of decisions. Two actions differ if a button or a choice does, or a turn or an axis by a sixth of
/// its range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewCounts {
    /// A lesson would have answered.
    pub answered: u64,
    /// Of those, its action differs from the policy's.
    pub overruled: u64,
    /// Of those, it differs from the recorded action in fewer controls than the policy's does.
    pub nearer: u64,
    /// It differs in more.
    pub farther: u64,
}

/// What lessons would do to a policy's play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonsReview {
    /// The decisions in the recordings.
    pub steps: u64,
    /// By all the lessons.
    pub total: ReviewCounts,
    /// By each lesson that answered, with its id. The one that most often goes farther than nearer is first.
    pub lessons: Vec<(u64, ReviewCounts)>,
}

impl LessonsReview {
    /// The id of the lesson that most often goes farther than nearer, if any does.
    pub fn worst_lesson(&self) -> Option<u64> {
        self.lessons.first().filter(|(_, its)| its.farther > its.nearer).map(|(id, _)| *id)
    }
}

impl Lessons {
    /// Asks `policy` and the lessons at every step of `recordings`, as a bot with both would. Give it the
    /// policy's training data, where the policy needs little correction.
    pub fn review(&self, policy: &Policy, recordings: &[Recording]) -> Result<LessonsReview> {
        let (schema, policy) = (self.schema(), Some((policy, policy.temperature())));
        let mut shadow = Shadow { lessons: self, policy, corrects: true, random: stream(&[]) };
        let (mut review, mut by_lesson) =
            (LessonsReview::default(), BTreeMap::<u64, ReviewCounts>::new());
        for recording in recordings {
            shadow.follow(
                recording,
                |_| None,
                |Shadowed { recorded, proposed, answer, .. }| {
                    review.steps += 1;
                    let Some(answer) = answer else { return };
                    let overruled = differing_controls(&schema, &answer.action, &proposed) > 0;
                    let [taught, own] = [answer.action, proposed]
                        .map(|it| differing_controls(&schema, &it, &recorded));
                    for counts in [&mut review.total, by_lesson.entry(answer.lesson).or_default()] {
                        counts.answered += 1;
                        counts.overruled += u64::from(overruled);
                        counts.nearer += u64::from(overruled && taught < own);
                        counts.farther += u64::from(overruled && taught > own);
                    }
                },
            )?;
        }
        ensure!(
            review.steps > 0,
            InvalidArgument,
            "the recordings to review the lessons on hold no steps"
        );
        review.lessons.extend(by_lesson);
        review.lessons.sort_by_key(|(_, its)| its.nearer as i64 - its.farther as i64);
        Ok(review)
    }
}
