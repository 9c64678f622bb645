//! 95% confidence intervals for answers that share raters and clips.

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Serialize;

const RESAMPLES: usize = 2000;
const Z: f64 = 1.959_963_984_540_054;

#[derive(Serialize)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

/// The share of true cases, which run by rater and then clip. `None` if there is no case.
///
/// One rater's answers are not independent, nor are those on one clip, so both are resampled. That
/// finds no spread where everyone agrees, so the interval is never narrower than Wilson's.
pub fn share(cases: &[Vec<Option<bool>>], random: &mut Xoshiro256PlusPlus) -> Option<Share> {
    let tally = |raters: &[usize], clips: &[usize]| {
        let picked = raters
            .iter()
            .flat_map(|&rater| clips.iter().filter_map(move |&clip| cases[rater][clip]));
        let (met, all) =
            picked.fold((0.0, 0.0), |(met, all), case| (met + f64::from(case), all + 1.0));
        (all > 0.0).then_some((met / all, all))
    };
    let sizes = [cases.len(), cases.first()?.len()];
    let (share, count) = tally(&Vec::from_iter(0..sizes[0]), &Vec::from_iter(0..sizes[1]))?;
    let resample = |_| {
        let [raters, clips] = sizes.map(|size| {
            Vec::from_iter((0..size).map(|_| random.random_range(0..size as u32) as usize))
        });
        Some(tally(&raters, &clips)?.0)
    };
    let mut shares: Vec<f64> = (0..RESAMPLES).filter_map(resample).collect();
    shares.sort_by(f64::total_cmp);
    let (tail, [low, high]) = (shares.len() / 40, wilson(share, count));
    Some(Share {
        share,
        low: low.min(*shares.get(tail)?),
        high: high.max(shares[shares.len() - 1 - tail]),
    })
}

fn wilson(share: f64, count: f64) -> [f64; 2] {
    let middle = share + Z * Z / (2.0 * count);
    let reach = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
    [middle - reach, middle + reach].map(|end| (end / (1.0 + Z * Z / count)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    fn interval(answer: fn(usize, usize) -> bool) -> [f64; 2] {
        let cases: Vec<_> =
            (0..10).map(|rater| (0..10).map(|clip| Some(answer(rater, clip))).collect()).collect();
        let found = share(&cases, &mut Xoshiro256PlusPlus::seed_from_u64(0)).unwrap();
        [found.low, found.high].map(|end| (end * 1000.0).round() / 1000.0)
    }

    #[test]
    fn agreement_gets_wilsons_interval() {
        assert_eq!(interval(|_, _| true), [0.963, 1.0]);
    }

    #[test]
    fn answers_that_follow_the_rater_or_the_clip_count_as_ten_and_not_a_hundred() {
        assert_eq!(interval(|rater, _| rater < 5), [0.2, 0.8]);
        assert_eq!(interval(|_, clip| clip < 5), [0.2, 0.8]);
    }
}
