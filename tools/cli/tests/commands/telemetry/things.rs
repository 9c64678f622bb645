//! Entities, targets, logs and the spellings of cells, on tables small enough to work out by hand.

use super::yard::Imported;
use crate::support::*;
use standin::Step;

const COMMAND: &str = "import telemetry ticks.csv --mapping map.toml -o out.rec";
const PICKUPS: &str = "classes = ['kit', 'ammo']
    bearings = [{ name = 'kit', classes = ['kit'] }, { name = 'ammo', classes = ['ammo'] }]";

/// `ann` walks along x at 10 m/s for a second, and `bob` does so 20 m to her right.
fn walkers(schema: &str, mapping: &str) -> Folder {
    let folder = Folder::new();
    let rows = (0..10)
        .map(|tick| format!("{tick},player,ann,{tick},0,0\n{tick},player,bob,{tick},20,0\n"));
    folder.write("ticks.csv", format!("tick,kind,who,x,y,z\n{}", String::from_iter(rows)));
    let controls = "aim = { yaws = [-1, 0, 1] }";
    folder.write("schema.toml", format!("decisions_per_second = 10\n{controls}\n{schema}"));
    let common = "schema = 'schema.toml'
        coordinates = { forward = '+x', up = '+z', handedness = 'left', units_per_metre = 1 }
        time = { column = 'tick', per_second = 10 }
        player = { column = 'who', where = { kind = 'player' } }
        pose = { position = ['x', 'y', 'z'], yaw = { constant = 0 } }";
    folder.write("map.toml", format!("{common}\n{mapping}"));
    folder
}

fn with_table(folder: Folder, table: &str) -> Imported {
    folder.write("more.csv", table);
    Imported::new(folder, &format!("{COMMAND} --table more=more.csv"))
}

/// Something of each of the first player's steps, from an import that said nothing.
#[track_caller]
fn each<T>(imported: &Imported, take: impl Fn(&[f32], &Step) -> T) -> Vec<T> {
    assert_eq!(imported.messages, "");
    let recording = imported.recording();
    let episode = &recording.episodes()[0];
    episode.observations().zip(episode.steps()).map(|(seen, step)| take(&seen, &step)).collect()
}

/// The metres to a bearing's target; 100 is none.
#[track_caller]
fn distances(imported: &Imported, bearing: usize) -> Vec<u32> {
    each(imported, |seen, _| (seen[3 * bearing] * 100.0).round() as u32)
}

#[test]
fn entities_in_the_players_table_move_and_vanish() {
    let folder = walkers(
        PICKUPS,
        "[[entities]]
        where = { kind = ['kit', 'ammo'] }
        id = 'who'
        class = { column = 'kind' }
        position = ['x', 'y', 'z']
        radius = 0.3",
    );
    let kit = (2..6).map(|tick| format!("{tick},kit,k,{},0,0\n", 20 + 3 * tick));
    let ammo = (0..10).map(|tick| format!("{tick},ammo,a,50,0,0\n"));
    folder.write("ticks.csv", folder.text("ticks.csv") + &String::from_iter(kit.chain(ammo)));
    let imported = Imported::new(folder, COMMAND);
    assert_eq!(distances(&imported, 0), [100, 100, 24, 26, 28, 30, 100, 100, 100, 100]);
    assert_eq!(distances(&imported, 1), [50, 49, 48, 47, 46, 45, 44, 43, 42, 41]);
}

#[test]
fn a_second_table_may_list_only_changes_on_a_clock_of_its_own() {
    let mapping = "[[entities]]
        table = 'more'
        time = 'ms'
        per_second = 1000
        lasts_seconds = inf
        id = 'id'
        class = { column = 'type', names = { Medkit = 'kit' }, otherwise = 'ammo' }
        present = { column = 'what', one_of = ['spawned'] }
        position = ['x', { constant = 0 }, { constant = 0 }]
        radius = 0.3";
    let table =
        "ms,id,type,what,x\n-5000,1,Medkit,spawned,30\n250,1,Medkit,taken,\n700,1,Medkit,spawned,40
        800,2,Shells,spawned,60";
    let imported = with_table(walkers(PICKUPS, mapping), table);
    assert_eq!(distances(&imported, 0), [30, 29, 28, 100, 100, 100, 100, 33, 32, 31]);
    assert_eq!(distances(&imported, 1)[7..], [100, 52, 51]);

    let off_the_clock = with_table(walkers(PICKUPS, &mapping.replace("1000", "10")), table);
    off_the_clock.assert_warns("things", &["(entities.1.time)", "the players' clock"]);
    let fleeting = with_table(walkers(PICKUPS, &mapping.replace("lasts_seconds = inf", "")), table);
    fleeting.assert_warns("things", &["say how long a row holds"]);
    walkers(PICKUPS, mapping).assert_fails(COMMAND, 1, "give it with --table more=FILE");
}

#[test]
fn a_projectile_lasts_as_long_as_it_is_told_and_takes_its_owners_side() {
    let folder = walkers(
        "classes = ['smoke']\nbearings = [{ name = 'theirs', classes = ['smoke'], team = 'foe' }]",
        "[[entities]]
        table = 'more'
        class = 'smoke'
        owner = 'by'
        lasts_seconds = 0.3
        position = ['x', 'y', 'y']
        radius = 2",
    );
    folder.write("map.toml", folder.text("map.toml").replace("where =", "team = 'who', where ="));
    let imported = with_table(folder, "tick,by,x,y\n2,bob,40,0\n3,ann,12,0");
    assert_eq!(distances(&imported, 0), [100, 100, 38, 37, 36, 100, 100, 100, 100, 100]);
    let line = format!("{COMMAND} --table more=more.csv --svg more.csv");
    imported.folder.assert_fails(&line, 1, "more.csv");
}

#[test]
fn an_entity_is_seen_with_its_shape() {
    let folder = walkers(
        "classes = ['crate']
        sight = { yaws = [0], layers = [{ name = 'world' }, { name = 'crate', classes = ['crate'] }] }",
        "body = { radius = 0.4, height = 1.8, eye_height = 1.6 }
        [[entities]]
        table = 'more'
        fixed = true
        class = 'crate'
        position = 'at'
        center_height = 1
        size = [4, 2, 2]",
    );
    folder.write("more.csv", "at\n\"(32, 0, 0)\"");
    let corners = "v -9 -9 0\nv 50 -9 0\nv 50 30 0\nv -9 30 0\nv 50 -9 9\nv 50 30 9\n";
    folder.write("level.obj", format!("{corners}f 1 2 3 4\nf 2 3 6 5"));
    let imported = Imported::new(folder, &format!("{IMPORT} --table more=more.csv"));
    let metres = each(&imported, |seen, _| [seen[0], seen[1]].map(|part| (part * 100.0).round()));
    assert_eq!([metres[0], metres[9]], [[50.0, 30.0], [41.0, 21.0]]);
}

#[test]
fn a_bearing_points_at_a_named_entity_or_player() {
    let schema = "bearings = [{ name = 'site' }, { name = 'mate' }]";
    let mapping = "targets = { site = { entity = 'B' }, mate = { player = 'bob' } }
        entities = [{ table = 'more', fixed = true, id = 'name', position = ['x', 'y', 'y'] }]";
    let table = "name,x,y\nA,15,0\nB,70,0";
    let imported = with_table(walkers(schema, mapping), table);
    assert_eq!(distances(&imported, 0)[..3], [70, 69, 68]);
    assert_eq!(distances(&imported, 1), [20; 10]);
    let misspelt = with_table(walkers(schema, &mapping.replace("'B'", "'C'")), table);
    misspelt.assert_warns("signals", &["no entity is called `C`; there are `A`, `B`"]);
}

#[test]
fn a_log_gives_events_sounds_and_presses() {
    let schema =
        "sounds = [{ name = 'shot' }]\nhearing = { directions = 4 }\nbuttons = [{ name = 'fire' }]";
    let mapping = "log = [
        { table = 'more', where = { what = 'shot' }, player = 'by', sound = 'shot', button = 'fire' },
        { table = 'more', where = { what = 'boom' }, sound = 'shot', position = ['n', 'n0', 'n0'] },
        { table = 'more', where = { what = 'hit' }, player = 'by', event = { column = 'what' }, value = 'n' },
    ]";
    let table = "tick,what,by,n,n0\n2,shot,bob,,\n4.5,shot,ann,,\n5,hit,ann,35,\n7,boom,,-20,0";
    let imported = with_table(walkers(schema, mapping), table);
    let heard = each(&imported, |seen, _| seen.iter().position(|&loudness| loudness > 0.0));
    let heard = Vec::from_iter((0..).zip(heard).filter_map(|(step, way)| Some((step, way?))));
    assert_eq!(heard, [(2, 1), (7, 2)], "to the right, and then behind");
    assert_eq!(each(&imported, |_, step| step.action.buttons), [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
    let recording = imported.recording();
    let events =
        recording.episodes()[0].events().map(|event| format!("{} {}", event.name, event.value));
    assert_eq!(Vec::from_iter(events), ["hit 35"]);

    let strangers =
        with_table(walkers(schema, mapping), &table.replace("ann", "7").replace("bob", "8"));
    strangers.assert_warns("things", &["(log.1.player)", "both must be named alike"]);
    let in_capitals = with_table(walkers(schema, mapping), &table.replace("bob", "Bob"));
    in_capitals.assert_warns("things", &["`Bob` is not the player `bob`"]);
}

#[test]
fn cells_may_hold_dates_vectors_words_and_gaps() {
    let folder = Folder::new();
    folder.write(
        "schema.toml",
        "decisions_per_second = 10
        features = [{ name = 'health', range = [0, 100] }]
        buttons = [{ name = 'jump' }]
        choices = [{ name = 'gun', options = ['rifle', 'knife'] }]
        axes = [{ name = 'walk' }]",
    );
    let mapping = "schema = 'schema.toml'
        coordinates = { forward = '+x', up = '+z', handedness = 'left', units_per_metre = 1 }
        time = { column = 'when', per_second = 1 }
        pose = { position = 'at', yaw = { constant = 0 } }
        features = { health = { column = 'hp', empty = 'previous' } }
        buttons = { jump = { column = 'keys', word = 'space' } }
        choices = { gun = { column = 'item', names = { ak = 'rifle' }, otherwise = 'knife' } }
        axes = { walk = { column = 'stick', part = 2, scale = 0.01 } }";
    folder.write("map.toml", mapping);
    folder.write(
        "ticks.csv",
        "when;at;hp;keys;item;stick
        2026-01-31T23:59:59.9Z;X=1 Y=2 Z=3;50;W+Space;ak;[0, 100]
        2026-02-01 00:00:00;(1.5, 2, 3);;Backspace;axe;[0, -50]
        2026-02-01T00:00:00.1Z;2 2 3;25;;AK;[0, 0]",
    );
    let imported = Imported::new(folder, COMMAND);
    let steps = each(&imported, |seen, Step { position, action, .. }| {
        (position[0], seen[0], action.buttons, action.choices[0], action.axes[0])
    });
    assert_eq!(steps, [(1.0, 0.5, 1, 0, 1.0), (1.5, 0.5, 0, 1, -0.5), (2.0, 0.25, 0, 0, 0.0)]);

    let folder = imported.folder;
    folder.write("map.toml", mapping.replace(", empty = 'previous'", ""));
    folder.assert_fails(COMMAND, 1, "line 3, column `hp`: the cell is empty");
    folder.write("map.toml", mapping.replace(", scale = 0.01", ""));
    Imported::new(folder, COMMAND)
        .assert_warns("signals", &["(axes.walk)", "cut off outside its range"]);
}
