use crate::support::*;
use standin::*;

/// A beep in half of the decisions, and a button that follows `rule` of the beep and the decision's number.
fn recording(decisions: usize, rule: fn(usize, usize) -> usize) -> Recording {
    let schema = schema(
        "sounds = [{ name = 'beep' }]\nhearing = { directions = 1 }\nbuttons = [{ name = 'duck' }]\n\
         features = [{ name = 'a' }, { name = 'b' }, { name = 'c' }, { name = 'd' }]",
    );
    let mut take = Take::new(&schema, AimSource::Pose);
    for decision in 0..decisions {
        if decision % 20 == 0 {
            take.context.reset_agent(take.agent).unwrap();
        }
        let beep = scramble(decision, 2);
        take.context.feed_hearing(take.agent, &[100.0 - 100.0 * beep as f32]).unwrap();
        let noise = [1, 2, 3, 4].map(|part| scramble(decision + 100_000 * part, 2) as f32);
        take.frame(&noise, &pressing(rule(beep, decision) as u64), TENTH);
    }
    take.finish()
}

fn trained(recording: Recording, change: fn(&mut TrainConfig)) -> (Trainer, String) {
    let (mut config, schema) = (quick_training(), recording.schema().clone());
    change(&mut config);
    let trainer = finish(Trainer::new(&schema, &config, &[recording], &[]).unwrap());
    let advice = trainer.advice().unwrap().join("\n");
    (trainer, advice)
}

#[test]
fn a_rule_that_is_learned_needs_no_advice_but_its_blind_twin_ignores_its_senses() {
    assert_eq!(trained(recording(1000, |beep, _| beep), |_| {}).1, "");
    let (twin, advice) = trained(recording(1000, |beep, _| beep), |config| config.blind = true);
    assert!(advice.contains("ignores its senses") && twin.score().unwrap().nll > 0.6, "{advice}");
}

#[test]
fn too_little_data_is_named() {
    let sloppy = |beep, decision| beep ^ usize::from(scramble(decision + 7_000_000, 10) == 0);
    let advice = trained(recording(2000, sloppy), |config| config.epochs = 2).1;
    assert!(
        advice.contains("too little data: 1800 decisions") && !advice.contains("ignores"),
        "{advice}"
    );
    assert_eq!(trained(recording(12_000, sloppy), |config| config.epochs = 2).1, "");

    let random = |_, decision| scramble(decision + 7_000_000, 2);
    let advice =
        trained(recording(400, random), |config| (config.epochs, config.patience) = (60, 0)).1;
    assert!(advice.contains("memorised"), "{advice}");
    let advice = trained(recording(20, sloppy), |_| {}).1;
    assert!(advice.contains("Record more episodes"), "{advice}");
}
