//! Games change, and their old recordings and policies stay usable.

use crate::support::*;
use standin::*;

fn old() -> Schema {
    schema("features = [{ name = \"danger\" }]\nbuttons = [{ name = \"duck\" }]")
}

/// A feature and a button added in front, and both old names changed.
fn new() -> Schema {
    schema(
        r#"features = [{ name = "stamina", default = 1 }, { name = "threat", formerly = ["danger"] }]
        buttons = [{ name = "dash", default = false }, { name = "crouch", formerly = ["duck"] }]"#,
    )
}

fn ducking_in_danger() -> Recording {
    let mut take = Take::new(&old(), AimSource::Pose);
    (0..600).for_each(|frame| {
        take.frame(&[scramble(frame, 2) as f32], &pressing(scramble(frame, 2) as u64), TENTH)
    });
    take.finish()
}

fn assert_crouches_in_danger(policy: &PolicyFile) {
    let mut context = context(&new());
    let bot = sure_bot(&mut context, &policy.policy().unwrap());
    assert_eq!(
        [0.0, 1.0, 1.0, 0.0].map(|threat| decide(&mut context, bot, &[1.0, threat]).buttons),
        [0, 0b10, 0b10, 0]
    );
}

#[test]
fn a_recording_made_before_a_feature_was_added_still_trains() {
    assert_crouches_in_danger(&train(&new(), &[ducking_in_danger()]));
}

#[test]
fn a_policy_trained_before_a_feature_was_added_still_plays() {
    assert_crouches_in_danger(&train(&old(), &[ducking_in_danger()]));
}

#[test]
fn any_other_mismatch_names_the_field() {
    let changes = [
        ("\"stamina\", default = 1", "\"stamina\"", "feature `stamina`"),
        (", formerly = [\"duck\"]", "", "button `crouch`"),
        ("second = 10", "second = 20", "decisions_per_second is 10.0 in the recording"),
    ];
    for (from, to, words) in changes {
        let changed = Schema::parse(&new().text().replace(from, to)).unwrap();
        assert_fails(
            Trainer::new(&changed, &quick_training(), &[ducking_in_danger()], &[]),
            ErrorKind::SchemaMismatch,
            words,
        );
    }
}
