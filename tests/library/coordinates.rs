//! One scene, told to the library in every way that a host can.

use crate::skirmish::wall_distance;
use crate::support::*;
use standin::*;

const ROUNDING_STEP: f32 = 1.01 / 32767.0;

fn viewer_in(coordinates: Coordinates, feeds_sight: bool) -> (Context, AgentId) {
    let schema = Schema::parse(&format!("{}\n[velocity]\nrange = 10", shooter().text())).unwrap();
    let mut context =
        Context::new(&schema, &with(|config: &mut ContextConfig| config.coordinates = coordinates))
            .unwrap();
    let viewer = agent(&mut context, |config| (config.team, config.feeds_sight) = (1, feeds_sight));
    (context, viewer)
}

/// `host` turns metres forward, right and up into the host's terms, without the library's help.
fn observe(
    coordinates: Coordinates,
    host: fn([f64; 3]) -> [f64; 3],
    center: [f64; 3],
    fed: Option<&[f32]>,
) -> Vec<f32> {
    let (mut context, viewer) = viewer_in(coordinates, fed.is_some());
    let point = |local: [f64; 3]| host(std::array::from_fn(|axis| center[axis] + local[axis]));
    let (vector, unit) =
        (|metres| host(metres).map(|part| part as f32), coordinates.units_per_metre() as f32);
    let pose = Pose {
        position: point([-6.0, 2.0, -4.0]),
        eye_offset: vector([0.0, 0.0, 1.6]),
        velocity: vector([3.0, -1.0, 0.5]),
        yaw_deg: 25.0,
        pitch_deg: -7.0,
    };
    context.set_pose(viewer, &pose).unwrap();
    let body = Shape::Capsule { radius: 0.4 * unit, half_height: 0.9 * unit };
    let entities = [
        Entity::new(0, point([3.0, 4.1, -3.1]), body).with_team(2),
        Entity::new(0, point([9.0, -3.0, -3.1]), body).with_team(1),
        Entity::new(2, point([2.0, 11.0, -3.0]), Shape::Sphere { radius: 2.0 * unit }),
        Entity::new(
            6,
            point([0.0, 5.0, -3.9]),
            Shape::Box { half_extents: vector([3.0, 1.0, 0.1]), yaw_deg: 40.0 },
        ),
    ];
    context.set_entities(&entities).unwrap();

    if let Some(seen) = fed {
        let layout = context.schema().observation_layout();
        let distance = |share: f32| if share < 1.0 { share * 100.0 * unit } else { -1.0 };
        let sight: Vec<f32> = seen[layout.sight].iter().map(|&share| distance(share)).collect();
        let heard: Vec<f32> =
            seen[layout.hearing].iter().map(|&loudness| distance(1.0 - loudness)).collect();
        context.feed_sight(viewer, &sight).unwrap();
        context.feed_hearing(viewer, &heard).unwrap();
        assert!(context.list_rays().rays.is_empty());
    } else {
        context
            .add_sounds(&[
                Sound::new(2, point([-10.0, -9.0, 0.0])),
                Sound::new(0, point([3.0, 4.1, -4.0])),
            ])
            .unwrap();
        let list = context.list_rays();
        let cast = |(at, ray): (u32, &Ray)| {
            let direction = coordinates.to_metres(ray.direction.map(|part| f64::from(part * unit)));
            let distance =
                wall_distance(center, coordinates.to_metres(ray.origin), direction) as f32 * unit;
            Hit::world(at, Some(distance).filter(|&far| far <= ray.length))
        };
        let (ticket, hits): (_, Vec<_>) = (list.ticket, (0..).zip(list.rays).map(cast).collect());
        context.submit_hits(ticket, &hits).unwrap();
    }
    context.step(16_000);
    observation(&context, viewer)
}

#[test]
fn one_scene_gives_one_observation_in_any_axes_at_any_distance_and_through_buffers() {
    let reference = observe(Coordinates::default(), |metres| metres, [0.0; 3], None);
    let filled = |layer: usize| reference[225 * layer..][..225].iter().any(|&share| share < 1.0);
    assert!([0, 1, 2, 5, 9].into_iter().all(filled));

    let godot =
        Coordinates::new(Direction::NegativeZ, Direction::PositiveY, Handedness::Right, 1.0)
            .unwrap();
    type Convert = fn([f64; 3]) -> [f64; 3];
    let hosts: [(Coordinates, Convert); 3] = [
        (Coordinates::UNREAL, |metres| metres.map(|part| 100.0 * part)),
        (Coordinates::UNITY, |[forward, right, up]| [right, up, forward]),
        (godot, |[forward, right, up]| [right, up, -forward]),
    ];
    for (coordinates, host) in hosts {
        for center in [[0.0; 3], [100_000.0, -100_000.0, 3_000.0]] {
            for fed in [None, Some(reference.as_slice())] {
                for (at, (found, expected)) in
                    observe(coordinates, host, center, fed).iter().zip(&reference).enumerate()
                {
                    let step = if at < 2298 { ROUNDING_STEP / 2.0 } else { ROUNDING_STEP };
                    assert!(
                        (found - expected).abs() <= step,
                        "{coordinates:?} at {center:?}: float {at}"
                    );
                }
            }
        }
    }
}

#[test]
fn shifting_the_origin_moves_rays_but_not_recorded_positions() {
    let mut take = Take::within(viewer_in(Coordinates::UNREAL, true).0, AimSource::Pose);
    for (x, shift) in [(500.0, 0.0), (100.0, 400.0)] {
        take.context.shift_origin([shift, 0.0, 0.0]).unwrap();
        take.context
            .set_pose(take.agent, &Pose { position: [x, 0.0, 0.0], ..Pose::default() })
            .unwrap();
        assert_eq!(take.context.list_rays().rays[0].origin, [x, 0.0, 0.0]);
        take.context.step(62_500);
    }
    assert_eq!(
        steps(&take.finish()).iter().map(|step| step.position[0]).collect::<Vec<_>>(),
        [5.0, 5.0]
    );
}
