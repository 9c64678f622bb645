use crate::support::*;
use standin::*;

#[test]
fn the_six_sizes_are_within_a_percent_of_the_papers() {
    let published = [628_226, 2_348_698, 5_686_298, 14_881_386, 25_373_290, 36_382_490];
    for (letter, published) in ('A'..='F').zip(published) {
        let ours = Architecture::size(letter).unwrap().parameters(&shooter()).unwrap();
        assert!(ours.abs_diff(published) * 100 < published, "size {letter} has {ours}");
    }
}

#[test]
fn the_shooter_preset_has_the_papers_shape() {
    let (schema, count) = (shooter(), |field| shooter().names(field).len());
    assert_eq!([Field::Layer, Field::Sound, Field::Button].map(count), [10, 6, 11]);
    assert_eq!((schema.aim_angles().0.len(), schema.aim_angles().1.len()), (15, 11));
    let layout = schema.observation_layout();
    assert_eq!((layout.sight.len(), layout.hearing.len()), (15 * 15 * 10, 6 * 8));
}

#[test]
fn a_mistake_names_its_cause() {
    let senses = "features = [{ name = \"a\" }]\n";
    let mistakes = [
        ("buttons = [{ nam = \"b\" }]", "line 3: unknown field `nam` (did you mean `name`?)"),
        ("", "does nothing"),
        ("buttons = [{ name = \"b\" }, { name = \"b\" }]", "`b` is used twice"),
        ("aim = { yaws = [1, -1] }", "aim.yaws must rise"),
        ("aim = { yaws = [0, nan] }", "NaN"),
        ("axes = [{ name = \"x\", range = [1, 1] }]", "the range of axis `x`"),
        (
            "choices = [{ name = \"c\", options = [\"x\", \"y\"], default = \"z\" }]",
            "no option `z`",
        ),
        ("buttons = [{ name = \"l\", mirror = \"r\" }, { name = \"r\" }]", "`l` mirrors `r`"),
        ("mirror = true\naim = { yaws = [-1, 0, 2] }", "the same to the left and to the right"),
        (
            "buttons = [{ name = \"b\" }]\nbearings = [{ name = \"g\", classes = [\"flag\"] }]",
            "class `flag`",
        ),
    ];
    for (lines, cause) in mistakes {
        assert_fails(
            Schema::parse(&format!("decisions_per_second = 10\n{senses}{lines}")),
            ErrorKind::InvalidSchema,
            cause,
        );
    }
    assert_fails(shooter().index(Field::Button, "Fire"), ErrorKind::UnknownName, "known: forward");
}

#[test]
fn the_way_a_schema_is_saved_does_not_matter() {
    let text = shooter().text().to_owned();
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_fails(Schema::from_bytes(&wide), ErrorKind::InvalidSchema, "save it as UTF-8");
    for saved in [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        format!("# note\n\n{}", text.trim()),
    ] {
        assert_eq!(Schema::from_bytes(saved.as_bytes()).unwrap(), shooter());
    }
}
