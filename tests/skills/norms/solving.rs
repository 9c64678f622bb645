use super::*;
use rand::seq::SliceRandom;

fn ids(norms: &Norms, actors: &[Actor], resources: &[Resource]) -> Vec<Vec<u64>> {
    let queues = norms.solve(actors, resources).unwrap();
    queues.iter().map(|(_, queue)| queue.iter().map(|actor| actor.id).collect()).collect()
}

fn counters(count: u64) -> Vec<Resource> {
    let counter = |id| {
        with(|counter: &mut Resource| (counter.id, counter.position[1]) = (id, 4.0 * id as f64))
    };
    (1..=count).map(counter).collect()
}

/// Few values, so that there are many ties.
fn crowd(count: u64, random: &mut Random) -> Vec<Actor> {
    let one = |id| {
        with(|actor: &mut Actor| {
            (actor.id, actor.arrived) = (id, random.random_range(0..5).into());
            actor.position =
                [random.random_range(0..4).into(), random.random_range(0..16).into(), 0.0];
            let facts =
                ["elderly", "rich"].map(|name| (name.into(), random.random_bool(0.3).into()));
            actor.facts = Facts::from(facts).into();
        })
    };
    (1..=count).map(one).collect()
}

fn clashing([rich, late, long]: [f64; 3]) -> Norms {
    let text = format!(
        "facts = ['rich']\nnorms = [
            {{ pair = 'behind.rich and not ahead.rich', weight = {rich} }},
            {{ rank = 'actor.arrived', weight = {late} }},
            {{ queue = 'queue.length * queue.length', weight = {long} }},
        ]"
    );
    Norms::parse(&text).unwrap()
}

#[test]
fn those_with_the_same_facts_agree_however_they_were_entered() {
    let all = ["arrival", "elders-first, arrival, shortest-queue", "nearest-free-task"].map(norms);
    let all = Vec::from_iter(all.into_iter().chain([clashing([2.0, 1.5, 0.5])]));
    for seed in 0..240 {
        let (random, norms) = (&mut random(seed), &all[seed as usize % 4]);
        let mut actors = crowd([2, 7, 12, 40, 150][seed as usize % 5], random);
        let mut resources = counters(1 + seed % 3);
        let first = ids(norms, &actors, &resources);
        assert_eq!(first.concat().len(), actors.len());
        actors.shuffle(random);
        resources.shuffle(random);
        assert_eq!(ids(norms, &actors, &resources), first, "seed {seed}");
    }
}

#[test]
fn a_small_scene_has_the_least_penalty_of_any_configuration() {
    fn least(queues: &mut [Vec<(f64, f64)>], rest: &[Actor], weights: [f64; 3]) -> f64 {
        let Some((actor, rest)) = rest.split_first() else {
            let cost = |queue: &Vec<(f64, f64)>| {
                let pairs = (0..queue.len())
                    .flat_map(|at| queue[..at].iter().map(move |ahead| (ahead, queue[at])));
                let broken = pairs.map(|(ahead, behind)| {
                    weights[0] * f64::from(behind.0 > ahead.0)
                        + weights[1] * f64::from(ahead.1 > behind.1)
                });
                broken.sum::<f64>() + weights[2] * queue.len().pow(2) as f64
            };
            return queues.iter().map(cost).sum();
        };
        let mut best = f64::MAX;
        for queue in 0..queues.len() {
            for place in 0..=queues[queue].len() {
                queues[queue].insert(place, (actor.facts["rich"], actor.arrived));
                best = best.min(least(queues, rest, weights));
                queues[queue].remove(place);
            }
        }
        best
    }
    for seed in 0..60 {
        let random = &mut random(seed);
        let weights = [(); 3].map(|()| f64::from(random.random_range(1..40)) / 8.0);
        let (actors, resources) = (crowd(2 + seed % 5, random), counters(1 + seed % 3));
        let found = clashing(weights).solve(&actors, &resources).unwrap().penalties()[&1];
        assert_near(found, least(&mut vec![Vec::new(); resources.len()], &actors, weights), 1e-6);
    }
}

#[test]
fn penalties_too_large_to_pack_into_one_number_give_the_same_queues() {
    let rules = [
        "pair = 'ahead.rich'",
        "queue = '-queue.length * queue.length * (queue.length < 4)'",
        "rank = 'actor.arrived'",
        "actor = 'actor.arrived * (actor.distance > 5)'",
        "rank = 'actor.elderly'",
    ];
    let scaled = |weight: u32| {
        let tables = rules.iter().zip(1..).map(|(rule, level)| {
            format!("[[norms]]\n{rule}\nlevel = {level}\nweight = {weight}\n")
        });
        Norms::parse(&format!("facts = ['rich', 'elderly']\n{}", String::from_iter(tables)))
            .unwrap()
    };
    for seed in 0..40 {
        let (actors, resources) = (crowd(7, &mut random(seed)), counters(3));
        assert_eq!(
            ids(&scaled(1), &actors, &resources),
            ids(&scaled(1_000_000), &actors, &resources)
        );
    }
}

#[test]
fn ranking_norms_order_a_large_crowd_without_a_fault() {
    let (actors, norms) =
        (crowd(1000, &mut random(1)), norms("elders-first, arrival, shortest-queue"));
    let queues = ids(&norms, &actors, &counters(4));
    let key = |id: &u64| {
        (-actors[*id as usize - 1].facts["elderly"], actors[*id as usize - 1].arrived, *id)
    };
    assert!(queues.iter().all(|queue| queue.len() == 250 && queue.is_sorted_by_key(key)));
}

#[test]
fn nobody_changes_queue_without_cause() {
    for (seed, count) in [(0, 6), (1, 8), (2, 20), (3, 200)] {
        let (random, norms, resources) =
            (&mut random(seed), norms("arrival, shortest-queue"), counters(2));
        let mut actors = crowd(count, random);
        actors.shuffle(random);
        // The two queues are level, but not as the solver would have dealt them.
        for (at, actor) in actors.iter_mut().enumerate() {
            actor.resource = Some(1 + at as u64 % 2);
        }
        let movers = |actors: &[Actor]| {
            let queues = norms.solve(actors, &resources).unwrap();
            let moved = queues.iter().map(|(counter, queue)| {
                queue
                    .iter()
                    .filter(|actor| actor.resource.is_some_and(|own| own != counter.id))
                    .count()
            });
            moved.sum::<usize>()
        };
        assert_eq!(movers(&actors), 0, "{count} actors");
        actors.push(with(|late: &mut Actor| (late.id, late.arrived) = (999, 9.0)));
        assert_eq!(movers(&actors), 0, "{count} and a newcomer");
        actors.pop();
        actors.remove(2);
        actors.remove(0);
        assert_eq!(movers(&actors), 1, "{count} less two of one queue");
    }
}

#[test]
fn facts_of_a_pair_and_of_a_resource_count() {
    let mut actors = crowd(2, &mut random(0));
    (actors[0].arrived, actors[1].arrived) = (0.0, 1.0);
    actors[0].relations = BTreeMap::from([(2, Facts::from([("defers".into(), 1.0)]))]).into();
    let mut resources = counters(2);
    resources[0].facts.insert("shut".into(), 1.0);
    let text = "presets = ['arrival']\nfacts = ['defers', 'shut']
        norms = [{ pair = 'pair.defers', level = 2 }, { actor = 'resource.shut', level = 3 }]";
    assert_eq!(ids(&Norms::parse(text).unwrap(), &actors, &resources), [vec![], vec![2, 1]]);
}
