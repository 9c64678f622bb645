//! How much ground sees each region, and how much of it the known enemies see. Both follow from what was baked.

use super::state::LEAST_VISIBLE;
use crate::error::Result;
use crate::skills::nav::ground::region::{DIRECTIONS, Region, RegionAt, Seen, Sight, direction_of};
use crate::skills::nav::map::NavMap;
use crate::skills::nav::parts::{Part, Parts};
use glam::DVec3;

fn share(clear_rays: u32) -> f32 {
    clear_rays as f32 / 3.0
}

fn most_of([one, all]: [f32; 2], visibility: [f32; DIRECTIONS]) -> [f32; 2] {
    [visibility.into_iter().fold(one, f32::max), all.max(visibility.iter().sum())]
}

impl Seen {
    fn add(&mut self, eye: DVec3, other: &Region, share: f32) {
        self.visibility[direction_of(other.center - eye)] += share * other.area;
    }
}

impl Sight {
    fn sum(&mut self) {
        self.visibility =
            std::array::from_fn(|at| self.seen.iter().fold(0.0, |sum, it| sum + it.visibility[at]));
    }
}

impl Parts {
    /// The loaded ones of some regions, each with the share of rays that were clear.
    fn loaded<'a>(&'a self, part: u32, packed: &'a [u32]) -> impl Iterator<Item = (RegionAt, f32)> {
        self.slots.get(&part).into_iter().flat_map(move |&slot| {
            let each =
                packed.iter().map(move |it| (RegionAt { slot, index: it / 4 }, share(it % 4)));
            each.filter(move |(at, _)| (at.index as usize) < self[slot].regions.len())
        })
    }
}

impl NavMap {
    /// Says where the known enemies stand. What they see comes from the baked visibility.
    pub fn set_enemies(&mut self, feet: &[[f64; 3]]) -> Result<()> {
        let feet: Vec<_> =
            feet.iter().map(|&feet| self.config.inward("an enemy", feet)).collect::<Result<_>>()?;
        let before = std::mem::replace(&mut self.enemies.feet, feet);
        // An enemy who stays in a region restarts no search.
        let [old, new] = [&before, &self.enemies.feet]
            .map(|all| all.iter().map(|&feet| self.region_under(feet)));
        if old.ne(new) {
            self.count_exposure();
            self.revisions.exposure += 1;
        }
        Ok(())
    }

    pub(crate) fn clear_exposure(&mut self) {
        self.enemies.exposed.drain(..).for_each(|at| self.parts[at].exposure = 0.0);
    }

    pub(crate) fn count_exposure(&mut self) {
        self.clear_exposure();
        for own in
            Vec::from_iter(self.enemies.feet.iter().filter_map(|&feet| self.region_under(feet)))
        {
            let seen = self.parts[own].seen().iter();
            let seen = seen.flat_map(|seen| self.parts.loaded(seen.part, &seen.regions));
            for (at, share) in Vec::from_iter(seen.chain([(own, 1.0)])) {
                self.parts[at].exposure += share;
                self.enemies.exposed.push(at);
            }
        }
    }

    /// Notes that so many of the rays from one region to another were clear.
    pub(super) fn note_sight(&mut self, [own, other]: [RegionAt; 2], clear_rays: u32) {
        let (part, eye) = (self.parts[other.slot].id, self.parts[own].center);
        let mut sight = self.parts[own].sight.take().unwrap_or_default();
        let at = sight.seen.iter().position(|seen| seen.part == part).unwrap_or_else(|| {
            self.parts[own.slot].sees.insert(part);
            sight.seen.push(Seen { part, regions: Vec::new(), visibility: [0.0; DIRECTIONS] });
            sight.seen.len() - 1
        });
        sight.seen[at].regions.push(other.index * 4 + clear_rays);
        sight.seen[at].add(eye, &self.parts[other], share(clear_rays));
        sight.sum();
        for most in [&mut self.parts[own.slot].most_visible, &mut self.most_visible] {
            *most = most_of(*most, sight.visibility);
        }
        self.parts[own].sight = Some(sight);
    }

    /// Undoes what was last noted, between one region and all that it sees.
    pub(super) fn take_back_sight(&mut self, own: RegionAt) {
        let (part, region) = (self.parts[own.slot].id, self.parts[own].clone());
        let seen =
            region.seen().iter().flat_map(|seen| self.parts.loaded(seen.part, &seen.regions));
        for (other, share) in Vec::from_iter(seen) {
            let Region { center, sight: Some(sight), .. } = &mut self.parts[other] else {
                continue;
            };
            for seen in sight.seen.iter_mut().filter(|seen| seen.part == part) {
                seen.regions.pop();
                seen.add(*center, &region, -share);
                seen.visibility = seen.visibility.map(|area| area.max(0.0));
            }
            sight.seen.retain(|seen| !seen.regions.is_empty());
            sight.sum();
        }
        self.parts[own].sight = None;
    }

    /// Whatever had this part's id before was other ground, unless it comes baked.
    pub(crate) fn forget_sight_of(&mut self, new: &Part) {
        let is_baked =
            |packed: &u32| new.regions.get(*packed as usize / 4).is_some_and(|it| it.baked);
        let others = self.parts.in_slots.iter_mut().filter(|other| other.sees.contains(&new.id));
        for sight in others.flat_map(|other| &mut other.regions).filter_map(|it| it.sight.as_mut())
        {
            let own = sight.seen.iter_mut().filter(|seen| seen.part == new.id);
            own.for_each(|seen| seen.regions.retain(is_baked));
            sight.seen.retain(|seen| !seen.regions.is_empty());
        }
    }

    /// Counts again what a part that has come or gone sees, and what sees it.
    pub(crate) fn count_visibility(&mut self, id: u32) {
        let parts = &mut self.parts;
        self.most_visible = [LEAST_VISIBLE; 2];
        for slot in 0..parts.in_slots.len() as u32 {
            let is_own = parts[slot].id == id;
            if is_own || parts[slot].sees.contains(&id) {
                let mut most = [0.0; 2];
                for at in
                    (0..parts[slot].regions.len() as u32).map(|index| RegionAt { slot, index })
                {
                    let Some(mut sight) = parts[at].sight.take() else { continue };
                    for seen in sight.seen.iter_mut().filter(|seen| is_own || seen.part == id) {
                        let packed = std::mem::take(&mut seen.regions);
                        seen.visibility = [0.0; DIRECTIONS];
                        for (other, share) in parts.loaded(seen.part, &packed) {
                            seen.add(parts[at].center, &parts[other], share);
                        }
                        seen.regions = packed;
                    }
                    sight.sum();
                    most = most_of(most, sight.visibility);
                    parts[at].sight = Some(sight);
                }
                parts[slot].most_visible = most;
            }
            self.most_visible =
                [0, 1].map(|at| self.most_visible[at].max(parts[slot].most_visible[at]));
        }
    }
}
