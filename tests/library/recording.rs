use crate::support::*;
use standin::*;
use standin_arena::{Arena, Driver, Setup, Start};

#[test]
fn a_tap_of_one_frame_is_recorded_exactly_once_wherever_it_falls() {
    for frame_us in [4_000, 16_667, 33_333, 50_000] {
        for tap in 0..30 {
            let mut take = Take::new(&controls(), AimSource::Pose);
            for frame in 0..60 {
                let mut input = pressing((frame == tap).into());
                input.choices[0] = if frame == tap { 2 } else { 0 };
                take.frame(&[0.0], &input, frame_us);
            }
            let steps = steps(&take.finish());
            let count =
                |test: fn(&Action) -> bool| steps.iter().filter(|step| test(&step.action)).count();
            assert_eq!(
                [count(|action| action.button(0)), count(|action| action.choices[0] == 2)],
                [1, 1],
                "{frame_us} {tap}"
            );
        }
    }
}

#[test]
fn mouse_movement_adds_up_through_the_wrap() {
    let mut take = Take::new(&controls(), AimSource::Pose);
    for frame in 0..41 {
        let yaw_deg = (150.0 + 7.0 * frame as f32 + 180.0) % 360.0 - 180.0;
        take.context
            .set_pose(
                take.agent,
                &Pose { yaw_deg, pitch_deg: -0.5 * frame as f32, ..Pose::default() },
            )
            .unwrap();
        take.frame(&[0.0], &Action::default(), TENTH / 4);
    }
    let turns: Vec<_> = steps(&take.finish())
        .iter()
        .map(|step| (step.action.turn_right_deg, step.action.turn_up_deg))
        .collect();
    assert_eq!(turns[..10], [(28.0, -2.0); 10]);
}

#[test]
fn each_action_is_paired_with_the_observation_that_it_answered() {
    use InputTiming::*;
    for (delay_us, timing, lag) in [
        (0, BeforeMovement, 0),
        (0, AfterMovement, 1),
        (1, BeforeMovement, 1),
        (1, AfterMovement, 2),
    ] {
        let config = with(|config: &mut ContextConfig| config.sensing_delay_us = delay_us);
        let mut take = Take::within(Context::new(&controls(), &config).unwrap(), AimSource::Input);
        for frame in 0..200 {
            take.context.set_feature(take.agent, 0, (frame / 4) as f32).unwrap();
            let answer = Action { turn_right_deg: ((frame - lag) / 4) as f32, ..Action::default() };
            take.context.set_input(take.agent, &answer, timing).unwrap();
            take.context.step(TENTH / 4);
        }
        let recording = take.finish();
        let pairs = recording.episodes()[0].observations().zip(steps(&recording));
        assert_eq!(
            pairs
                .take(49)
                .filter(|(seen, step)| (seen[0] * 4000.0).round() == step.action.turn_right_deg)
                .count(),
            49
        );
    }
}

#[test]
fn many_agents_record_at_once_while_another_thread_flushes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut context) = (folder.path().join("café 1.rec"), context(&controls()));
    let recorder = context.record_to_file(&path, &RecorderOptions::default()).unwrap();
    assert_fails(
        context.record_to_file(&path, &RecorderOptions::default()),
        ErrorKind::Io,
        "café 1.rec",
    );
    let agents = [1, 2, 3].map(|team| {
        agent(&mut context, |config| (config.control, config.team) = (Source::Human, team))
    });
    for agent in agents {
        context.set_recorder(agent, Some(&recorder)).unwrap();
        context.set_tag(agent, "map", "docks").unwrap();
    }
    std::thread::scope(|scope| {
        let game = scope.spawn(move || {
            for frame in 0..500 {
                (0..).zip(agents).for_each(|(buttons, agent)| {
                    context
                        .set_input(agent, &pressing(buttons), InputTiming::BeforeMovement)
                        .unwrap()
                });
                context.step(TENTH);
                if frame == 299 {
                    context.record_event(agents[0], "death", 2.0).unwrap();
                    context.reset_agent(agents[0]).unwrap();
                }
            }
        });
        while !game.is_finished() {
            recorder.flush().unwrap();
        }
    });
    recorder.close().unwrap();
    let recording = Recording::load(&path).unwrap();
    let mut found: Vec<_> = recording
        .episodes()
        .iter()
        .map(|episode| (episode.team(), episode.len(), episode.events().count()))
        .collect();
    found.sort();
    assert_eq!(found, [(1, 200, 0), (1, 300, 1), (2, 500, 0), (3, 500, 0)]);
    for episode in recording.episodes() {
        assert!(
            episode.tags()["map"] == "docks"
                && episode.steps().all(|step| step.action.buttons + 1 == episode.team().into())
        );
    }
}

#[test]
fn a_full_buffer_is_reported_and_its_gap_splits_the_episode() {
    let mut context = context(&controls());
    let agent = agent(&mut context, |config| config.control = Source::Human);
    let recorder = context
        .record_to_memory(&with(|options: &mut RecorderOptions| options.buffer_bytes = 20_000))
        .unwrap();
    context.set_recorder(agent, Some(&recorder)).unwrap();
    (0..100).for_each(|_| context.step(TENTH));
    assert_eq!(context.poll_warning().unwrap().kind, WarningKind::RecorderFull);
    recorder.flush().unwrap();
    (0..5).for_each(|_| context.step(TENTH));
    let recording = Take { context, agent, recorder }.finish();
    assert!(recording.dropped_steps() > 0);
    assert_eq!(
        (recording.steps() as u64 + recording.dropped_steps(), recording.episodes().len()),
        (105, 2)
    );
}

#[test]
fn the_arena_fills_every_layer_and_sound_within_fifty_megabytes_a_player_hour() {
    let arena = Arena::default();
    let recorder = arena.recorder().unwrap();
    for seed in 0..30 {
        let start = [Start::Spawns, Start::Planted][seed as usize % 2];
        let setup = Setup { attackers: Driver::Teacher, defenders: Driver::Teacher, start, seed };
        arena.play(&setup, Some(&recorder)).unwrap();
    }
    recorder.close().unwrap();
    let bytes = recorder.drain();
    let recording = Recording::from_bytes(&bytes).unwrap();
    let megabytes_an_hour = bytes.len() as f64 / 1e6 / recording.steps() as f64 * 16.0 * 3600.0;
    assert!(megabytes_an_hour < 50.0, "{megabytes_an_hour}");

    let (mut layers, mut sounds) = ([false; 10], [false; 6]);
    for seen in recording.episodes().iter().flat_map(Episode::observations) {
        layers
            .iter_mut()
            .zip(seen.chunks(225))
            .for_each(|(filled, cells)| *filled |= cells.iter().any(|&share| share < 1.0));
        sounds
            .iter_mut()
            .zip(seen[2250..].chunks(8))
            .for_each(|(heard, ways)| *heard |= ways.iter().any(|&loudness| loudness > 0.0));
    }
    assert_eq!((layers, sounds), ([true; 10], [true; 6]));
    assert!(steps(&recording).iter().all(|step| step.source == Source::Script));
}

#[test]
fn sight_that_is_pure_noise_still_fits_fifty_megabytes_a_player_hour() {
    let mut take = Take::new(&shooter(), AimSource::Pose);
    for frame in 0..320 {
        let list = take.context.list_rays();
        let hit = |ray: u32| {
            Hit::world(ray, Some(scramble(frame * 225 + ray as usize, 99_000) as f32 / 1000.0))
        };
        let (ticket, hits): (_, Vec<_>) =
            (list.ticket, (0..list.rays.len() as u32).map(hit).collect());
        take.context.submit_hits(ticket, &hits).unwrap();
        take.frame(&[0.5; 27], &pressing(scramble(frame, 2048) as u64), 62_500);
    }
    assert!(take.bytes().len() * 180 < 50_000_000);
}
