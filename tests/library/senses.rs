use crate::support::*;
use standin::*;

fn listener() -> (Context, AgentId) {
    let mut context = context(&schema(
        r#"classes = ["flag"]
        sounds = [{ name = "step" }, { name = "shot" }]
        bearings = [{ name = "flag", classes = ["flag"] }]
        velocity = { range = 10 }
        features = [{ name = "health", range = [0, 200] }, { name = "lean", range = [-10, 10] }]
        buttons = [{ name = "fire" }]"#,
    ));
    let agent = agent(&mut context, |config| config.entity = 1);
    // Facing +y, so that -x is to the right.
    context
        .set_pose(agent, &Pose { yaw_deg: 90.0, velocity: [-2.0, 5.0, 1.0], ..Pose::default() })
        .unwrap();
    (context, agent)
}

fn sensed(
    context: &Context,
    agent: AgentId,
    part: fn(ObservationLayout) -> std::ops::Range<usize>,
) -> Vec<f32> {
    let floats = observation(context, agent);
    floats[part(context.schema().observation_layout())]
        .iter()
        .map(|value| (value * 100.0).round() / 100.0)
        .collect()
}

#[test]
fn sounds_between_decisions_are_kept_once_with_the_nearest_loudest_and_ones_own_left_out() {
    let (mut context, agent) = listener();
    let frames = [
        vec![],
        vec![Sound::new(0, [0.0, 50.0, 0.0]), Sound::new(1, [-10.0, 0.0, 0.0])],
        vec![Sound::new(0, [0.0, 20.0, 0.0]), Sound::new(1, [0.0, 1.0, 0.0]).with_source(1)],
        vec![Sound::new(0, [30.0, 40.0, 0.0]), Sound::new(1, [0.0, -30.0, 0.0]).with_range(25.0)],
        vec![],
    ];
    for sounds in frames {
        context.add_sounds(&sounds).unwrap();
        context.step(TENTH / 4);
    }
    let (steps, shots) =
        ([0.8, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5], [0.0, 0.0, 0.9, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(sensed(&context, agent, |layout| layout.hearing), [steps, shots].concat());
    (0..4).for_each(|_| context.step(TENTH / 4));
    assert_eq!(sensed(&context, agent, |layout| layout.hearing), [0.0; 16]);
}

#[test]
fn a_bearing_follows_the_nearest_entity_unless_the_host_sets_a_target() {
    let (mut context, agent) = listener();
    let bearing = |context: &mut Context| {
        context.step(TENTH);
        sensed(context, agent, |layout| layout.bearings)
    };
    assert_eq!(bearing(&mut context), [1.0, 0.0, 0.0]);
    let flags = [[0.0, -70.0, 0.0], [-30.0, 40.0, 0.0]]
        .map(|at| Entity::new(0, at, Shape::Sphere { radius: 1.0 }));
    context.set_entities(&flags).unwrap();
    assert_eq!(bearing(&mut context), [0.5, 0.8, 0.6]);
    context.set_target(agent, 0, Some([20.0, 0.0, 0.0])).unwrap();
    assert_eq!(bearing(&mut context), [0.2, 0.0, -1.0]);
}

#[test]
fn velocity_is_relative_to_the_heading_and_features_to_their_ranges() {
    let (mut context, agent) = listener();
    decide(&mut context, agent, &[50.0, -5.0]);
    assert_eq!(sensed(&context, agent, |layout| layout.velocity), [0.5, 0.2, 0.1]);
    assert_eq!(sensed(&context, agent, |layout| layout.features), [0.25, -0.5]);
    assert_eq!(context.poll_warning(), None);
    decide(&mut context, agent, &[250.0, 0.0]);
    assert_eq!(sensed(&context, agent, |layout| layout.features), [1.0, 0.0]);
    assert!(context.poll_warning().unwrap().message.contains("`health` was set to 250"));
}
