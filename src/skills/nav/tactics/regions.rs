//! What a map knows of its regions: the game's costs, and who has died there.

use crate::error::{Result, error, within};
use crate::skills::nav::ground::geometry::grown;
use crate::skills::nav::ground::region::{Region, RegionAt, RegionId, RegionInfo};
use crate::skills::nav::map::NavMap;
use crate::skills::plain::RegionCosts;
use glam::DVec3;

/// A kill marks the regions this near, less with distance.
const FRAG_RADIUS: f64 = 3.0;

impl NavMap {
    /// The region under a point, if there is ground within the map's reach.
    pub fn region_at(&mut self, point: [f64; 3]) -> Result<Option<RegionId>> {
        let point = self.config.inward("point", point)?;
        Ok(self.region_under(point).map(|at| self.parts.id_of(at)))
    }

    /// The region under a point, and every one whose centre is within `radius` of it.
    pub fn regions_near(&mut self, point: [f64; 3], radius: f32) -> Result<Vec<RegionId>> {
        let (point, radius) = (
            self.config.inward("point", point)?,
            self.config.coordinates.checked_length("radius", radius)?,
        );
        Ok(self
            .regions_around(point, radius.into())
            .into_iter()
            .map(|at| self.parts.id_of(at))
            .collect())
    }

    /// Every region.
    pub fn regions(&self) -> impl Iterator<Item = RegionId> + use<> {
        let counts =
            Vec::from_iter(self.parts.iter().map(|part| (part.id, part.regions.len() as u32)));
        counts.into_iter().flat_map(|(part, count)| (0..count).map(move |at| Region::id(part, at)))
    }

    /// What is known of a region.
    pub fn region(&mut self, id: RegionId) -> Result<RegionInfo> {
        let region @ &Region { area, exposure, crouch, costs, .. } =
            &self.parts[self.find_region(id)?];
        let (center, visibility) = (self.config.outward(region.center), region.visibility());
        Ok(RegionInfo {
            id,
            center,
            area,
            visibility,
            exposure,
            danger: region.danger(),
            costs,
            crouch,
        })
    }

    /// Sets the costs of some regions. Routes that are under way search again.
    pub fn set_costs(&mut self, regions: &[RegionId], costs: &RegionCosts) -> Result<()> {
        costs.check()?;
        for at in regions.iter().map(|&id| self.find_region(id)).collect::<Result<Vec<_>>>()? {
            let before = std::mem::replace(&mut self.parts[at].costs, *costs);
            let [was, is] =
                [before, *costs].map(|costs| usize::from(costs != RegionCosts::default()));
            self.parts.counts.costed = self.parts.counts.costed + is - was;
            self.revisions.costs += u64::from(before != *costs);
        }
        Ok(())
    }

    /// Adds to the frag map where someone died, and where their killer stood. Either may be unknown.
    pub fn record_kill(
        &mut self,
        killer: Option<[f64; 3]>,
        victim: Option<[f64; 3]>,
    ) -> Result<()> {
        let read =
            |name, point: Option<_>| point.map(|point| self.config.inward(name, point)).transpose();
        for (point, died) in [(read("killer", killer)?, false), (read("victim", victim)?, true)] {
            let Some(point) = point else { continue };
            for at in self.regions_around(point, FRAG_RADIUS) {
                let Region { center, kills, deaths, .. } = &mut self.parts[at];
                let weight = (1.0 - 0.5 * center.distance(point) / FRAG_RADIUS).max(0.5) as f32;
                *if died { deaths } else { kills } += weight;
            }
        }
        self.revisions.frags += 1;
        Ok(())
    }

    /// Keeps this share of every count in the frag map. 0 clears it.
    pub fn fade_frags(&mut self, kept: f32) -> Result<()> {
        within("kept", kept, 0.0, 1.0)?;
        let fade = |count: f32| if count * kept < 1e-3 { 0.0 } else { count * kept };
        for region in self.parts.in_slots.iter_mut().flat_map(|part| &mut part.regions) {
            (region.kills, region.deaths) = (fade(region.kills), fade(region.deaths));
        }
        self.revisions.frags += 1;
        Ok(())
    }

    fn find_region(&self, id: RegionId) -> Result<RegionAt> {
        let (part, index) = Region::place(id);
        self.parts.find(part, index).ok_or_else(|| error!(StaleId, "the map has no region {id:#x}"))
    }

    pub(super) fn region_under(&self, point: DVec3) -> Option<RegionAt> {
        let surface = &self.lattice.surface;
        Some(surface.region_of(surface.locate(point, self.config.reach.into())?.cell))
    }

    /// The wanted ones whose centres are that near, in the order of their ids.
    pub(super) fn regions_within(
        &self,
        point: DVec3,
        radius: f64,
        is_wanted: impl Fn(&RegionAt) -> bool,
    ) -> Vec<RegionAt> {
        let (area, mut found) = (grown([point.truncate(); 2], radius), Vec::new());
        self.lattice.surface.visit_slots(area, |slot| {
            let near = self.parts[slot].centers.within(area).map(|index| RegionAt { slot, index });
            found.extend(
                near.filter(&is_wanted)
                    .filter(|&at| self.parts[at].center.distance(point) <= radius),
            );
        });
        found.sort_unstable_by_key(|&at| self.parts.id_of(at));
        found
    }

    fn regions_around(&self, point: DVec3, radius: f64) -> Vec<RegionAt> {
        let mut found = self.regions_within(point, radius, |_| true);
        found.extend(self.region_under(point).filter(|under| !found.contains(under)));
        found
    }
}
