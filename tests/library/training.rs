use crate::support::*;
use standin::*;
use standin_arena::{Arena, Driver, Setup, Start};

fn rule_schema() -> Schema {
    Schema::parse(&controls().text().replace(
        "[{ name = \"cue\", range = [0, 1000] }]",
        "[{ name = \"a\" }, { name = \"b\" }, { name = \"c\" }]",
    ))
    .unwrap()
}

fn cues(case: usize) -> [f32; 3] {
    [1, 2, 4].map(|bit| f32::from(case & bit != 0))
}

/// Uses every kind of control.
fn rule([a, b, c]: [f32; 3]) -> Action {
    let mut action = Action {
        turn_right_deg: 10.0 * (a - b),
        turn_up_deg: 3.0 * c,
        ..pressing(u64::from(a != b) | (c as u64) << 1)
    };
    (action.choices[0], action.axes[0]) = ((a + c) as u8, 0.53 * a - 0.87 * c);
    action
}

/// Four frames to a decision, with cues that do not depend on those before.
fn following_the_rule(decisions: usize) -> Recording {
    let mut take = Take::new(&rule_schema(), AimSource::Input);
    for decision in 0..decisions {
        if decision % 50 == 0 {
            take.context.reset_agent(take.agent).unwrap();
        }
        let (cues, whole) = (cues(scramble(decision, 8)), rule(cues(scramble(decision, 8))));
        let input = Action {
            turn_right_deg: whole.turn_right_deg / 4.0,
            turn_up_deg: whole.turn_up_deg / 4.0,
            ..whole
        };
        (0..4).for_each(|_| take.frame(&cues, &input, TENTH / 4));
    }
    take.finish()
}

#[test]
fn a_known_function_of_the_observation_is_recovered_with_no_shift() {
    let recording = [following_the_rule(2000)];
    let policy = train(&rule_schema(), &recording).policy().unwrap();
    let score = policy.score(&recording).unwrap();
    assert!(score.nll < 0.1 && score.repeat_nll > 4.0, "{score:?}");
    let mut context = context(&rule_schema());
    let bot = sure_bot(&mut context, &policy);
    for cues in (5000..5100).map(|index| cues(scramble(index, 8))) {
        let (played, expected) = (decide(&mut context, bot, &cues), rule(cues));
        assert_near(played.axes[0], expected.axes[0], 0.03);
        assert_eq!(Action { axes: expected.axes, ..played }, expected);
    }
}

/// The share of 2,000 decisions in which a bot holds each combination of its first two buttons.
fn combinations(policy: &PolicyFile, features: &[f32]) -> [f32; 4] {
    let (mut context, mut shares) = (context(policy.schema()), [0.0; 4]);
    let bot = agent(&mut context, |_| {});
    context.set_policy(bot, Some(&policy.policy().unwrap())).unwrap();
    (0..2000).for_each(|_| shares[decide(&mut context, bot, features).buttons as usize] += 0.0005);
    shares
}

#[test]
fn a_bot_learns_not_to_hold_opposite_keys() {
    let schema =
        schema("features = [{ name = 'none' }]\nbuttons = [{ name = 'left' }, { name = 'right' }]");
    let mut take = Take::new(&schema, AimSource::Pose);
    (0..3000).for_each(|frame| take.frame(&[0.0], &pressing(1 << scramble(frame, 2)), TENTH));
    let [neither, left, right, both] = combinations(&train(&schema, &[take.finish()]), &[0.0]);
    assert!(neither + both < 0.02 && left.min(right) > 0.4, "{neither} {left} {right} {both}");
}

#[test]
fn guidance_multiplies_what_the_senses_add_to_the_odds() {
    let schema = schema(
        "previous_action = true\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]",
    );
    let mut take = Take::new(&schema, AimSource::Pose);
    for frame in 0..8000 {
        // The cue turns even odds into two to one.
        let cue = scramble(frame, 2);
        let fires = cue ^ usize::from(scramble(frame + 1_000_000, 3) == 0);
        take.frame(&[cue as f32], &pressing(fires as u64), TENTH);
    }
    let recordings = [take.finish()];
    for (guidance, odds) in [(0.0, 2.0), (1.0, 4.0)] {
        let mut config = quick_training();
        (config.guidance, config.validation_share, config.epochs) = (guidance, 0.0, 6);
        config.architecture.lstm.clear();
        let policy = finish(Trainer::new(&schema, &config, &recordings, &[]).unwrap()).policy();
        assert_near(combinations(&policy, &[1.0])[1], odds / (odds + 1.0), 0.04);
    }
}

#[test]
fn the_memory_carries_a_cue_across_decisions() {
    let schema = schema("features = [{ name = \"cue\" }]\nbuttons = [{ name = \"echo\" }]");
    let mut take = Take::new(&schema, AimSource::Pose);
    (3..3000).for_each(|frame| {
        take.frame(&[scramble(frame, 2) as f32], &pressing(scramble(frame - 3, 2) as u64), TENTH)
    });
    let mut context = context(&schema);
    let bot = sure_bot(&mut context, &train(&schema, &[take.finish()]).policy().unwrap());
    let echoes: Vec<_> = (9000..9100)
        .map(|frame| decide(&mut context, bot, &[scramble(frame, 2) as f32]).buttons as usize)
        .collect();
    assert_eq!(echoes[3..], (9000..9097).map(|frame| scramble(frame, 2)).collect::<Vec<_>>());
}

#[test]
fn the_int8_runtime_agrees_with_the_trainer_over_whole_episodes() {
    let arena = Arena::default();
    let recorder = arena.recorder().unwrap();
    for seed in 0..40 {
        let start = Start::Scattered { planted: seed % 2 == 0 };
        arena
            .play(
                &Setup { attackers: Driver::Teacher, defenders: Driver::Teacher, start, seed },
                Some(&recorder),
            )
            .unwrap();
    }
    recorder.close().unwrap();
    let recordings = [Recording::from_bytes(&recorder.drain()).unwrap()];
    let config =
        with(|config: &mut TrainConfig| (config.epochs, config.window, config.threads) = (8, 8, 2));
    let policy = finish(Trainer::new(arena.schema(), &config, &recordings, &[]).unwrap()).policy();
    let score = policy.policy().unwrap().score(&recordings).unwrap();
    assert!(
        score.nll < 0.6 * score.marginal_nll && recordings[0].episodes().len() >= 64,
        "{score:?}"
    );
    let variation = policy.int8_error(&recordings).unwrap();
    assert!(variation > 0.0 && variation < 0.02, "{variation}");
}

#[test]
fn mirroring_teaches_the_side_that_was_never_shown() {
    let schema = schema(
        r#"mirror = true
        classes = ["foe"]
        sight = { yaws = [-30, 0, 30], layers = [{ name = "world" }, { name = "foe", classes = ["foe"] }] }
        sounds = [{ name = "shot" }]
        bearings = [{ name = "goal" }]
        velocity = { range = 5 }
        features = [{ name = "lean", range = [-1, 1], mirror = "flip" }]
        aim = { yaws = [-10, 0, 10] }
        buttons = [{ name = "left", mirror = "right" }, { name = "right", mirror = "left" }]
        choices = [{ name = "dodge", options = ["none", "left", "right"], mirror = [["left", "right"]] }]
        axes = [{ name = "steer", mirror = "flip" }]"#,
    );
    // One sense at a time says which side to turn to.
    let show = |context: &mut Context, agent, sense: usize, side: f64| {
        let on = |this: usize| if sense == this { side } else { 0.0 };
        let foe = Entity::new(0, [8.66, 5.0 * side, 0.0], Shape::Sphere { radius: 1.0 });
        context.set_entities(&[foe][..usize::from(sense == 0)]).unwrap();
        context
            .add_sounds(&[Sound::new(0, [0.0, 9.0 * side, 0.0])][..usize::from(sense == 1)])
            .unwrap();
        context.set_target(agent, 0, Some([1.0, 9.0 * on(2), 0.0])).unwrap();
        context
            .set_pose(agent, &Pose { velocity: [0.0, 4.0 * on(3) as f32, 0.0], ..Pose::default() })
            .unwrap();
        context.set_feature(agent, 0, on(4) as f32).unwrap();
        let ticket = context.list_rays().ticket;
        context.submit_hits(ticket, &[0, 1, 2].map(|ray| Hit::world(ray, None))).unwrap();
        [on(4) as f32]
    };
    let mut take = Take::new(&schema, AimSource::Input);
    let mut right = Action { turn_right_deg: 10.0, ..pressing(0b10) };
    (right.choices[0], right.axes[0]) = (2, 1.0);
    for frame in 0..1500 {
        take.context.reset_agent(take.agent).unwrap();
        let features = show(&mut take.context, take.agent, frame % 5, 1.0);
        take.frame(&features, &right, TENTH);
    }
    let mut context = context(&schema);
    let bot = sure_bot(&mut context, &train(&schema, &[take.finish()]).policy().unwrap());
    for sense in 0..5 {
        context.reset_agent(bot).unwrap();
        let features = show(&mut context, bot, sense, -1.0);
        let action = decide(&mut context, bot, &features);
        assert_eq!(
            (action.turn_right_deg, action.buttons, action.choices[0], action.axes[0].round()),
            (-10.0, 0b01, 1, -1.0),
            "sense {sense}"
        );
    }
}

#[test]
fn resuming_from_any_checkpoint_gives_the_same_policy() {
    let recordings = [following_the_rule(400)];
    let guided =
        Schema::parse(&format!("previous_action = true\n{}", rule_schema().text())).unwrap();
    let mut config = quick_training();
    (config.epochs, config.dropout, config.threads) = (3, 0.2, 2);
    let mut trainer = Trainer::new(&guided, &config, &recordings, &[]).unwrap();
    let unbroken =
        finish(Trainer::new(&guided, &config, &recordings, &[]).unwrap()).policy().to_bytes();
    while !trainer.advance(1).unwrap().finished {
        trainer = Trainer::resume(&trainer.checkpoint(), 2, &recordings, &[]).unwrap();
    }
    assert!(trainer.policy().to_bytes() == unbroken);
    let other = [following_the_rule(300)];
    assert_fails(
        Trainer::resume(&trainer.checkpoint(), 2, &other, &[]),
        ErrorKind::InvalidArgument,
        "other recordings",
    );
}

#[test]
fn training_stops_early_and_keeps_the_best_epoch() {
    let mut contrary = Take::new(&rule_schema(), AimSource::Input);
    (0..100).for_each(|case| contrary.frame(&cues(case), &rule(cues(case + 5)), TENTH));
    let (mut config, contrary) = (quick_training(), [contrary.finish()]);
    (config.epochs, config.patience) = (50, 3);
    let trainer = finish(
        Trainer::new(&rule_schema(), &config, &[following_the_rule(500)], &contrary).unwrap(),
    );
    let (policy, history) = (trainer.policy(), trainer.history());
    assert_eq!(history.len() as u32, policy.training().epochs + 3);
    let best = history.iter().filter_map(|report| report.val_nll).fold(f64::MAX, f64::min);
    assert_near(policy.policy().unwrap().score(&contrary).unwrap().nll as f32, best as f32, 0.05);
}

#[test]
fn whole_episodes_are_held_out_and_a_policy_trains_further_unless_stripped() {
    let recordings = [following_the_rule(1000)];
    let policy = train(&rule_schema(), &recordings);
    assert_eq!(policy.training().steps, 900);
    let further = Trainer::from_policy(&policy, &quick_training(), &recordings, &[]).unwrap();
    let (before, after) = (policy.policy().unwrap().score(&recordings), further.score().unwrap());
    assert_near(after.nll as f32, before.unwrap().nll as f32, 0.1);
    assert!(after.nll < 0.1 * after.marginal_nll, "{after:?}");
    assert_fails(
        Trainer::from_policy(&policy.stripped(), &quick_training(), &recordings, &[]),
        ErrorKind::InvalidArgument,
        "stripped",
    );
}

#[test]
fn the_baselines_have_their_known_values() {
    let schema = schema("features = [{ name = \"nothing\" }]\nbuttons = [{ name = \"slow\" }]");
    let mut take = Take::new(&schema, AimSource::Pose);
    (0..4000).for_each(|frame| take.frame(&[0.0], &pressing(frame / 10 % 2), TENTH));
    let trainer = Trainer::new(&schema, &quick_training(), &[take.finish()], &[]).unwrap();
    let score = trainer.score().unwrap();
    assert_near(score.marginal_nll as f32, 2f32.ln(), 0.001);
    assert_near(score.repeat_nll as f32, -0.9 * 0.9f32.ln() - 0.1 * 0.1f32.ln(), 0.002);
}

#[test]
fn a_pruned_policy_is_smaller_and_still_follows_the_rule() {
    let recordings = [following_the_rule(1000)];
    let [whole, pruned] = [0.0, 0.75].map(|prune| {
        let mut config = quick_training();
        (config.architecture.before, config.learning_rate, config.prune) =
            (vec![512, 512], Some(0.003), prune);
        finish(Trainer::new(&rule_schema(), &config, &recordings, &[]).unwrap()).policy()
    });
    let [whole_bytes, pruned_bytes] =
        [&whole, &pruned].map(|file| file.policy().unwrap().memory_bytes());
    assert_near((whole_bytes - pruned_bytes) as f32 / (512.0 * 512.0), 0.75, 0.01);
    let [whole_score, score] =
        [&whole, &pruned].map(|file| file.policy().unwrap().score(&recordings).unwrap());
    assert!(score.nll < 1.1 * whole_score.nll && score.nll < 0.2 * score.marginal_nll, "{score:?}");
    assert!(pruned.int8_error(&recordings).unwrap() < 0.02);
}
