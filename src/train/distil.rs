//! What a network must learn from, to do what lessons do.

use super::dataset::Dataset;
use crate::error::{Result, ensure};
use crate::policy::Lessons;
use crate::record::{Recording, Source};
use crate::schema::Schema;

/// Lessons are repeated until they are this share of the other steps, so that hours of play do not
/// drown a short correction.
const LESSON_SHARE: f64 = 0.1;
/// They also fill a small set up to this many steps, so that an epoch has enough updates.
const LEAST_STEPS: f64 = 10_000.0;

/// The steps of `played` whose sources are among `sources`, and those of the lessons, which are also
/// returned. In play a lesson wins where it applies, so here it corrects all older steps too.
pub(super) fn dataset(
    schema: &Schema,
    lessons: &Lessons,
    played: &[Recording],
    (sources, seed): (&[Source], u64),
) -> Result<(Dataset, Vec<Recording>)> {
    let (owner, shown) = ((schema, "the training schema"), lessons.recordings()?);
    ensure!(!shown.is_empty(), InvalidArgument, "there is no unmuted lesson to distil");
    let mut random = crate::math::stream(&[seed, 4]);
    let mut corrected = |recordings: &[Recording]| -> Result<Dataset> {
        let mut data = Dataset::new(owner, recordings, sources)?;
        let answers = recordings.iter().map(|each| lessons.answers(each, schema, &mut random));
        data.correct(answers.collect::<Result<_>>()?);
        Ok(data)
    };
    let (mut data, taught) = (corrected(played)?, corrected(&shown)?);
    let [others, own] = [&data, &taught].map(|set| set.lengths().sum::<usize>() as f64);
    let wanted = (LESSON_SHARE * others).max(LEAST_STEPS - others);
    (0..(wanted / own.max(1.0)).ceil() as usize).for_each(|_| data.extend(&taught));
    Ok((data, shown))
}
