use super::*;

const PLAYER: u64 = 100;

fn untagged() -> ActorConfig {
    with(|config: &mut ActorConfig| config.untagged = true)
}

/// The player walks a straight line, and then stands. Returns their phases.
fn walk(street: &mut Street, [from, to]: [[f64; 2]; 2], seconds: f64) -> Vec<Phase> {
    let [mut feet, goal] = [from, to].map(|[x, y]| DVec3::new(x, y, 0.0));
    street.society.set_actor(PLAYER, &untagged()).unwrap();
    let frame = |_| {
        feet = feet.move_towards(goal, 0.07);
        street.society.set_position(PLAYER, feet.into()).unwrap();
        street.frame();
        street.phase(PLAYER)
    };
    let mut phases: Vec<_> = (0..(seconds * 20.0) as u32).map(frame).collect();
    phases.dedup();
    phases
}

#[test]
fn a_player_who_walks_up_is_given_their_turn() {
    let mut street = Street::counter();
    street.add(1, norms("arrival"), [8.5, 1.0]);
    assert_eq!(
        walk(&mut street, [[7.0, 0.0], [1.5, 0.0]], 5.5),
        [Phase::Idle, Phase::Approaching, Phase::Waiting]
    );
    assert_eq!(
        (street.phase(1), street.society.queue(1, 1).unwrap()),
        (Phase::Waiting, vec![PLAYER, 1])
    );
    assert_eq!(walk(&mut street, [[1.5, 0.0], [0.0; 2]], 5.0), [Phase::Waiting, Phase::Engaged]);
    assert_eq!(street.phase(1), Phase::Waiting);
    assert_eq!(walk(&mut street, [[0.0; 2], [0.0, 2.0]], 5.0), [Phase::Engaged, Phase::Idle]);
    assert_eq!(street.order(), [1]);
}

#[test]
fn a_player_who_only_passes_by_never_waits() {
    assert!(
        !walk(&mut Street::counter(), [[2.5, -9.0], [2.5, 9.0]], 14.0).contains(&Phase::Waiting)
    );
}

#[test]
fn a_player_who_lets_their_turn_go_holds_nobody_up_for_long() {
    let mut street = Street::counter();
    street.add(1, norms("arrival"), [8.5, 1.0]);
    assert_eq!(walk(&mut street, [[7.0, 0.0], [1.5, 0.0]], 14.0).last(), Some(&Phase::Waiting));
    assert_eq!(street.order(), [1]);
}

/// Spearman's, with ties at their mean rank.
fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let ranks = |side: usize| {
        let rank = |own: &[f64; 2]| {
            pairs.iter().map(|other| (own[side].total_cmp(&other[side]) as i8) as f64).sum::<f64>()
        };
        pairs.iter().map(rank).collect::<Vec<_>>()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (first, second) = (ranks(0), ranks(1));
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

#[test]
fn real_people_pass_a_gap_in_about_the_order_predicted() {
    let Some(data) = shared("pedestrians") else { return };
    let text = std::fs::read_to_string(data.join("040_c_56_h-.txt")).unwrap();
    let (mut frames, mut passed_at) = (BTreeMap::<u32, Vec<(u64, DVec3)>>::new(), BTreeMap::new());
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let row: Vec<f64> = line.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
        // The gap's mouth is the origin, and the corridor lies ahead of it.
        frames
            .entry(row[1] as u32)
            .or_default()
            .push((row[0] as u64, DVec3::new(row[3], row[2], 0.0)));
        if row[3] < 0.0 {
            passed_at.entry(row[0] as u64).or_insert(row[1]);
        }
    }
    let gap = with(|gap: &mut ResourceConfig| gap.use_radius = 0.25);
    let (mut society, onlooker) = (Street::new(&SocietyConfig::default(), &[gap]).society, 1000);
    society
        .set_actor(onlooker, &with(|config: &mut ActorConfig| config.norms = norms("arrival")))
        .unwrap();
    passed_at.keys().for_each(|&id| society.set_actor(id, &untagged()).unwrap());
    // Each person's place, with those already through counted: as predicted, and by distance.
    let mut places = BTreeMap::new();
    for (&frame, people) in &frames {
        people.iter().for_each(|&(id, feet)| society.set_position(id, feet.into()).unwrap());
        society.step(40_000);
        let before: Vec<_> = people.iter().filter(|(id, _)| passed_at[id] > frame.into()).collect();
        before.iter().for_each(|(id, _)| society.perceive(onlooker, *id).unwrap());
        let mut queue = society.queue(onlooker, 1).unwrap();
        queue.retain(|id| passed_at[id] > frame.into());
        for (id, feet) in before.iter().filter(|(_, feet)| feet.length() <= 2.0) {
            let nearer = before.iter().filter(|(_, other)| other.length() < feet.length()).count();
            let place = queue.iter().position(|other| other == id).unwrap_or(queue.len());
            places.entry(*id).or_insert(
                [place, nearer].map(|place| (passed_at.len() - before.len() + place) as f64),
            );
        }
    }
    let [ours, by_distance] = [0, 1].map(|which| {
        rank_correlation(&Vec::from_iter(
            places.iter().map(|(id, place)| [place[which], passed_at[id]]),
        ))
    });
    println!("rank correlation: {ours:.4} as predicted, {by_distance:.4} by distance");
    assert!(places.len() == 75 && ours >= by_distance);
}
