//! A bot that learned goals in hindsight goes where it is told.

use crate::support::*;
use standin::*;
use std::sync::LazyLock;

const WALKER: &str = r#"
classes = ["leader"]
features = [{ name = "foe" }]
choices = [{ name = "walk", options = ["stay", "ahead", "right", "back", "left"] }]
buttons = [{ name = "fire" }]
"#;
const STRIDES: [[f64; 2]; 5] = [[0.0, 0.0], [0.4, 0.0], [0.0, 0.4], [-0.4, 0.0], [0.0, -0.4]];

/// Its teacher changes course for no reason that it senses, and fires at foes.
static TAUGHT: LazyLock<(PolicyFile, Recording)> = LazyLock::new(|| {
    let (mut take, mut pose) = (Take::new(&schema(WALKER), AimSource::Input), Pose::default());
    for step in 0..DECISIONS {
        if step % EPISODE == 0 {
            take.context.reset_agent(take.agent).unwrap();
        }
        let (walk, foe) = (scramble(step / 25, 5), scramble(step + 77, 2));
        let mut input = pressing(foe as u64);
        input.choices[0] = walk as u8;
        take.context.set_pose(take.agent, &pose).unwrap();
        take.frame(&[foe as f32], &input, TENTH);
        (0..2).for_each(|axis| pose.position[axis] += STRIDES[walk][axis]);
    }
    let recording = take.finish();
    (train(&schema(WALKER).with_goals().unwrap(), std::slice::from_ref(&recording)), recording)
});
static OBEDIENT: LazyLock<Policy> = LazyLock::new(|| TAUGHT.0.policy().unwrap());

/// 20 by 20 metres. A wall at x = 10 has a gap at its far end, and the last corner is shut in.
fn is_open([x, y]: [f64; 2]) -> bool {
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let is_wall = (column == 10 && row < 16) || (column.min(row) == 17 && column.max(row) >= 17);
    (0..20).contains(&column) && (0..20).contains(&row) && !is_wall
}

pub struct Yard {
    pub context: Context,
    pub bot: AgentId,
    pub map: Option<NavMap>,
    place: [f64; 2],
    is_chained: bool,
    budget: u64,
}

impl Yard {
    fn within(schema: &Schema) -> Self {
        let mut context = context(schema);
        let bot = agent(&mut context, |config| config.entity = 1);
        context.set_policy(bot, Some(&OBEDIENT)).unwrap();
        Self { context, bot, map: None, place: [5.5, 3.5], is_chained: false, budget: u64::MAX }
    }

    /// Its context's schema knows nothing of goals.
    pub fn new() -> Self {
        Self::within(&schema(WALKER))
    }

    pub fn with_map(mut self) -> Self {
        let cells = Vec::from_iter(
            (0..400).map(|at| u8::from(is_open([f64::from(at % 20), f64::from(at / 20)]))),
        );
        let mut map = NavMap::new(&NavConfig::default()).unwrap();
        map.add_grid(0, &NavGrid::new(20, &cells)).unwrap();
        self.map = Some(map);
        self
    }

    pub fn order(&mut self, order: Order) -> &mut Self {
        self.context.set_order(self.bot, order).unwrap();
        self
    }

    fn status(&self) -> OrderStatus {
        self.context.order_status(self.bot).unwrap()
    }

    fn frame(&mut self) -> Action {
        let Self { context, bot, map, place, budget, .. } = self;
        context
            .set_pose(*bot, &Pose { position: [place[0], place[1], 0.0], ..Pose::default() })
            .unwrap();
        map.iter_mut()
            .for_each(|map| context.find_ways(map, &PathQuery::default(), *budget).unwrap());
        context.step(TENTH);
        let action = context.action(*bot).unwrap().action;
        let next = [0, 1].map(|axis| place[axis] + STRIDES[usize::from(action.choices[0])][axis]);
        if is_open(next) && !self.is_chained {
            *place = next;
        }
        action
    }

    pub fn run(&mut self, seconds: usize) -> OrderState {
        (0..10 * seconds).for_each(|_| _ = self.frame());
        self.status().state
    }

    fn distance_to(&self, [x, y, _]: [f64; 3]) -> f64 {
        (x - self.place[0]).hypot(y - self.place[1])
    }
}

const NEAR: [f64; 3] = [2.5, 15.5, 0.0];
pub const BEHIND_THE_WALL: [f64; 3] = [14.5, 3.5, 0.0];

pub fn go_to(point: [f64; 3]) -> Order {
    Order::GoTo { point, radius: 0.0 }
}

#[test]
fn a_bot_goes_to_a_point_stays_near_and_fights_on_the_way() {
    let mut yard = Yard::new();
    assert_eq!(yard.status().state, OrderState::Idle);
    assert_eq!(yard.order(go_to(NEAR)).run(1), OrderState::UnderWay);
    assert_eq!(yard.status().goal, Some(NEAR));
    let answers = (0..20).filter(|&frame| {
        yard.context.set_feature(yard.bot, 0, (frame % 2) as f32).unwrap();
        yard.frame().buttons == frame % 2
    });
    assert!(answers.count() >= 18);
    assert_eq!(yard.run(6), OrderState::Arrived);
    let seconds = yard.status().seconds;
    assert!((2.5..8.0).contains(&seconds), "{seconds}");
    yard.order(go_to(NEAR)).run(20);
    assert!(yard.distance_to(NEAR) < 3.0 && yard.status().seconds == seconds);
}

#[test]
fn a_map_leads_around_a_wall_and_says_where_no_way_leads() {
    let mut yard = Yard::new().with_map();
    yard.order(go_to(BEHIND_THE_WALL)).frame();
    assert_near(yard.status().remaining, 27.5, 2.5);
    assert_eq!(yard.run(30), OrderState::Arrived);
    let shut_in = [19.5, 19.5, 0.0];
    assert_eq!(yard.order(go_to(shut_in)).run(20), OrderState::NoWay);
    assert!(yard.distance_to(shut_in) < 7.0);
}

#[test]
fn a_search_for_a_way_goes_on_over_frames_within_its_budget() {
    let frames_to_a_path = |budget| {
        let mut yard = Yard::new().with_map();
        (yard.budget, yard.is_chained) = (budget, true);
        yard.order(go_to(BEHIND_THE_WALL));
        (1..2000).find(|_| (yard.frame(), yard.status().remaining > 20.0).1)
    };
    let [whole, some, few] = [u64::MAX, 20, 2].map(|budget| frames_to_a_path(budget).unwrap());
    assert!(whole == 1 && some > 2 && few > 3 * some, "{some} and {few}");
    assert_eq!(frames_to_a_path(0), None);
    let mut yard = Yard::new().with_map();
    yard.budget = 20;
    assert_eq!(yard.order(go_to(BEHIND_THE_WALL)).run(40), OrderState::Arrived);
}

#[test]
fn a_bot_that_waits_for_its_way_neither_arrives_through_a_wall_nor_gives_up() {
    let mut yard = Yard::new().with_map();
    (yard.budget, yard.is_chained, yard.place) = (2, true, [9.9, 3.5]);
    assert_eq!(yard.order(go_to([11.1, 3.5, 0.0])).run(4), OrderState::UnderWay);

    (yard.budget, yard.place) = (u64::MAX, [0.5, 0.5]);
    assert_eq!(yard.order(go_to([18.5, 18.5, 0.0])).run(1), OrderState::NoWay);
    yard.budget = 2;
    yard.order(go_to([15.5, 18.5, 0.0])).frame();
    assert_eq!(yard.status().state, OrderState::UnderWay);
}

#[test]
fn a_bot_keeps_its_way_while_slow_searches_take_turns_and_costs_change() {
    [10, 100, 150, 200, 300].into_iter().for_each(take_turns);
}

fn take_turns(budget: u64) {
    let schema =
        schema(&format!("{WALKER}bearings = [{{ name = 'key', range = 100, routed = true }}]"));
    let mut yard = Yard::within(&schema).with_map();
    let others = [(); 8].map(|()| agent(&mut yard.context, |_| {}));
    for other in others {
        yard.context
            .set_pose(other, &Pose { position: [1.5, 1.5, 0.0], ..Pose::default() })
            .unwrap();
        yard.context.set_target(other, 0, Some(BEHIND_THE_WALL)).unwrap();
    }
    (yard.budget, yard.is_chained) = (budget, true);
    yard.order(go_to(BEHIND_THE_WALL));
    let remaining = Vec::from_iter((0..3000_u16).map(|frame| {
        // By now the rest have ways, and are only improving them.
        if frame == 1500 {
            yard.context.set_target(others[0], 0, Some([19.5, 0.5, 0.0])).unwrap();
        }
        let costs = with(|costs: &mut RegionCosts| costs.base = 1.0 + f32::from(frame % 2));
        let map = yard.map.as_mut().unwrap();
        let corner = map.regions_near([0.5, 19.5, 0.0], 1.0).unwrap();
        map.set_costs(&corner, &costs).unwrap();
        yard.frame();
        yard.status().remaining
    }));
    let first = remaining.iter().position(|&metres| metres > 20.0).unwrap();
    assert!(first < 100 && remaining[first..].iter().all(|&metres| metres > 20.0), "{first}");
    let is_routed =
        |other| observation(&yard.context, other)[schema.observation_layout().bearings][2] > 0.7;
    assert!(others.into_iter().all(is_routed), "{budget}");
}

#[test]
fn a_stuck_bot_says_so_and_recovers_and_its_recording_tells_the_story() {
    let mut yard = Yard::new();
    let recorder = yard.context.record_to_memory(&RecorderOptions::default()).unwrap();
    yard.context.set_recorder(yard.bot, Some(&recorder)).unwrap();
    yard.is_chained = true;
    assert_eq!(yard.order(go_to(NEAR)).run(7), OrderState::Stuck);
    yard.is_chained = false;
    assert_eq!(yard.run(15), OrderState::Arrived);
    yard.order(Order::Follow { entity: 9, radius: 0.0 }).run(1);
    yard.order(Order::Roam);
    drop(yard);
    recorder.close().unwrap();
    let recording = Recording::from_bytes(&recorder.drain()).unwrap();
    let events =
        Vec::from_iter(recording.episodes()[0].events().map(|event| &event.name["order_".len()..]));
    assert_eq!(events, ["given", "stuck", "arrived", "given", "no_way", "ended"]);
}

#[test]
fn a_bot_follows_holds_stops_and_roams() {
    let mut yard = Yard::new();
    assert_eq!(yard.order(Order::Follow { entity: 2, radius: 2.0 }).run(1), OrderState::NoWay);
    for center in [NEAR, [8.0, 1.5, 0.0]] {
        yard.context
            .set_entities(&[Entity::new(0, center, Shape::Sphere { radius: 0.5 }).with_id(2)])
            .unwrap();
        yard.run(10);
        assert!(yard.distance_to(center) < 3.0);
    }
    yard.order(Order::Hold { point: NEAR, radius: 2.0 }).run(10);
    yard.place = [8.0, 1.5];
    assert_eq!(yard.run(1), OrderState::UnderWay);
    yard.run(10);
    assert!(yard.distance_to(NEAR) < 3.0);

    yard.order(Order::Stop);
    assert!((0..50).all(|_| yard.frame() == Action::default()));
    yard.order(Order::Roam);
    assert!((0..200).any(|_| yard.frame().choices[0] > 0) && yard.status().goal.is_none());
}

#[test]
fn neither_a_trembling_point_nor_pacing_hides_that_a_bot_is_stuck() {
    let mut yard = Yard::new();
    yard.is_chained = true;
    (0..70).for_each(|frame| {
        _ = yard.order(go_to([2.0, 15.0 + 1e-3 * f64::from(frame), 0.0])).frame()
    });
    assert_eq!(yard.status().state, OrderState::Stuck);

    let mut follow = |leader_speed: f64| {
        yard.order(Order::Roam).order(Order::Follow { entity: 2, radius: 0.0 });
        for frame in 0..120 {
            let (ahead, body) = (leader_speed * f64::from(frame), Shape::Sphere { radius: 0.5 });
            yard.context
                .set_entities(&[Entity::new(0, [ahead + 15.0, 2.0, 0.0], body).with_id(2)])
                .unwrap();
            yard.place = [ahead, 0.5 * f64::from(frame % 16 - 8).abs()];
            yard.frame();
        }
        yard.status().state
    };
    assert_eq!([follow(0.0), follow(0.4)], [OrderState::Stuck, OrderState::UnderWay]);
}

#[test]
fn folding_a_lesson_in_keeps_a_bot_obedient() {
    let mut take = Take::new(&schema(WALKER), AimSource::Input);
    (0..20).for_each(|_| take.frame(&[0.5], &pressing(1), TENTH));
    let lessons = Lessons::new(OBEDIENT.schema(), "cues = [{ name = 'feature.foe' }]").unwrap();
    lessons.add_recording(&take.finish()).unwrap();
    let config = with(|config: &mut TrainConfig| (config.window, config.batch) = (8, 8));
    let folded = finish(
        Trainer::distil(&lessons, Some(&TAUGHT.0), &config, std::slice::from_ref(&TAUGHT.1))
            .unwrap(),
    );
    let obeyed = |policy: &Policy| {
        let mut yard = Yard::new();
        yard.context.set_policy(yard.bot, Some(policy)).unwrap();
        yard.is_chained = true;
        let obeys = |walk: usize| {
            let [x, y] = [0, 1].map(|axis| yard.place[axis] + 20.0 * STRIDES[walk][axis]);
            yard.context.reset_agent(yard.bot).unwrap();
            yard.order(go_to([x, y, 0.0]));
            (0..10).filter(|_| usize::from(yard.frame().choices[0]) == walk).count()
        };
        (1..5).cycle().take(100).map(obeys).sum::<usize>()
    };
    let (before, after) = (obeyed(&OBEDIENT), obeyed(&folded.policy().policy().unwrap()));
    assert!(before > 900 && after > 830, "{before} of 1000 steps, and then {after}");
}

#[test]
fn an_order_wins_over_the_bearing_that_the_teacher_always_went_after() {
    let schema = schema(&format!("{WALKER}bearings = [{{ name = 'loot', range = 50 }}]"));
    let (mut take, mut pose) = (Take::new(&schema, AimSource::Input), Pose::default());
    let mut loot = [0.0; 3];
    for step in 0..DECISIONS {
        if step % EPISODE == 0 {
            take.context.reset_agent(take.agent).unwrap();
        }
        let walk = 1 + scramble(step / 25, 4);
        if step % 25 == 0 {
            (0..2).for_each(|axis| loot[axis] = pose.position[axis] + 30.0 * STRIDES[walk][axis]);
        }
        let mut input = Action::default();
        input.choices[0] = walk as u8;
        take.context.set_pose(take.agent, &pose).unwrap();
        take.context.set_target(take.agent, 0, Some(loot)).unwrap();
        take.frame(&[0.0], &input, TENTH);
        (0..2).for_each(|axis| pose.position[axis] += STRIDES[walk][axis]);
    }
    let policy = train(&schema.with_goals().unwrap(), &[take.finish()]).policy().unwrap();
    let mut yard = Yard::within(&schema);
    yard.context.set_policy(yard.bot, Some(&policy)).unwrap();
    yard.is_chained = true;
    yard.context.set_target(yard.bot, 0, Some([15.5, 3.5, 0.0])).unwrap();
    let mut steps = |order, walk| {
        yard.context.reset_agent(yard.bot).unwrap();
        yard.order(order);
        (0..14).filter(|_| yard.frame().choices[0] == walk).count()
    };
    let (roaming, sent) = (steps(Order::Roam, 1), steps(go_to([5.5, 13.5, 0.0]), 2));
    assert!(roaming >= 12 && sent >= 12, "{roaming} and {sent} of 14 steps");
}

#[test]
fn setting_the_bearing_steers_as_an_order_does() {
    let (mut ordered, mut pointed) = (Yard::new(), Yard::within(OBEDIENT.schema()));
    let bearing = OBEDIENT.schema().index(Field::Bearing, "goal").unwrap();
    pointed.context.set_target(pointed.bot, bearing, Some(NEAR)).unwrap();
    ordered.order(go_to(NEAR));
    assert!((0..20).all(|_| ordered.frame() == pointed.frame()));
    assert!(pointed.distance_to(NEAR) < 8.0);
}

#[test]
fn an_order_and_its_way_are_in_a_snapshot_and_outlast_a_reset() {
    let (mut yard, mut copy) = (Yard::new().with_map(), Yard::new().with_map());
    yard.order(go_to(BEHIND_THE_WALL)).run(2);
    yard.frame();
    copy.context.restore(&yard.context.save().unwrap(), std::slice::from_ref(&OBEDIENT)).unwrap();
    copy.place = yard.place;
    assert!((0..100).all(|_| yard.frame() == copy.frame() && yard.status() == copy.status()));
    copy.context.reset_agent(copy.bot).unwrap();
    let OrderStatus { order, seconds, .. } = copy.status();
    assert_eq!((order, seconds), (Order::GoTo { point: BEHIND_THE_WALL, radius: 1.5 }, 0.0));
}

#[test]
fn a_routed_bearing_points_along_the_way_and_warns_without_a_map() {
    let sensed = |routed: bool, has_map: bool| {
        let schema = schema(&format!(
            "{WALKER}bearings = [{{ name = 'key', range = 100, routed = {routed} }}]"
        ));
        let mut yard =
            if has_map { Yard::within(&schema).with_map() } else { Yard::within(&schema) };
        yard.context.set_target(yard.bot, 0, Some(BEHIND_THE_WALL)).unwrap();
        yard.frame();
        let bearing =
            observation(&yard.context, yard.bot)[schema.observation_layout().bearings].to_vec();
        (bearing, yard.context.poll_warning().map(|warning| warning.kind))
    };
    let (straight, (routed, warning)) = (sensed(false, true).0, sensed(true, true));
    assert!(
        straight[1] > 0.99 && routed[2] > 0.7 && routed[0] != straight[0] && warning.is_none(),
        "{routed:?}"
    );
    assert_eq!(sensed(true, false), (straight, Some(WarningKind::Unrouted)));
}

#[test]
fn a_routed_bearing_is_sensed_again_without_its_map() {
    let schema = schema(&format!("{WALKER}bearings = [{{ name = 'key', routed = true }}]"));
    let mut yard = Yard::within(&schema).with_map();
    let options = with(|options: &mut RecorderOptions| options.keep_world = true);
    let recorder = yard.context.record_to_memory(&options).unwrap();
    yard.context.set_recorder(yard.bot, Some(&recorder)).unwrap();
    yard.context.set_target(yard.bot, 0, Some(BEHIND_THE_WALL)).unwrap();
    yard.order(go_to(NEAR)).run(5);
    drop(yard);
    recorder.close().unwrap();
    let recording = Recording::from_bytes(&recorder.drain()).unwrap();
    let mut resensing = Resensing::new(&recording, &schema, None).unwrap();
    assert!(resensing.list_rays().unwrap().is_empty());
    assert_eq!(
        Recording::from_bytes(&resensing.finish().unwrap()).unwrap().digest(),
        recording.digest()
    );
}

#[test]
fn orders_that_cannot_be_obeyed_are_refused() {
    let Yard { mut context, bot, .. } = Yard::new();
    for (order, words) in [
        (Order::Hold { point: NEAR, radius: -1.0 }, "radius"),
        (Order::Follow { entity: 1, radius: 0.0 }, "own"),
    ] {
        assert_fails(context.set_order(bot, order), ErrorKind::InvalidArgument, words);
    }
    assert_fails(context.set_order(bot, go_to([f64::NAN; 3])), ErrorKind::NotFinite, "point");
    context.set_policy(bot, Some(&untrained(&schema(WALKER), 1))).unwrap();
    assert_fails(context.set_order(bot, go_to(NEAR)), ErrorKind::InvalidArgument, "--goals");
    context.set_order(bot, Order::Stop).unwrap();
}
