//! The conditions and amounts in norms. Every value is a number: true is 1, and anything but 0 is true.

use super::scene::Fact;

const MAX_TOKENS: usize = 200;

/// Whose fact a name means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    /// The actor, or of a pair the one ahead.
    First,
    Second,
    Pair,
    Resource,
    Queue,
}

type Operator = fn(f64, f64) -> f64;

#[derive(Clone)]
pub(super) enum Expression {
    Number(f64),
    Fact(Owner, Fact),
    Apply(Operator, Box<[Expression; 2]>),
}

/// From the loosest to the tightest. `not` binds between `and` and the comparisons.
const OPERATORS: [&[(&str, Operator)]; 5] = [
    &[("or", |a, b| (a != 0.0 || b != 0.0).into())],
    &[("and", |a, b| (a != 0.0 && b != 0.0).into())],
    &[
        ("<", |a, b| (a < b).into()),
        ("<=", |a, b| (a <= b).into()),
        (">", |a, b| (a > b).into()),
        (">=", |a, b| (a >= b).into()),
        ("==", |a, b| (a == b).into()),
        ("!=", |a, b| (a != b).into()),
    ],
    &[("+", |a, b| a + b), ("-", |a, b| a - b)],
    &[("*", |a, b| a * b), ("/", |a, b| if b == 0.0 { 0.0 } else { a / b })],
];
const COMPARISONS: usize = 2;

type Resolve<'a> = &'a dyn Fn(&str) -> Result<(Owner, Fact), String>;

impl Expression {
    pub fn parse(text: &str, resolve: Resolve) -> Result<Self, String> {
        let kind = |character: char| match character {
            _ if character.is_alphanumeric() || "_.".contains(character) => 1,
            '<' | '>' | '=' | '!' | '&' | '|' => 2,
            _ => 0,
        };
        let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
        while let Some(first) = rest.chars().next() {
            let length = if kind(first) == 0 {
                first.len_utf8()
            } else {
                rest.find(|next| kind(next) != kind(first)).unwrap_or(rest.len())
            };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
        if tokens.len() > MAX_TOKENS {
            return Err(format!("it has more than {MAX_TOKENS} words and signs; split the norm"));
        }
        tokens.reverse();
        let parsed = Self::level(&mut tokens, 0, resolve)?;
        tokens.pop().map_or(Ok(parsed), |extra| Err(unexpected(extra)))
    }

    fn level(tokens: &mut Vec<&str>, level: usize, resolve: Resolve) -> Result<Self, String> {
        let Some(operators) = OPERATORS.get(level) else { return Self::operand(tokens, resolve) };
        if level == COMPARISONS && tokens.pop_if(|token| *token == "not").is_some() {
            return Ok(Self::Apply(
                |a, b| (a == b).into(),
                Box::new([Self::level(tokens, level, resolve)?, Self::Number(0.0)]),
            ));
        }
        let mut left = Self::level(tokens, level + 1, resolve)?;
        while let Some(&(_, operator)) =
            operators.iter().find(|known| tokens.last() == Some(&known.0))
        {
            tokens.pop();
            left =
                Self::Apply(operator, Box::new([left, Self::level(tokens, level + 1, resolve)?]));
        }
        Ok(left)
    }

    fn operand(tokens: &mut Vec<&str>, resolve: Resolve) -> Result<Self, String> {
        match tokens.pop().ok_or("it ends where a value should be")? {
            "(" => {
                let inner = Self::level(tokens, 0, resolve)?;
                tokens
                    .pop()
                    .ok_or("a `(` is not closed".into())
                    .and_then(|next| if next == ")" { Ok(inner) } else { Err(unexpected(next)) })
            }
            "-" => Ok(Self::Apply(
                |a, b| a - b,
                Box::new([Self::Number(0.0), Self::operand(tokens, resolve)?]),
            )),
            "true" => Ok(Self::Number(1.0)),
            "false" => Ok(Self::Number(0.0)),
            word if word.starts_with(char::is_alphabetic) => {
                resolve(word).map(|(owner, fact)| Self::Fact(owner, fact))
            }
            word => word
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .map(Self::Number)
                .ok_or_else(|| unexpected(word)),
        }
    }

    pub fn value(&self, read: &impl Fn(Owner, &Fact) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Fact(owner, fact) => read(*owner, fact),
            Self::Apply(operator, sides) => operator(sides[0].value(read), sides[1].value(read)),
        }
    }

    /// Whether it depends on who the actors are.
    pub fn names_actors(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Fact(owner, _) => !matches!(owner, Owner::Resource | Owner::Queue),
            Self::Apply(_, sides) => sides.iter().any(Self::names_actors),
        }
    }
}

fn unexpected(token: &str) -> String {
    let meant = [("&&", "and"), ("&", "and"), ("||", "or"), ("|", "or"), ("!", "not"), ("=", "==")]
        .into_iter()
        .find(|known| known.0 == token);
    meant.map_or_else(
        || format!("`{token}` is out of place"),
        |meant| format!("write `{}` for `{token}`", meant.1),
    )
}
