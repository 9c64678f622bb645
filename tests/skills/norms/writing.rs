use super::*;

#[test]
fn a_mistake_in_a_norm_gets_its_line_and_cause() {
    let mistakes = [
        (
            "rank = 'actor.arived'",
            "line 4: there is no actor fact `arived` (did you mean `arrived`?)",
        ),
        ("rank = 'ahead.arrived'", "line 4: `ahead.arrived` must start with one of `actor.`"),
        ("pair = 'ahead.rich && behind.rich'", "line 4: write `and` for `&&`"),
        ("pair = '(ahead.rich'", "line 4: a `(` is not closed"),
        ("queue = 'queue.length *'", "line 4: it ends where a value should be"),
        ("actor = '1 2'", "line 4: `2` is out of place"),
        ("actor = '1'\nweight = -2", "line 5: the weight is -2"),
        ("actor = '1'\nqueue = '1'", "line 3: a norm needs exactly one of"),
        ("actor = '1'\nlevle = 2", "line 5: unknown field `levle` (did you mean `level`?)"),
    ];
    for (lines, words) in mistakes {
        assert_fails(
            Norms::parse(&format!("facts = ['rich']\n\n[[norms]]\n{lines}")),
            ErrorKind::InvalidArgument,
            words,
        );
    }
    assert_fails(
        Norms::parse("\npresets = ['elders']"),
        ErrorKind::InvalidArgument,
        "line 2: there is no preset `elders` (did you mean `elders-first`?); known: arrival",
    );
    assert_fails(
        Norms::parse(&format!("[[norms]]\nactor = '{}1'", "(".repeat(9999))),
        ErrorKind::InvalidArgument,
        "split the norm",
    );
    let levels: String =
        (0..8).map(|level| format!("[[norms]]\nactor = '1'\nlevel = {level}\n")).collect();
    assert_fails(Norms::parse(&levels), ErrorKind::InvalidArgument, "8 levels; the limit is 7");
}

#[test]
fn expressions_follow_the_usual_precedence() {
    let (actor, resource) =
        ([with(|actor: &mut Actor| actor.arrived = 3.0)], [Resource::default()]);
    let values = [
        ("1 + 2 * actor.arrived", 7.0),
        ("8 - 2 - 1", 5.0),
        ("-(1 - 4) / 2", 1.5),
        ("not actor.arrived > 5 and true", 1.0),
        ("1 or 1 and 0", 1.0),
        ("actor.arrived>=3", 1.0),
        ("2 / 0", 0.0),
    ];
    for (text, value) in values {
        let norms = Norms::parse(&format!("[[norms]]\nactor = '{text}'")).unwrap();
        assert_eq!(norms.solve(&actor, &resource).unwrap().penalties()[&1], value, "{text}");
    }
}

#[test]
fn misuse_of_a_society_is_refused() {
    let society = &mut Street::counter().society;
    assert_fails(society.request(7, &[]), ErrorKind::StaleId, "there is no actor 7");
    assert_fails(
        society.set_actor(0, &ActorConfig::default()),
        ErrorKind::InvalidArgument,
        "must not be 0",
    );
    society.set_actor(7, &ActorConfig::default()).unwrap();
    assert_fails(society.request(7, &[2]), ErrorKind::StaleId, "there is no resource 2");
    assert_fails(society.set_position(7, [f64::NAN; 3]), ErrorKind::NotFinite, "position");
    assert_fails(
        society.set_fact(FactOwner::Pair(7, 8), "owes", 1.0),
        ErrorKind::StaleId,
        "actor 8",
    );
    assert_fails(
        society.set_resource(2, &with(|config: &mut ResourceConfig| config.capacity = 0)),
        ErrorKind::InvalidArgument,
        "capacity",
    );
    assert_eq!(society.poll_event(), None);
}
