use super::*;

#[test]
fn actors_go_through_the_four_phases_in_the_order_that_they_came() {
    let mut street = Street::counter();
    for (id, x) in [(1, 7.0), (2, 4.0), (3, 5.5)] {
        street.add(id, norms("arrival"), [x, 0.0]);
    }
    street.run(20.0);
    assert_eq!(street.order(), [2, 3, 1]);
    let events = std::iter::from_fn(|| street.society.poll_event());
    let mut phases: Vec<_> =
        events.filter(|event| event.actor == 1).map(|event| event.phase).collect();
    phases.dedup();
    assert_eq!(
        phases,
        [Phase::Approaching, Phase::Waiting, Phase::Engaging, Phase::Engaged, Phase::Idle]
    );
}

#[test]
fn an_elder_and_someone_leaving_are_let_through_first() {
    let door = with(|door: &mut ResourceConfig| door.two_sided = true);
    let mut street = Street::new(&SocietyConfig::default(), &[door]);
    for (id, x) in [(1, 2.0), (2, 3.5), (3, 4.0), (4, -4.5)] {
        street.add(id, norms("arrival, elders-first, exits-first"), [x, 0.0]);
    }
    street.society.set_fact(FactOwner::Actor(3), "elderly", 1.0).unwrap();
    street.run(20.0);
    assert_eq!(street.order(), [1, 4, 3, 2]);
}

#[test]
fn workers_share_tasks_by_nearness() {
    let fires = [-9.0, 0.0, 9.0].map(|y| with(|fire: &mut ResourceConfig| fire.position[1] = y));
    let mut street = Street::new(&SocietyConfig::default(), &fires);
    for (id, y) in [(1, 1.0), (2, -1.0), (3, 0.0)] {
        street.add(id, norms("nearest-free-task"), [5.0, y]);
    }
    street.run(12.0);
    street.served.sort_unstable();
    assert_eq!(street.served, [(1, 3), (2, 1), (3, 2)]);
}

#[test]
fn each_style_gives_its_own_place_to_stand() {
    let places = |style| {
        let mut street = Street::counter();
        street.add(9, norms("arrival"), [0.0; 2]);
        street.frozen.push(9);
        street.run(1.0);
        for id in 1..=6 {
            street.add(id, norms("arrival"), [2.5, id as f64 * 0.4 - 1.4]);
            street
                .society
                .set_actor(id, &with(|config: &mut ActorConfig| config.style = style))
                .unwrap();
        }
        street.run(10.0);
        street.feet.into_values().take(6).collect::<Vec<_>>()
    };
    let apart = |feet: &[DVec3]| {
        (0..6).all(|at| feet[..at].iter().all(|other| other.distance(feet[at]) > 0.7))
    };
    let [line, crowd, still] =
        [WaitingStyle::InLine, WaitingStyle::Crowding, WaitingStyle::InPlace].map(places);
    assert!(
        apart(&line) && line.iter().all(|feet| feet.y.abs() < 1e-6 && feet.x > 1.0),
        "{line:?}"
    );
    assert!(
        apart(&crowd) && crowd.iter().all(|feet| (1.0..2.2).contains(&feet.length())),
        "{crowd:?}"
    );
    assert!(still.iter().all(|feet| feet.x > 2.1), "{still:?}");
}

#[test]
fn an_overfull_resource_keeps_the_lowest_ids() {
    let blind = with(|config: &mut SocietyConfig| config.sight_range = 0.0);
    let mut street = Street::new(&blind, &[with(|lift: &mut ResourceConfig| lift.capacity = 2)]);
    street.frozen = vec![8, 3, 5, 4];
    street.frozen.clone().into_iter().for_each(|id| street.add(id, norms("arrival"), [0.1, 0.0]));
    street.run(1.0);
    assert_eq!([3, 4, 5, 8].map(|id| street.phase(id)), [Phase::Engaged; 4]);
    for _ in 0..20 {
        for (viewer, seen) in
            [3, 4, 5, 8].into_iter().flat_map(|id| [3, 4, 5, 8].map(|other| (id, other)))
        {
            street.society.perceive(viewer, seen).unwrap();
        }
        street.frame();
    }
    assert_eq!(
        [3, 4, 5, 8].map(|id| street.phase(id)),
        [Phase::Engaged, Phase::Engaged, Phase::Waiting, Phase::Waiting]
    );
}

#[test]
fn two_who_each_defer_to_the_other_both_get_through() {
    let mut street = Street::counter();
    for id in [1, 2] {
        let modest = format!("facts = ['is{id}']\nnorms = [{{ rank = 'actor.is{id}' }}]");
        street.add(id, Norms::parse(&modest).unwrap(), [2.0, id as f64]);
        street.society.set_fact(FactOwner::Actor(id), &format!("is{id}"), 1.0).unwrap();
    }
    street.run(2.5);
    assert_eq!([1, 2].map(|id| street.phase(id)), [Phase::Waiting; 2]);
    street.run(12.0);
    assert_eq!(street.served.len(), 2);
}

#[test]
fn nobody_waits_for_ever_on_one_who_is_stuck_or_gone() {
    for vanishes in [false, true] {
        let mut street = Street::counter();
        street.add(1, norms("arrival"), [2.0, 0.0]);
        street.frozen.push(1);
        street.add(2, norms("arrival"), [4.0, 0.0]);
        street.run(2.0);
        assert_eq!([1, 2].map(|id| street.phase(id)), [Phase::Engaging, Phase::Waiting]);
        if vanishes {
            street.society.remove_actor(1).unwrap();
        }
        street.run(if vanishes { 6.0 } else { 20.0 });
        assert_eq!(street.order(), [2]);
    }
}

#[test]
fn those_whose_resource_vanishes_take_another_or_become_idle() {
    let counters = [0.0, 6.0].map(|y| with(|counter: &mut ResourceConfig| counter.position[1] = y));
    let mut street = Street::new(&SocietyConfig::default(), &counters);
    (1..=4).for_each(|id| street.add(id, norms("arrival, shortest-queue"), [3.0 + id as f64, 3.0]));
    street.society.request(4, &[1]).unwrap();
    street.run(2.0);
    street.society.remove_resource(1).unwrap();
    street.run(25.0);
    assert!(
        street.served.len() == 3 && street.served.iter().all(|served| served.1 == 2),
        "{:?}",
        street.served
    );
    assert_eq!(street.phase(4), Phase::Idle);
}

#[test]
fn with_partial_views_and_queue_jumpers_all_get_through_and_nobody_polite_enters_what_looks_full() {
    let blind = with(|config: &mut SocietyConfig| config.sight_range = 0.0);
    let polite =
        ["arrival, shortest-queue", "arrival, elders-first", "exits-first", "nearest-free-task"]
            .map(norms);
    let pushy = [
        norms("panic"),
        Norms::parse("facts = ['pushy']\nnorms = [{ rank = 'not actor.pushy' }]").unwrap(),
    ];
    for seed in 0..150 {
        let random = &mut random(seed);
        let door = |at| {
            with(|door: &mut ResourceConfig| {
                (door.position[1], door.capacity, door.two_sided) =
                    (5.0 * at as f64, random.random_range(1..3), random.random())
            })
        };
        let doors: Vec<_> = (0..1 + seed % 3).map(door).collect();
        let (mut street, count, attention) =
            (Street::new(&blind, &doors), 5 + 5 * (seed / 3 % 3), random.random_range(0.01..0.3));
        for id in 1..=count {
            let kinds = if id % 5 == 0 { &pushy[..] } else { &polite };
            street.add(
                id,
                kinds[random.random_range(0..kinds.len())].clone(),
                [(); 2].map(|()| random.random_range(-8.0..8.0)),
            );
            for (name, holds) in [("pushy", id % 5 == 0), ("elderly", random.random_bool(0.2))] {
                street.society.set_fact(FactOwner::Actor(id), name, holds.into()).unwrap();
            }
        }
        // What each was last shown of each other, and in which frame.
        let mut shown = BTreeMap::<(u64, u64), (ActorStatus, u32)>::new();
        for frame in 0..4000 {
            if street.served.len() as u64 == count {
                break;
            }
            let before = Vec::from_iter((1..=count).map(|id| street.society.status(id).unwrap()));
            for (viewer, seen) in
                (1..=count).flat_map(|viewer| (1..=count).map(move |seen| (viewer, seen)))
            {
                if viewer != seen && random.random_bool(attention) {
                    street.society.perceive(viewer, seen).unwrap();
                    shown.insert((viewer, seen), (before[seen as usize - 1], frame));
                }
            }
            street.frame();
            for (id, was) in (1..).zip(&before).filter(|(id, _)| id % 5 != 0) {
                let now = street.society.status(id).unwrap();
                let beliefs = shown
                    .range((id, 0)..(id + 1, 0))
                    .map(|entry| entry.1)
                    .filter(|(_, when)| frame - when < 38);
                let inside = |least| {
                    beliefs
                        .clone()
                        .filter(|(other, _)| other.resource == now.resource && other.phase >= least)
                        .count() as u32
                };
                let capacity = || doors[now.resource.unwrap() as usize - 1].capacity;
                if now.phase > was.phase && now.phase >= Phase::Engaging {
                    assert!(
                        inside(now.phase) < capacity(),
                        "seed {seed}: {id} became {:?}",
                        now.phase
                    );
                }
            }
        }
        assert_eq!(street.served.len() as u64, count, "seed {seed}");
    }
}

#[test]
fn the_last_of_a_file_of_walkers_does_not_arrive_first() {
    let mut street = Street::counter();
    (1..=8).for_each(|id| street.add(id, norms("arrival"), [10.0 - 0.5 * id as f64, 0.0]));
    street.run(40.0);
    assert_eq!(street.order(), [8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_crowd_that_sets_out_at_once_thinks_over_several_steps() {
    let mut society = Society::new(&SocietyConfig::default()).unwrap();
    society.set_resource(1, &ResourceConfig::default()).unwrap();
    for id in 1..=600 {
        society.set_actor(id, &ActorConfig::default()).unwrap();
        society.set_position(id, [20.0 * id as f64, 0.0, 0.0]).unwrap();
        society.request(id, &[]).unwrap();
    }
    let decided = [(); 6].map(|()| {
        society.step(16_667);
        (1..=600).filter(|&id| society.status(id).unwrap().resource.is_some()).count()
    });
    assert_eq!(decided, [100, 200, 300, 400, 500, 600]);
}
