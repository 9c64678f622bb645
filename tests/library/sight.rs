use crate::support::*;
use standin::*;

const AHEAD: usize = 7 * 15 + 7;
const BODY: Shape = Shape::Capsule { radius: 0.5, half_height: 0.9 };

/// A viewer of team 1 at the origin, looking along x.
struct View {
    context: Context,
    viewer: AgentId,
}

impl View {
    fn new(sensing_delay_us: u32, entities: &[Entity]) -> Self {
        let mut context = Context::new(
            &shooter(),
            &with(|config: &mut ContextConfig| config.sensing_delay_us = sensing_delay_us),
        )
        .unwrap();
        let viewer = agent(&mut context, |config| (config.entity, config.team) = (1, 1));
        context.set_entities(entities).unwrap();
        Self { context, viewer }
    }

    /// The answers of a world that is one wall across the view.
    fn cast(&mut self, wall_x: f32) -> (u64, Vec<Hit>) {
        let list = self.context.list_rays();
        let distance = |ray: &Ray| {
            Some(wall_x / ray.direction[0]).filter(|far| (0.0..=ray.length).contains(far))
        };
        (list.ticket, (0..).zip(list.rays).map(|(at, ray)| Hit::world(at, distance(ray))).collect())
    }

    fn look(mut self, wall_x: f32) -> Self {
        let (ticket, hits) = self.cast(wall_x);
        self.context.submit_hits(ticket, &hits).unwrap();
        self.context.step(62_500);
        self
    }

    /// The cells of a layer that hold something, with its distance in decimetres.
    fn layer(&self, name: &str) -> Vec<(usize, i32)> {
        let start = 225 * shooter().index(Field::Layer, name).unwrap() as usize;
        let cells =
            observation(&self.context, self.viewer).into_iter().skip(start).take(225).enumerate();
        cells
            .filter(|cell| cell.1 < 1.0)
            .map(|(cell, share)| (cell, (share * 1000.0).round() as i32))
            .collect()
    }
}

fn player(id: u64, team: u32, yaw_deg: f64, metres: f64) -> Entity {
    let (sin, cos) = yaw_deg.to_radians().sin_cos();
    Entity::new(0, [metres * cos, metres * sin, 0.0], BODY).with_id(id).with_team(team)
}

#[test]
fn the_grid_follows_the_papers_angles_out_to_its_range() {
    let world = View::new(0, &[]).look(40.0).layer("world");
    for (column, decimetres) in [(7, 400), (10, 402), (12, 426), (13, 566), (1, 566)] {
        assert!(world.contains(&(7 * 15 + column, decimetres)), "column {column}");
    }
    assert!(world.contains(&(13 * 15 + 7, 462)), "30 degrees up");
    assert!(world.iter().all(|(cell, _)| cell % 15 != 0), "at 70 degrees the wall is past 100 m");
}

#[test]
fn an_extra_ray_finds_a_foe_between_the_grids_rays_but_only_in_view() {
    let foe =
        |yaw_deg, wall_x| View::new(0, &[player(2, 2, yaw_deg, 50.0)]).look(wall_x).layer("enemy");
    assert_eq!(foe(30.0, 90.0), [(AHEAD + 5, 495)]);
    assert_eq!(foe(-40.0, 90.0), [(AHEAD - 6, 495)]);
    assert_eq!(foe(55.0, 90.0), []);
    assert_eq!(foe(30.0, 20.0), []);
}

#[test]
fn friend_and_foe_are_relative_and_nobody_sees_themselves() {
    let players = [player(1, 1, 0.0, 0.0), player(2, 2, 30.0, 50.0), player(3, 1, -30.0, 50.0)];
    let mut view = View::new(0, &players).look(90.0);
    assert_eq!(
        (view.layer("enemy"), view.layer("teammate")),
        (vec![(AHEAD + 5, 495)], vec![(AHEAD - 5, 495)])
    );
    view.context.set_identity(view.viewer, 1, 2).unwrap();
    let view = view.look(90.0);
    assert_eq!(
        (view.layer("enemy"), view.layer("teammate")),
        (vec![(AHEAD - 5, 495)], vec![(AHEAD + 5, 495)])
    );
}

#[test]
fn one_ray_shows_smoke_and_the_wall_behind_it_but_no_foe_inside() {
    let smoke = Entity::new(2, [10.0, 0.0, 0.0], Shape::Sphere { radius: 3.0 });
    let view = View::new(0, &[smoke, player(2, 2, 0.0, 15.0)]).look(20.0);
    assert!(
        view.layer("smoke").contains(&(AHEAD, 70)) && view.layer("world").contains(&(AHEAD, 200))
    );
    assert_eq!(view.layer("enemy"), []);
    assert!(
        View::new(0, &[smoke, player(2, 2, 0.0, 5.0)])
            .look(20.0)
            .layer("enemy")
            .contains(&(AHEAD, 45))
    );
}

#[test]
fn late_or_missing_answers_never_show_a_foe() {
    let mut view = View::new(0, &[player(2, 2, 0.0, 10.0)]).look(20.0);
    let walls = view.layer("world");
    assert!(!view.layer("enemy").is_empty());
    let (ticket, hits) = view.cast(20.0);
    view.context.step(62_500);
    assert_eq!((view.layer("enemy"), view.layer("world")), (vec![], walls));
    assert_eq!(view.context.poll_warning().unwrap().kind, WarningKind::UnansweredRays);

    view.context.list_rays();
    view.context.submit_hits(ticket, &hits).unwrap();
    view.context.step(62_500);
    assert_eq!((view.layer("enemy"), view.context.counters().late_hits), (vec![], 226));
}

#[test]
fn answers_a_frame_late_show_the_world_as_it_was_when_listed() {
    let foe = [player(2, 2, 5.0, 10.0)];
    let mut view = View::new(1, &foe);
    let (ticket, mut hits) = view.cast(20.0);
    view.context.step(16_000);
    view.context.set_entities(&[]).unwrap();
    view.context.set_pose(view.viewer, &Pose { yaw_deg: 90.0, ..Pose::default() }).unwrap();
    hits.reverse();
    hits.chunks(7).for_each(|some| view.context.submit_hits(ticket, some).unwrap());
    view.context.step(16_000);
    let at_once = View::new(0, &foe).look(20.0);
    assert_eq!(
        observation(&view.context, view.viewer),
        observation(&at_once.context, at_once.viewer)
    );
}

#[test]
fn a_hit_on_a_foes_collider_is_no_wall() {
    let mut view = View::new(0, &[player(2, 2, 0.0, 80.0)]);
    let (ticket, mut hits) = view.cast(200.0);
    for ray in [AHEAD, 225] {
        hits[ray] = Hit { ray: ray as u32, distance: 79.0, entity: 2 };
    }
    view.context.submit_hits(ticket, &hits).unwrap();
    view.context.step(62_500);
    assert_eq!((view.layer("enemy"), view.layer("world")), (vec![(AHEAD, 790)], vec![]));
}

#[test]
fn answers_for_an_agent_that_has_since_died_are_no_cause_for_warning() {
    let mut view = View::new(1, &[]);
    let (ticket, hits) = view.cast(20.0);
    view.context.step(16_000);
    view.context.set_active(view.viewer, false).unwrap();
    view.context.submit_hits(ticket, &hits).unwrap();
    assert_eq!(view.context.poll_warning(), None);
}
