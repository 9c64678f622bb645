//! Text that people type: TOML, and names that they may misspell.

const MAX_TOML_BYTES: usize = 4 << 20;
/// A schema may have thousands of features.
const MOST_LISTED: usize = 40;

/// A fault is given with its line and its cause.
pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    if text.len() > MAX_TOML_BYTES {
        return Err(format!("it is {} bytes long; the limit is {MAX_TOML_BYTES}", text.len()));
    }
    toml::from_str(text).map_err(|cause| {
        let before = cause.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("line {}: {}", before.split('\n').count(), with_suggestion(cause.message()))
    })
}

/// Adds the likeliest name to serde's message about an unknown one. Others stay as they are.
pub fn with_suggestion(message: &str) -> String {
    let suggested = || {
        let (fault, expected) = message.strip_prefix("unknown ")?.rsplit_once("`, expected ")?;
        let (kind, name) = fault.split_once('`')?;
        let known: Vec<_> = expected.split('`').skip(1).step_by(2).collect();
        Some(format!("unknown {kind}{}, expected {expected}", misspelt(name, &known)))
    };
    suggested().unwrap_or_else(|| message.to_owned())
}

/// Says that `name` is none of the `known` names of its `kind`.
pub fn no_such(kind: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    let list = match known.split_at_checked(MOST_LISTED) {
        _ if known.is_empty() => "none".to_owned(),
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => known.join(", "),
    };
    format!("there is no {kind} {}; known: {list}", misspelt(name, &known))
}

/// The name in quotes, and then the known one that is nearest, if any is near.
fn misspelt(name: &str, known: &[&str]) -> String {
    // Comparing takes the product of two lengths.
    let plain = |text: &str| text[..text.floor_char_boundary(64)].to_lowercase().replace('-', "_");
    let typed = plain(name);
    let slips = |other: &str| {
        let other = plain(other);
        let slips = strsim::osa_distance(&typed, &other);
        let is_cut_short = typed.len() >= 4 && other.contains(&typed);
        (slips <= typed.len().max(other.len()) / 3 || is_cut_short).then_some(slips)
    };
    let near = known.iter().filter_map(|&other| Some((slips(other)?, other)));
    match near.min_by_key(|near| near.0) {
        Some((_, meant)) => format!("`{name}` (did you mean `{meant}`?)"),
        None => format!("`{name}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_is_near_is_suggested() {
        let known = ["fire", "max_jump", "decisions_per_second", "yaws"];
        let cases = [
            ("Fire", Some("fire")),
            ("frie", Some("fire")),
            ("max-jmp", Some("max_jump")),
            ("MaxJump", Some("max_jump")),
            ("decisions", Some("decisions_per_second")),
            ("yaw", Some("yaws")),
            ("rate", None),
            ("", None),
        ];
        for (typed, meant) in cases {
            let hint = meant.map(|meant| format!(" (did you mean `{meant}`?)"));
            assert_eq!(misspelt(typed, &known), format!("`{typed}`{}", hint.unwrap_or_default()));
        }
    }

    #[test]
    fn a_long_list_of_names_is_cut() {
        let known: Vec<_> = (0..1000).map(|number| format!("ray{number}")).collect();
        let message = no_such("feature", "rya999", &known);
        assert!(message.contains("did you mean `ray999`?") && message.ends_with("and 960 more"));
    }
}
