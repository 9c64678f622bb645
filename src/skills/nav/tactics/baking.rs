//! Finds which regions see each other, from rays that the host casts a slice at a time.

use super::state::{Baking, Pending};
use crate::error::{Result, ensure, finite};
use crate::sense::{Hit, Ray};
use crate::skills::nav::ground::region::{Region, RegionAt};
use crate::skills::nav::map::NavMap;
use glam::DVec3;

const CROUCHED: f64 = 0.6;
/// Each ray's height at both ends, over that of the eyes, and how far to the side it runs.
const RAYS: [(f64, f64, f64); 3] = [(1.0, 1.0, 0.0), (1.0, CROUCHED, 0.15), (CROUCHED, 1.0, -0.15)];

impl NavMap {
    /// The next rays to cast against the level: about `budget`. None are left once every region is baked. Until
    /// they are answered, each call lists them afresh.
    pub fn list_bake_rays(&mut self, budget: u32) -> &[Ray] {
        let wanted = (budget.max(1) as usize).div_ceil(RAYS.len());
        let mut waiting: usize = self.baking.pending.iter().map(|it| it.others.len()).sum();
        while waiting < wanted
            && let Some(next) = self.next_to_bake()
        {
            waiting += next.others.len();
            self.baking.pending.push_back(next);
        }
        if waiting == 0 {
            self.keep_finished();
        }
        let mut rays = std::mem::take(&mut self.baking.rays);
        let pairs = self
            .baking
            .pending
            .iter()
            .flat_map(|it| it.others.iter().map(|&other| [it.own, other]));
        rays.clear();
        rays.extend(pairs.take(wanted).flat_map(|pair| RAYS.map(|ray| self.ray(pair, ray))));
        self.baking.rays = rays;
        &self.baking.rays
    }

    /// Each pair of regions is cast once, when the later one's turn comes.
    fn next_to_bake(&mut self) -> Option<Pending> {
        let own = loop {
            let mut slots = self.parts.slots.range(self.baking.part..).map(|entry| *entry.1);
            let slot = slots
                .find(|&slot| (self.parts[slot].listed as usize) < self.parts[slot].regions.len())
                .filter(|_| !self.is_baked())?;
            let own = RegionAt { slot, index: self.parts[slot].listed };
            self.baking.part = self.parts[slot].id;
            if !self.parts[own].baked {
                break own;
            }
            self.parts[slot].listed += 1;
        };
        let has_had_its_turn = |other: &RegionAt| {
            other.index < self.parts[other.slot].listed || self.parts[*other].baked
        };
        let others = self.regions_within(
            self.parts[own].center,
            self.config.sight_range.into(),
            has_had_its_turn,
        );
        self.parts[own.slot].listed += 1;
        Some(Pending { own, others: others.into() })
    }

    fn is_baked(&self) -> bool {
        self.parts.counts.baked == self.parts.counts.all
    }

    /// The one region that may have only some of its answers.
    pub(crate) fn half_baked(&self) -> Option<RegionAt> {
        self.baking.pending.front().map(|pending| pending.own)
    }

    /// Drops the rays that are under way, since a part is about to come or go. The region that is being baked goes on
    /// unless that part is in its range, so that changes elsewhere cannot starve it.
    pub(crate) fn stop_baking(&mut self, is_in_range: impl Fn(&Self, DVec3) -> bool) {
        let spoilt = self.half_baked().filter(|&own| is_in_range(self, self.parts[own].center));
        spoilt.into_iter().for_each(|own| self.take_back_sight(own));
        let Baking { part, pending, rays } = &mut self.baking;
        let kept = usize::from(spoilt.is_none()).min(pending.len());
        for Pending { own, .. } in pending.drain(kept..).rev() {
            self.parts[own.slot].listed = own.index;
        }
        *part = 0;
        rays.clear();
    }

    fn ray(&self, pair: [RegionAt; 2], (near, far, aside): (f64, f64, f64)) -> Ray {
        let [from, to] = pair.map(|at| &self.parts[at]);
        let side =
            (to.center - from.center).truncate().perp().normalize_or_zero().extend(0.0) * aside;
        let eye = |region: &Region, share: f64| {
            let share = if region.crouch { CROUCHED * share } else { share };
            region.center + side + DVec3::Z * share * f64::from(self.config.eye_height)
        };
        let (origin, line) = (eye(from, near), eye(to, far) - eye(from, near));
        Ray {
            origin: self.config.outward(origin),
            direction: self
                .config
                .coordinates
                .direction_to_host(line.normalize_or(DVec3::X).as_vec3().into()),
            length: self.config.host_length(line.length()),
            viewer: 0,
        }
    }

    /// Takes one answer for each ray that was last listed, in any order.
    pub fn submit_bake_hits(&mut self, hits: &[Hit]) -> Result<()> {
        let count = self.baking.rays.len();
        ensure!(
            hits.len() == count,
            WrongLength,
            "there are {} hits for {count} rays; list the rays again if parts have changed",
            hits.len()
        );
        let mut clear = vec![None; count];
        for hit in hits {
            finite("a hit's distance", &[hit.distance])?;
            let ray = hit.ray as usize;
            ensure!(
                clear.get(ray) == Some(&None),
                InvalidArgument,
                "ray {ray} was not listed, or has two answers"
            );
            clear[ray] = Some(hit.distance < 0.0 || hit.distance >= self.baking.rays[ray].length);
        }
        for rays in clear.chunks(RAYS.len()) {
            self.keep_finished();
            let pair = self
                .baking
                .pending
                .front_mut()
                .and_then(|it| Some([it.own, it.others.pop_front()?]));
            let count = rays.iter().filter(|&&ray| ray == Some(true)).count() as u32;
            if let Some([own, other]) = pair.filter(|_| count > 0) {
                self.note_sight([own, other], count);
                self.note_sight([other, own], count);
            }
        }
        self.baking.rays.clear();
        self.keep_finished();
        Ok(())
    }

    /// Searches start again only at the end, so that baking never starves them.
    fn keep_finished(&mut self) {
        while let Some(Pending { own, .. }) =
            self.baking.pending.pop_front_if(|it| it.others.is_empty())
        {
            (self.parts[own].baked, self.parts.counts.baked) = (true, self.parts.counts.baked + 1);
            if self.is_baked() {
                self.count_exposure();
                self.revisions.visibility += 1;
                self.revisions.exposure += 1;
            }
        }
    }

    /// Bakes about `budget` rays' worth against a scene in the host's axes. Returns whether all is baked.
    #[cfg(feature = "scene")]
    pub fn bake_with(&mut self, scene: &crate::Scene, budget: u32) -> Result<bool> {
        let hits: Vec<_> = scene.cast(self.list_bake_rays(budget)).collect();
        self.submit_bake_hits(&hits)?;
        Ok(self.is_baked())
    }
}
