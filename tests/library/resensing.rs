//! Recordings outlive their sensors: other senses are derived from them, or sensed again from their world.

use crate::skirmish::wall_distance;
use crate::support::*;
use standin::*;

const RICH: &str = r#"
classes = ["player", "crate"]
sounds = [{ name = "step" }, { name = "shot" }]
hearing = { directions = 8, range = 30 }
bearings = [{ name = "foe", classes = ["player"], range = 30 }, { name = "exit", range = 30 }]
velocity = { range = 8 }
features = [{ name = "health", range = [0, 100] }]
aim = { yaws = [-10, 0, 10] }
buttons = [{ name = "fire" }]
choices = [{ name = "weapon", options = ["keep", "knife"] }]
axes = [{ name = "throttle" }]
[sight]
yaws = [-40, -20, -10, 0, 10, 20, 40]
pitches = [-10, 0, 10]
range = 50
layers = [{ name = "walls" }, { name = "foes", classes = ["player"], important = true }]
"#;

fn changed(changes: &[(&str, &str)]) -> Schema {
    let text = changes.iter().fold(schema(RICH).text().to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    });
    Schema::parse(&text).unwrap()
}

fn other_sensors() -> [(&'static str, &'static str); 5] {
    [
        ("[-40, -20, -10, 0, 10, 20, 40]", "[-60, -15, 0, 15, 60]"),
        ("range = 50", "range = 70"),
        ("directions = 8, range = 30", "directions = 6, range = 45"),
        (r#"["player", "crate"]"#, r#"["crate", "player"]"#),
        ("true }]", r#"true }, { name = "crates", classes = ["crate"] }]"#),
    ]
}

#[derive(Clone, Copy, Default)]
struct Host {
    late: bool,
    aim_source: AimSource,
    timing: InputTiming,
    buffer_bytes: Option<usize>,
}

const FRAMES: usize = 900;

fn cast(rays: &[Ray], room: [f64; 3]) -> Vec<Hit> {
    let metres = |point: [f64; 3]| Coordinates::UNITY.to_metres(point);
    let hit = |(at, ray): (u32, &Ray)| {
        let far =
            wall_distance(room, metres(ray.origin), metres(ray.direction.map(f64::from))) as f32;
        Hit::world(at, Some(far).filter(|&far| far <= ray.length))
    };
    (0..).zip(rays).map(hit).collect()
}

/// The same play whatever the schema: a person who walks, turns, taps and is reset, among others who make noise.
fn play(schema: &Schema, host: Host) -> Vec<u8> {
    let config = with(|config: &mut ContextConfig| {
        (config.coordinates, config.sensing_delay_us) = (Coordinates::UNITY, host.late.into())
    });
    let mut context = Context::new(schema, &config).unwrap();
    let person = agent(&mut context, |config| {
        (config.control, config.entity, config.aim_source) = (Source::Human, 1, host.aim_source)
    });
    let options = with(|options: &mut RecorderOptions| {
        options.keep_world = true;
        options.buffer_bytes = host.buffer_bytes.unwrap_or(options.buffer_bytes);
    });
    let recorder = context.record_to_memory(&options).unwrap();
    context.set_recorder(person, Some(&recorder)).unwrap();
    context.set_tag(person, "level", "hall").unwrap();
    let class = |name| schema.index(Field::Class, name).unwrap();
    let circle = |frame: usize, pace: f64, radius: f64| {
        let (sin, cos) = (frame as f64 * pace).sin_cos();
        [radius * sin, -3.0, radius * cos]
    };
    for frame in 0..FRAMES {
        if frame == 480 {
            context.reset_agent(person).unwrap();
        }
        let (position, yaw_deg) = (circle(frame, 0.01, 5.0), frame as f32 * 1.7);
        let (eye_offset, velocity) = ([0.0, 0.7, 0.0], [1.0, 0.0, frame as f32 / 200.0]);
        let pose = Pose { position, eye_offset, velocity, yaw_deg, pitch_deg: 2.0 };
        context.set_pose(person, &pose).unwrap();
        context.set_features(person, &[(frame % 100) as f32]).unwrap();
        context.set_target(person, 1, (frame % 300 > 50).then_some([12.0, 0.0, 14.0])).unwrap();
        let (foe, body) =
            (circle(frame, -0.02, 13.0), Shape::Capsule { radius: 0.3, half_height: 0.9 });
        let block = Shape::Box { half_extents: [1.0; 3], yaw_deg: 30.0 };
        let entities = [
            Entity::new(class("player"), foe, body).with_id(2),
            Entity::new(class("player"), position, body).with_id(1),
            Entity::new(class("crate"), [2.0, -3.0, 9.0], block),
        ];
        context.set_entities(&entities[..2 + usize::from(frame % 200 < 150)]).unwrap();
        match scramble(frame, 9) {
            0 => context.add_sounds(&[Sound::new(0, foe).with_range(14.0)]).unwrap(),
            1 => context.add_sounds(&[Sound::new(1, [frame as f64 / 20.0, 0.0, 0.0])]).unwrap(),
            2 => context.hear(person, Sound::new(0, [0.0, 0.0, frame as f64 / 20.0])).unwrap(),
            3 => context.record_event(person, "kill", 1.0).unwrap(),
            _ => {}
        }
        let list = context.list_rays();
        let (ticket, hits) = (list.ticket, cast(list.rays, [0.0; 3]));
        context.submit_hits(ticket, &hits).unwrap();
        let mut input = pressing((frame % 48 == 7).into());
        (input.choices[0], input.axes[0]) = ((frame % 96 == 20).into(), (frame % 7) as f32 / 8.0);
        input.turn_right_deg = if host.aim_source == AimSource::Input { 0.5 } else { 0.0 };
        context.set_input(person, &input, host.timing).unwrap();
        if frame % 100 == 60 {
            context.step(0);
            context.set_input(person, &input, host.timing).unwrap();
        }
        context.step(25_000);
        if frame % 40 == 0 {
            recorder.flush().unwrap();
        }
    }
    drop(context);
    recorder.close().unwrap();
    recorder.drain()
}

fn recorded(schema: &Schema, host: Host) -> Recording {
    Recording::from_bytes(&play(schema, host)).unwrap()
}

fn resense_in(
    room: [f64; 3],
    recording: &Recording,
    schema: &Schema,
) -> (Recording, ResensingProgress) {
    let mut resensing = Resensing::new(recording, schema, None).unwrap();
    while let rays @ [_, ..] = resensing.list_rays().unwrap() {
        let hits = cast(rays, room);
        resensing.submit_hits(&hits).unwrap();
    }
    (Recording::from_bytes(&resensing.finish().unwrap()).unwrap(), resensing.progress())
}

fn resense(recording: &Recording, schema: &Schema) -> Recording {
    resense_in([0.0; 3], recording, schema).0
}

/// Each step with its observation.
fn rows(recording: &Recording) -> Vec<(Step, Vec<f32>)> {
    recording.episodes().iter().flat_map(|it| it.steps().zip(it.observations())).collect()
}

fn hosts() -> [Host; 3] {
    let plain = Host::default();
    let after = Host { timing: InputTiming::AfterMovement, aim_source: AimSource::Input, ..plain };
    [plain, after, Host { late: true, ..plain }]
}

#[test]
fn the_same_schema_gives_the_same_recording() {
    for host in hosts() {
        let first = recorded(&schema(RICH), host);
        let (again, progress) = resense_in([0.0; 3], &first, &schema(RICH));
        assert_eq!(rows(&again), rows(&first));
        assert_eq!((again.digest(), progress.agreement), (first.digest(), Some(1.0)));
        assert_eq!([progress.found_steps, progress.steps], [first.steps() as u64; 2]);
        assert_eq!(again.episodes().len(), 2);
        for (new, old) in again.episodes().iter().zip(first.episodes()) {
            assert!(new.events().eq(old.events()) && new.tags() == old.tags());
        }
    }
}

#[test]
fn other_sensors_and_rates_give_what_recording_with_them_gives() {
    for (host, rate) in hosts().into_iter().flat_map(|host| ["10", "20", "8"].map(|it| (host, it)))
    {
        let rate = format!("second = {rate}");
        let new = changed(&[&other_sensors()[..], &[("second = 10", &rate)]].concat());
        let (again, direct) = (resense(&recorded(&schema(RICH), host), &new), recorded(&new, host));
        assert_eq!(again.episodes().len(), 2);
        for (again, direct) in again.episodes().iter().zip(direct.episodes()) {
            assert!(again.len().abs_diff(direct.len()) <= 1, "{rate}");
            // The last step is cut short by the episode's end.
            let whole = again.len().min(direct.len()) - 1;
            assert!(again.steps().take(whole).eq(direct.steps().take(whole)), "{rate}");
            assert!(
                again.observations().take(whole).eq(direct.observations().take(whole)),
                "{rate}"
            );
        }
    }
}

#[test]
fn the_wrong_level_shows_in_the_agreement() {
    let (_, progress) =
        resense_in([4.0, 3.0, 0.5], &recorded(&schema(RICH), Host::default()), &schema(RICH));
    assert!(progress.agreement.unwrap() < 0.3, "{progress:?}");
}

/// Checks that what is sensed again is as it was, and returns how many steps that is.
fn sound_steps(recording: &Recording, whole: &Recording) -> usize {
    let (again, progress) = resense_in([0.0; 3], recording, &schema(RICH));
    let (all, found) = (rows(whole), rows(&again));
    assert!(found.iter().all(|row| all.contains(row)));
    assert_eq!(progress.found_steps as usize, found.len());
    found.len()
}

#[test]
fn a_crash_or_damage_loses_only_the_steps_around_it() {
    let bytes = play(&schema(RICH), Host::default());
    let whole = Recording::from_bytes(&bytes).unwrap();
    for tenths in 2..10 {
        let at = bytes.len() * tenths / 10;
        let cut = Recording::from_bytes(&bytes[..at]).unwrap();
        assert!(sound_steps(&cut, &whole) + 20 >= cut.steps());
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        let found = sound_steps(&Recording::from_bytes(&damaged).unwrap(), &whole);
        assert!((whole.steps() - 21..whole.steps()).contains(&found), "{found}");
    }
}

#[test]
fn a_full_buffer_leaves_out_steps_and_makes_none_wrong() {
    let cramped = recorded(&schema(RICH), Host { buffer_bytes: Some(14_000), ..Host::default() });
    let found = sound_steps(&cramped, &recorded(&schema(RICH), Host::default()));
    assert!(found > 20 && found < cramped.steps(), "{found} of {}", cramped.steps());
}

#[test]
fn trimming_and_merging_keep_the_world() {
    let whole = recorded(&schema(RICH), Host::default());
    let mut splice = Splice::new(&whole);
    splice.add(&whole, 7_000_000..15_000_000, |_| true).unwrap();
    splice.add(&whole, ..2_000_000, |_| true).unwrap();
    let edited = Recording::from_bytes(&splice.finish()).unwrap();
    assert_eq!((sound_steps(&edited, &whole), edited.steps()), (100, 100));
}

#[test]
fn a_restored_snapshot_and_sounds_from_before_the_recording_are_sensed_alike() {
    let sighted = RICH.split("[sight]").next().unwrap();
    let mut context = context(&schema(sighted));
    let bot = sure_bot(&mut context, &untrained(&schema(sighted), 1));
    let recorder =
        context.record_to_memory(&with(|it: &mut RecorderOptions| it.keep_world = true)).unwrap();
    let mut saved = Vec::new();
    for frame in 0..200 {
        match frame {
            6 => context.set_recorder(bot, Some(&recorder)).unwrap(),
            50 => saved = context.save().unwrap(),
            130 => context.restore(&saved, &[]).unwrap(),
            _ => {}
        }
        context.add_sounds(&[Sound::new(0, [1.0, frame as f64 / 10.0, 0.0])]).unwrap();
        let fed: Vec<_> = (0..16).map(|cell| if cell == frame % 16 { 3.3 } else { -1.0 }).collect();
        context.feed_hearing(bot, &fed).unwrap();
        context.step(25_000);
    }
    drop(context);
    recorder.close().unwrap();
    let first = Recording::from_bytes(&recorder.drain()).unwrap();
    assert_eq!(rows(&resense(&first, &schema(sighted))), rows(&first));
}

#[test]
fn what_was_never_reported_is_refused() {
    let first = recorded(&schema(RICH), Host::default());
    let faults: [(&[_], _); 3] = [
        (&[("\"player\"", "\"zombie\"")], "holds the class `zombie`"),
        (&[("\"shot\"", "\"bang\"")], "sound `bang`"),
        (&[("\"exit\"", "\"door\"")], "bearing `door`"),
    ];
    for (changes, words) in faults {
        assert_fails(
            Resensing::new(&first, &changed(changes), None),
            ErrorKind::SchemaMismatch,
            words,
        );
    }
    assert_fails(
        Resensing::new(&first, &schema(RICH), Some("hal")),
        ErrorKind::UnknownName,
        "`hall`",
    );
    let plain = resense(&first, &schema(RICH));
    assert_fails(
        Resensing::new(&plain, &schema(RICH), None),
        ErrorKind::InvalidArgument,
        "keep_world",
    );

    let mut resensing = Resensing::new(&first, &schema(RICH), Some("hall")).unwrap();
    let mut hits = cast(resensing.list_rays().unwrap(), [0.0; 3]);
    assert_fails(resensing.finish(), ErrorKind::InvalidArgument, "still rays");
    assert_fails(resensing.submit_hits(&hits[1..]), ErrorKind::WrongLength, "hit array");
    hits[1].ray = 0;
    assert_fails(resensing.submit_hits(&hits), ErrorKind::InvalidArgument, "each ray once");
}

/// How well an untrained policy of `schema` predicts a recording, which depends on all that it is shown.
fn nll(schema: &Schema, recording: Recording) -> f64 {
    untrained(schema, 3).score(&[recording]).unwrap().nll
}

#[test]
fn fewer_rays_shorter_ranges_and_half_the_rate_are_derived() {
    let poorer: [&[_]; 4] = [
        &[
            ("[-40, -20, -10, 0, 10, 20, 40]", "[-20, 0, 40]"),
            ("[-10, 0, 10]\nrange", "[0, 10]\nrange"),
            (", important = true", ""),
        ],
        &[("range = 50", "range = 12"), ("range = 30", "range = 11"), ("range = 8", "range = 2")],
        &[("second = 10", "second = 5")],
        &[("second = 10", "second = 2.5")],
    ];
    for changes in poorer {
        let plain: Vec<_> = changes.iter().copied().filter(|it| it.1.is_empty()).collect();
        let (rich, new) = (changed(&plain), changed(changes));
        let [derived, direct] =
            [&rich, &new].map(|schema| nll(&new, recorded(schema, Host::default())));
        // A shorter range shows the rounding of the longer one.
        assert!((derived - direct).abs() < 5e-4, "{changes:?}: {derived} and {direct}");
    }
}

#[test]
fn a_host_that_reports_only_when_due_is_noticed_at_another_rate() {
    let lines = "features = [{ name = 'clock', range = [0, 999] }]\nbuttons = [{ name = 'go' }]";
    let is_stale = |every: usize, rate: u32| {
        let mut context = context(&schema(lines));
        let person = agent(&mut context, |config| config.control = Source::Human);
        let recorder = context
            .record_to_memory(&with(|it: &mut RecorderOptions| it.keep_world = true))
            .unwrap();
        context.set_recorder(person, Some(&recorder)).unwrap();
        for frame in 0..400 {
            context.set_features(person, &[(frame - frame % every) as f32]).unwrap();
            context.step(TENTH / 4);
        }
        drop(context);
        recorder.close().unwrap();
        let wanted = Schema::parse(&format!("decisions_per_second = {rate}\n{lines}")).unwrap();
        let mut resensing =
            Resensing::new(&Recording::from_bytes(&recorder.drain()).unwrap(), &wanted, None)
                .unwrap();
        resensing.finish().unwrap();
        resensing.progress().is_stale
    };
    assert_eq!([is_stale(4, 20), is_stale(1, 20), is_stale(4, 5)], [true, false, false]);
}

#[test]
fn lessons_and_copies_take_a_recording_at_twice_their_rate() {
    let (recording, slower) =
        (recorded(&schema(RICH), Host::default()), changed(&[("second = 10", "second = 5")]));
    let copy = recording.in_schema(&slower).unwrap();
    let lessons = Lessons::new(&slower, "").unwrap();
    lessons.add_recording(&recording).unwrap();
    assert!(
        lessons.list().iter().map(|lesson| lesson.steps).sum::<usize>() <= copy.steps()
            && lessons.count() > 0
    );
    assert_eq!(nll(&slower, copy), nll(&slower, recording));
}

#[test]
fn what_does_not_follow_is_refused_with_the_way_out() {
    let first = [recorded(&schema(RICH), Host::default())];
    for change in
        [("-20, -10,", "-20, -11,"), ("range = 50", "range = 51"), ("second = 10", "second = 4")]
    {
        let trainer = Trainer::new(&changed(&[change]), &quick_training(), &first, &[]);
        assert_fails(trainer, ErrorKind::SchemaMismatch, "standin resense");
    }
}
