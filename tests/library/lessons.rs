use crate::support::*;
use standin::*;

/// A bot of [`controls`] with lessons, whose one feature runs from 0 to 1000.
struct Class {
    context: Context,
    bot: AgentId,
    lessons: Lessons,
}

const FIRE: u64 = 1;
const JUMP: u64 = 2;

impl Class {
    fn new(settings: &str, fallback: Fallback) -> Self {
        let (mut context, lessons) =
            (context(&controls()), Lessons::new(&controls(), settings).unwrap());
        let bot = agent(&mut context, |config| config.aim_source = AimSource::Input);
        context.set_lessons(bot, Some(&lessons), fallback).unwrap();
        Self { context, bot, lessons }
    }

    fn show(&mut self, cues: &[f32], action: &Action) {
        self.context.begin_lesson(self.bot, Source::Human).unwrap();
        for &cue in cues {
            self.context.set_input(self.bot, action, InputTiming::BeforeMovement).unwrap();
            decide(&mut self.context, self.bot, &[cue]);
        }
    }

    fn teach(&mut self, cues: &[f32], buttons: u64) -> u64 {
        self.show(cues, &pressing(buttons));
        self.context.end_lesson(self.bot).unwrap().unwrap()
    }

    fn decide(&mut self, cue: f32) -> (Action, Explanation) {
        (decide(&mut self.context, self.bot, &[cue]), self.context.explain(self.bot).unwrap())
    }

    fn buttons(&mut self, cue: f32) -> u64 {
        self.decide(cue).0.buttons
    }

    /// What it does across some states, from the moment of a snapshot.
    fn tour(&mut self, from: &[u8], cues: std::ops::Range<usize>) -> Vec<Action> {
        self.context.restore(from, &[]).unwrap();
        (0..200).map(|at| self.decide((cues.start + scramble(at, cues.len())) as f32).0).collect()
    }
}

#[test]
fn a_correction_changes_the_next_decision_there_and_nothing_elsewhere_until_it_is_undone() {
    let mut class = Class::new("", Fallback::Network);
    class.context.set_policy(class.bot, Some(&untrained(&controls(), 1))).unwrap();
    class.teach(&[0.0, 100.0, 200.0, 900.0], JUMP);
    let start = class.context.save().unwrap();
    let before = [0..1000, 250..1000].map(|cues| class.tour(&start, cues));

    let exact =
        Action { turn_right_deg: 3.7, turn_up_deg: -0.25, axes: [0.123; 64], ..pressing(FIRE) };
    class.show(&[100.0], &exact);
    let id = class.context.end_lesson(class.bot).unwrap().unwrap();
    let (action, why) = class.decide(100.0);
    assert_eq!(
        (action.turn_right_deg, action.turn_up_deg, action.buttons, why.lesson),
        (3.7, -0.25, FIRE, id)
    );
    assert_near(action.axes[0], 0.123, 1e-6);
    assert_eq!(class.decide(600.0).1.fallback, Some(Fallback::Network));
    assert!(class.tour(&start, 250..1000) == before[1] && class.tour(&start, 0..1000) != before[0]);
    assert!(class.lessons.undo() && class.tour(&start, 0..1000) == before[0]);
}

#[test]
fn a_networks_memory_keeps_running_under_a_lesson() {
    let [taught, untaught] = [true, false].map(|taught| {
        let mut class = Class::new("", Fallback::Network);
        class.teach(&[100.0], FIRE);
        class.lessons.set_muted(1, !taught).unwrap();
        class.context.set_policy(class.bot, Some(&untrained(&controls(), 1))).unwrap();
        class
            .context
            .set_handicap(class.bot, &with(|it: &mut Handicap| it.temperature = 0.0))
            .unwrap();
        assert!((0..9).all(|_| (class.decide(100.0).1.lesson == 1) == taught));
        class.decide(900.0).0
    });
    let mut fresh = context(&controls());
    let bot = sure_bot(&mut fresh, &untrained(&controls(), 1));
    assert!(taught == untaught && taught != decide(&mut fresh, bot, &[900.0]));
}

#[test]
fn lessons_are_listed_named_muted_removed_and_saved() {
    let mut class = Class::new("", Fallback::Idle);
    let [first, second] = [FIRE, JUMP].map(|buttons| class.teach(&[100.0, 110.0], buttons));
    let lessons = class.lessons.clone();
    lessons.set_name(first, "Shoot").unwrap();
    lessons.set_muted(second, true).unwrap();
    assert_eq!(class.buttons(100.0), FIRE);
    let (file, listed) = (lessons.to_bytes(), lessons.list());
    assert_eq!(
        Vec::from_iter(listed.iter().map(|it| (it.name.as_str(), it.steps, it.muted))),
        [("Shoot", 2, false), ("Lesson 2", 2, true)]
    );
    lessons.remove(first).unwrap();
    assert_fails(lessons.remove(first), ErrorKind::StaleId, "no lesson with the id 1");
    let undone = [(); 6].map(|()| (class.buttons(100.0), lessons.undo()));
    assert_eq!(
        undone,
        [(0, true), (FIRE, true), (JUMP, true), (JUMP, true), (FIRE, true), (0, false)]
    );

    class.lessons = Lessons::from_bytes(&file, None, None).unwrap();
    class.context.set_lessons(class.bot, Some(&class.lessons), Fallback::Idle).unwrap();
    assert!(class.lessons.list() == listed && class.lessons.to_bytes() == file);
    assert_eq!((class.buttons(100.0), class.teach(&[1.0], 0)), (FIRE, 3));
    (0..file.len())
        .step_by(97)
        .for_each(|cut| assert!(Lessons::from_bytes(&file[..cut], None, None).is_err()));
}

#[test]
fn a_new_lesson_never_rebins_an_older_one() {
    let mut class = Class::new("rough_levels = 0", Fallback::Idle);
    class.teach(&[100.0, 101.0], FIRE);
    let reach =
        |class: &mut Class| (0..500).filter(|&cue| class.buttons(cue as f32) == FIRE).count();
    assert_eq!(reach(&mut class), 16);
    class.teach(&Vec::from_iter((0..600).map(|at| 500.0 + scramble(at, 500) as f32)), JUMP);
    assert_eq!((reach(&mut class), class.buttons(749.0)), (16, JUMP));
}

#[test]
fn hand_set_edges_and_steps_bound_a_lesson_and_rough_levels_come_last() {
    for (bins, inside) in [
        ("edges = [90, 300, 310]", 90..300),
        ("step = 50", 100..150),
        ("range = [20, 420]", 20..120),
    ] {
        let mut class =
            Class::new(&format!("cues = [{{ name = 'feature.cue', {bins} }}]"), Fallback::Idle);
        class.teach(&[100.0], FIRE);
        let close = (0..1000).filter(|&cue| {
            matches!(class.decide(cue as f32).1, Explanation { lesson: 1, resolution: 0.., .. })
        });
        assert!(close.eq(inside), "{bins}");
    }
    let mut class = Class::new(
        "rough_levels = 1\ncues = [{ name = 'feature.cue', step = 100 }]",
        Fallback::Host,
    );
    let [older, newer] = [[50.0], [150.0]].map(|cues| class.teach(&cues, FIRE));
    class.teach(&[450.0], JUMP);
    let answers = [50.0, 150.0, 550.0, 650.0].map(|cue| class.decide(cue).1);
    assert_eq!(
        answers.map(|why| (why.lesson, why.resolution < 0)),
        [(older, false), (newer, false), (3, true), (0, false)]
    );
    let Explanation { fallback, decisions, covered, covered_closely, .. } = answers[3];
    assert_eq!((fallback, decisions, covered, covered_closely), (Some(Fallback::Host), 4, 3, 2));
}

#[test]
fn a_random_fallback_tries_everything_that_the_mask_allows() {
    let mut class = Class::new("", Fallback::Random);
    class.context.set_mask(class.bot, &with(|mask: &mut Mask| mask.buttons = JUMP)).unwrap();
    let actions = (0..3000).map(|_| class.decide(0.0).0);
    let kinds = actions.map(|it| {
        (it.turn_right_deg as i8, it.turn_up_deg as i8, it.buttons, it.choices[0], it.axes[0] > 0.0)
    });
    assert_eq!(kinds.collect::<std::collections::BTreeSet<_>>().len(), 5 * 3 * 2 * 3 * 2);
}

#[test]
fn a_take_over_is_kept_however_it_ends() {
    let endings: [fn(Class); 4] = [
        |mut class| class.context.set_control(class.bot, Source::Policy).unwrap(),
        |mut class| class.context.destroy_agent(class.bot).unwrap(),
        |mut class| class.context.set_lessons(class.bot, None, Fallback::Idle).unwrap(),
        drop,
    ];
    for end in endings {
        let mut class = Class::new("", Fallback::Idle);
        class.show(&[1.0; 3], &pressing(FIRE));
        class.context.reset_agent(class.bot).unwrap();
        class.show(&[1.0; 3], &pressing(FIRE));
        let lessons = class.lessons.clone();
        end(class);
        assert!(matches!(lessons.list()[..], [LessonInfo { steps: 5 | 6, .. }]));
    }
}

#[test]
fn a_take_over_goes_on_through_a_rollback() {
    let mut class = Class::new("", Fallback::Idle);
    class.show(&[1.0; 3], &pressing(FIRE));
    class.context.restore(&class.context.save().unwrap(), &[]).unwrap();
    (0..20).for_each(|_| assert_eq!(class.buttons(1.0), 0));
    assert_eq!(class.context.end_lesson(class.bot).unwrap(), Some(1));
    assert!(class.lessons.list()[0].steps >= 23);
}

#[test]
fn no_rough_level_matches_everything_and_the_top_of_a_range_is_in_its_last_bin() {
    for bins in ["", ", edges = [250, 500, 750]", ", range = [0, 1000]", ", step = 500"] {
        let settings = format!("rough_levels = 8\ncues = [{{ name = 'feature.cue'{bins} }}]");
        let mut class = Class::new(&settings, Fallback::Host);
        class.teach(&[999.0], FIRE);
        assert!(
            class.decide(1000.0).1.covered_closely == 1 && class.buttons(500.0) == FIRE,
            "{bins}"
        );
        assert_eq!(class.decide(499.0).1.fallback, Some(Fallback::Host), "{bins}");
    }
}

#[test]
fn cues_that_were_chosen_for_us_follow_a_schema_that_drops_one() {
    let mut class = Class::new("", Fallback::Idle);
    class.teach(&[100.0], FIRE);
    let later = controls().text().replace("name = \"cue\"", "name = \"other\", default = 0");
    let loaded =
        Lessons::from_bytes(&class.lessons.to_bytes(), Some(&Schema::parse(&later).unwrap()), None);
    assert_eq!(loaded.unwrap().list()[0].steps, 1);
}

#[test]
fn a_distilled_network_follows_the_newest_lesson_over_older_ones_and_their_play() {
    let mut class = Class::new("", Fallback::Idle);
    class.teach(&[100.0; 200], JUMP);
    let recorder = class.context.record_to_memory(&RecorderOptions::default()).unwrap();
    class.context.set_recorder(class.bot, Some(&recorder)).unwrap();
    (0..2000).for_each(|_| assert_eq!(class.buttons(100.0), JUMP));
    recorder.close().unwrap();
    class.teach(&[100.0; 5], FIRE);
    let (played, mut config) =
        ([Recording::from_bytes(&recorder.drain()).unwrap()], quick_training());
    config.epochs = 1;
    let trainer = finish(Trainer::distil(&class.lessons, None, &config, &played).unwrap());
    let mut context = context(&controls());
    let bot = sure_bot(&mut context, &trainer.policy().policy().unwrap());
    assert!((0..50).all(|_| decide(&mut context, bot, &[100.0]).buttons == FIRE));
}

#[test]
fn lessons_follow_a_later_schema_and_other_settings() {
    let mut class = Class::new("", Fallback::Idle);
    class.teach(&[100.0], FIRE);
    let renamed =
        controls().text().replace("name = \"cue\"", "name = \"hint\", formerly = [\"cue\"]");
    let later = Schema::parse(
        &renamed.replace("buttons = [", "buttons = [{ name = \"duck\", default = false }, "),
    )
    .unwrap();
    let (file, mut context) = (class.lessons.to_bytes(), context(&later));
    let bot = agent(&mut context, |_| {});
    assert_fails(
        context.set_lessons(bot, Some(&class.lessons), Fallback::Idle),
        ErrorKind::SchemaMismatch,
        "the lessons",
    );
    for (settings, far) in [(None, 0), (Some("cues = [{ name = 'feature.hint', step = 999 }]"), 2)]
    {
        let lessons = Lessons::from_bytes(&file, Some(&later), settings).unwrap();
        context.set_lessons(bot, Some(&lessons), Fallback::Idle).unwrap();
        assert_eq!([100.0, 900.0].map(|cue| decide(&mut context, bot, &[cue]).buttons), [2, far]);
    }
}

#[test]
fn cues_read_foes_and_walls_by_sector() {
    let (schema, lessons) = (
        Schema::preset("deathmatch").unwrap(),
        Lessons::new(&Schema::preset("deathmatch").unwrap(), "rough_levels = 0").unwrap(),
    );
    let mut context = context(&schema);
    let bot = agent(&mut context, |config| config.feeds_sight = true);
    context.set_lessons(bot, Some(&lessons), Fallback::Idle).unwrap();
    let (wall, foe) = (|column: usize| 4 * 15 + column, |column: usize| 135 + 4 * 15 + column);
    let look = |context: &mut Context, hits: &[(usize, f32)]| {
        let mut distances = [100.0; 270];
        hits.iter().for_each(|&(cell, distance)| distances[cell] = distance);
        context.feed_sight(bot, &distances).unwrap();
        context.step(57_143);
        context.explain(bot).unwrap().lesson == 1
    };
    context.begin_lesson(bot, Source::Script).unwrap();
    look(&mut context, &[(foe(12), 15.0)]);
    look(&mut context, &[(wall(0), 1.0)]);
    context.end_lesson(bot).unwrap();
    assert!(look(&mut context, &[(wall(14), 1.5), (foe(13), 20.0)]));
    assert!(look(&mut context, &[(wall(2), 1.5), (0, 30.0), (14, 1.0)]));
    for other in [(wall(14), 1.0), (wall(0), 20.0), (foe(2), 15.0), (foe(12), 3.0)] {
        assert!(!look(&mut context, &[other]), "{other:?}");
    }
}

#[test]
fn mistakes_are_named() {
    for (settings, words) in [
        ("histroy = 1", "line 1: unknown field `histroy` (did you mean `history`?)"),
        ("history = 9", "history is 9"),
        ("cues = [{ name = 'feature.queue' }]", "cue `feature.queue`"),
        ("cues = [{ name = 'cue' }]", "it must be feature.NAME"),
        ("cues = [{ name = 'feature.cue', edges = [2, 1] }]", "must rise"),
        ("cues = [{ name = 'feature.cue', step = 0 }]", "above 0"),
        ("cues = [{ name = 'feature.cue', step = 1, edges = [1] }]", "no `range` or `step`"),
    ] {
        let message = Lessons::new(&controls(), settings).err().unwrap().to_string();
        assert!(message.contains(words), "{message}");
    }
    let mut context = context(&controls());
    let bot = agent(&mut context, |_| {});
    assert_fails(
        context.begin_lesson(bot, Source::Human),
        ErrorKind::InvalidArgument,
        "no lessons",
    );
    assert_fails(
        context.set_control(bot, Source::Lesson),
        ErrorKind::InvalidArgument,
        "cannot be lesson",
    );
}

#[test]
fn a_short_correction_folds_into_a_network_that_keeps_the_rest() {
    let mut take = Take::new(&controls(), AimSource::Input);
    (0..12_000).for_each(|at| take.frame(&[scramble(at, 1000) as f32], &pressing(JUMP), TENTH));
    let (old, mut config) = ([take.finish()], quick_training());
    config.epochs = 3;
    let shipped = finish(Trainer::new(&controls(), &config, &old, &[]).unwrap()).policy();
    let mut class = Class::new("cues = [{ name = 'feature.cue', step = 250 }]", Fallback::Network);
    class.teach(&[800.0, 850.0, 900.0], FIRE);

    let folded = finish(Trainer::distil(&class.lessons, Some(&shipped), &config, &old).unwrap());
    let mut context = context(&controls());
    let bot = sure_bot(&mut context, &folded.policy().policy().unwrap());
    assert_eq!(
        [100.0, 850.0, 500.0, 980.0].map(|cue| decide(&mut context, bot, &[cue]).buttons),
        [JUMP, FIRE, JUMP, FIRE]
    );
    assert_fails(
        Trainer::resume(&folded.checkpoint(), 1, &old, &[]),
        ErrorKind::InvalidArgument,
        "other recordings",
    );
}
