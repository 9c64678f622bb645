use crate::support::*;
use glam::{DVec3, Vec3};
use standin::{Coordinates, Duel, DuelContact, DuelPose, DuelView, ErrorKind};

fn duel(settings: &str) -> Duel {
    Duel::new(settings, Coordinates::default(), 1).unwrap()
}

fn step(duel: &mut Duel, hand: [f64; 3]) -> DuelPose {
    duel.step(&with(|view: &mut DuelView| view.hand = hand), 10_000).unwrap()
}

fn weaving(frame: u32) -> [f64; 3] {
    let time = f64::from(frame) / 100.0;
    [0.7 + 0.4 * (3.0 * time).sin(), 0.5 * (4.3 * time).cos(), 0.3 * (1.7 * time).sin()]
}

#[test]
fn each_movement_does_what_it_says_within_its_limits() {
    let run = |stage: &str, frames| {
        let mut duel = duel(&format!("stage = '{stage}'\nwind_up = 0.2"));
        step(&mut duel, [1.0, 0.0, 0.0]);
        Vec::from_iter((0..frames).map(|_| step(&mut duel, [0.0, 1.0, 0.0])))
    };
    assert_near(DVec3::from(run("defend", 150)[149].position).distance(DVec3::Y * 0.3), 0.0, 0.01);
    assert_near(DVec3::from(run("stop", 150)[149].position).distance(DVec3::X * 0.3), 0.0, 1e-6);
    let attack = run("attack", 150);
    assert_near(attack[8].wind_up, 0.5, 1e-3);
    assert!(
        attack[20].wind_up == 1.0 && attack.iter().any(|pose| pose.contact == DuelContact::Blocked)
    );
    assert!(attack.iter().all(|pose| DVec3::from(pose.position).length() <= 1.2001
        && Vec3::from(pose.velocity).length() <= 5.001));
    assert!(attack[..20].iter().all(|pose| DVec3::from(pose.position).length() < 0.31));
}

#[test]
fn the_machine_defends_afar_attacks_near_and_stops_when_the_hand_leaves() {
    let chosen = |from: f64, speed: f64| {
        let mut duel = duel("stage = 'machine'\nwind_up = 1");
        (0..15)
            .map(|frame| {
                step(&mut duel, [from + speed * f64::from(frame) / 100.0, 0.0, 0.0]).chosen
            })
            .last()
            .unwrap()
    };
    assert_eq!([chosen(0.8, -0.5), chosen(1.5, -0.5), chosen(0.8, 2.0)], [0, 1, 2]);
}

#[test]
fn a_search_is_sliced_and_never_passes_its_budget() {
    let (mut duel, mut before) = (duel("node_budget = 130\nnodes_per_step = 20\ndepth = 9"), 0);
    let infos = (0..400).map(|frame| {
        step(&mut duel, weaving(frame));
        let info = duel.info();
        assert!(info.nodes <= 130 && info.nodes <= std::mem::replace(&mut before, info.nodes) + 20);
        info
    });
    assert!(infos.filter(|info| info.nodes == 130 && info.depth >= 2).count() > 50);
}

#[test]
fn a_saved_duel_goes_on_the_same_from_any_frame_and_stays_bounded() {
    let mut first = duel("nodes_per_step = 30\nmax_states = 32\nplayer_success = 0.5");
    let play = |duel: &mut Duel, frame: u32| {
        match frame % 143 {
            71 => duel.score(frame.is_multiple_of(2)),
            142 => duel.reset(),
            _ => {}
        }
        step(duel, weaving(frame))
    };
    for start in (0..2000).step_by(37) {
        let mut second = Duel::from_bytes(&first.to_bytes(), Coordinates::default()).unwrap();
        (start..start + 37).for_each(|frame| {
            assert_eq!(play(&mut first, frame), play(&mut second, frame), "{frame}")
        });
    }
    assert!(
        first.info().states.iter().all(|states| (20..=32).contains(states)),
        "{:?}",
        first.info()
    );
}

#[test]
fn it_turns_with_its_owner_in_the_hosts_units() {
    let (mut plain, mut turned) =
        (duel("stage = 'defend'"), Duel::new("stage = 'defend'", Coordinates::UNREAL, 1).unwrap());
    let place = |[x, y, z]: [f64; 3]| DVec3::new(-y, x, z) * 100.0 + 500.0;
    for frame in 0..100 {
        let view = with(|view: &mut DuelView| {
            (view.hand, view.target, view.yaw_deg) =
                (place(weaving(frame)).into(), [500.0; 3], 90.0)
        });
        assert_near(
            place(step(&mut plain, weaving(frame)).position)
                .distance(turned.step(&view, 10_000).unwrap().position.into()),
            0.0,
            0.1,
        );
    }
}

#[test]
fn the_host_names_moves_and_state() {
    let settings = "stage = 'weights'\nstate = [{ name = 'stance', voxel = 0.1 }]\nmoves = [{ name = 'parry', kind = 'defend' }, { name = 'wait', kind = 'stop' }]";
    let mut duel = duel(settings);
    assert_fails(duel.step(&DuelView::default(), 1), ErrorKind::WrongLength, "must have 1");
    let mut round = |stance: f32| {
        let mut view = DuelView::default();
        let state = [stance];
        (view.hand, view.state) = ([1.5, 0.0, 0.0], &state);
        let chosen = duel.step(&view, 10_000).unwrap().chosen;
        duel.score(chosen as f32 != stance);
        duel.reset();
        chosen
    };
    assert_eq!([1.0, 1.0, 0.0, 1.0].map(&mut round), [0, 1, 0, 1]);
    assert_fails(
        Duel::new(&settings.replace("weights", "attack"), Coordinates::default(), 0),
        ErrorKind::InvalidArgument,
        "does not have",
    );
}
