//! Results go to standard output, and everything else to standard error.

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

/// Like `eprintln!`, but a closed stream is no reason to stop working.
macro_rules! say {
    ($($message:tt)+) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)+);
    }};
}

/// Builds [`Figures`] from JSON keys and values.
macro_rules! figures {
    ($($fields:tt)*) => {
        $crate::output::Figures::from(serde_json::json!({ $($fields)* }))
    };
}

pub(crate) use {figures, say};

/// One object with the keys of both.
pub fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(own), Value::Object(more)) = (&mut first, second) {
        own.extend(more);
    }
    first
}

/// What a command found.
pub struct Figures {
    values: Value,
    /// What people read, where a list of the values would not do.
    text: Option<String>,
}

impl From<Value> for Figures {
    fn from(values: Value) -> Self {
        Self { values, text: None }
    }
}

impl Figures {
    pub fn and(self, more: Self) -> Self {
        Self { values: joined(self.values, more.values), ..self }
    }

    pub fn shown_as(self, text: String) -> Self {
        Self { text: Some(text), ..self }
    }

    pub fn into_text(self, json: bool) -> String {
        match self.text {
            _ if json => format!("{}\n", self.values),
            Some(text) => text,
            None => lines(&self.values, 0),
        }
    }
}

fn lines(values: &Value, indent: usize) -> String {
    let fields = || values.as_object().into_iter().flatten();
    let width = fields().map(|(key, _)| key.chars().count()).max().unwrap_or(0);
    let line = |(key, value): (&String, &Value)| match value.as_object() {
        Some(inner) if inner.values().any(Value::is_object) => {
            format!("{:indent$}{key}\n{}", "", lines(value, indent + 2))
        }
        // Sentences get a line each.
        None if value[0].as_str().is_some_and(|first| first.ends_with('.')) => {
            let each =
                value.as_array().into_iter().flatten().map(|item| format!("  {}\n", inline(item)));
            format!("{key}\n{}", each.collect::<String>())
        }
        _ => format!("{:indent$}{key:width$}  {}\n", "", inline(value)),
    };
    fields().map(line).collect()
}

fn inline(value: &Value) -> String {
    let list = |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(", ") };
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => list(items.iter().map(inline).collect()),
        Value::Object(fields) => {
            list(fields.iter().map(|(key, value)| format!("{key} {}", inline(value))).collect())
        }
        _ => match value.as_f64().filter(|_| value.is_f64()) {
            Some(number) if number.abs() >= 100.0 => format!("{number:.0}"),
            Some(number) => format!("{number:.3}"),
            None => value.to_string(),
        },
    }
}

/// A progress bar, which shows only on a terminal.
pub fn progress_bar(label: &'static str, length: u64) -> ProgressBar {
    let template = "{prefix:10} {bar:32} {percent:>3}%  {eta} left  {msg}";
    let style = ProgressStyle::with_template(template).expect("the template is fixed");
    ProgressBar::new(length).with_style(style).with_prefix(label)
}
