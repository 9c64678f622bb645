//! The columns of a delimited table, wherever its header stands and however its numbers are spelt.

use anyhow::{Context, Result, bail, ensure};
use csv::{ReaderBuilder, StringRecord};
use standin::typed::no_such;
use std::collections::BTreeMap;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How far down a title or notes may push the header.
const HEADER_SEARCH_LINES: usize = 100;

#[derive(PartialEq)]
enum Kind {
    Number,
    /// Any text, read as its rank among the column's texts.
    Label,
    /// One of these names or its index, read as the index.
    Option(Vec<String>),
}

/// The columns to read. Asking for one returns its place in each row.
#[derive(Default)]
pub struct Columns(Vec<(String, Kind)>);

impl Columns {
    pub fn number(&mut self, name: &str) -> usize {
        self.add(name, Kind::Number)
    }

    pub fn label(&mut self, name: &str) -> usize {
        self.add(name, Kind::Label)
    }

    pub fn option(&mut self, name: &str, options: &[&str]) -> usize {
        self.add(name, Kind::Option(options.iter().map(|&option| option.to_owned()).collect()))
    }

    fn add(&mut self, name: &str, kind: Kind) -> usize {
        let column = (name.to_owned(), kind);
        self.0.iter().position(|known| *known == column).unwrap_or_else(|| {
            self.0.push(column);
            self.0.len() - 1
        })
    }
}

pub struct Table {
    width: usize,
    cells: Vec<f64>,
    lines: Vec<u64>,
    /// For each column of labels, its texts in order.
    labels: Vec<Vec<String>>,
}

impl Table {
    pub fn parse(text: &str, columns: &Columns) -> Result<Self> {
        let header = Header::find(text, columns)?;
        let width = columns.0.len();
        let mut table = Self { width, cells: Vec::new(), lines: Vec::new(), labels: Vec::new() };
        let mut labels = vec![BTreeMap::new(); width];
        let (body, mut record) = (&text[header.end..], StringRecord::new());
        let (mut reader, mut line, mut counted) =
            (reader(body, header.delimiter), header.line + 1, 0);
        while reader.read_record(&mut record)? {
            // The reader's own line numbers stand before any blank lines that it skipped.
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let start = body.len() - body[start..].trim_start_matches('\n').len();
            line += body[counted..start].matches('\n').count() as u64;
            counted = start;
            if record.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let filled =
                (0..record.len()).rfind(|&at| !record[at].trim().is_empty()).map_or(0, |at| at + 1);
            ensure!(
                record.len() >= header.names.len() && filled <= header.names.len(),
                "line {line}: the row has {} cells and the header has {}",
                record.len(),
                header.names.len()
            );
            for (((name, kind), &at), labels) in
                columns.0.iter().zip(&header.places).zip(&mut labels)
            {
                let value = cell(record[at].trim(), kind, header.delimiter, labels);
                table.cells.push(value.with_context(|| format!("line {line}, column `{name}`"))?);
            }
            table.lines.push(line);
        }
        ensure!(!table.lines.is_empty(), "there are no rows under the header");
        table.labels =
            labels.into_iter().enumerate().map(|(slot, seen)| table.rank(slot, seen)).collect();
        Ok(table)
    }

    /// Numbers a column's labels by their text, so that the order of the rows does not matter.
    fn rank(&mut self, slot: usize, seen: BTreeMap<String, usize>) -> Vec<String> {
        let mut ranks = vec![0.0; seen.len()];
        seen.values().enumerate().for_each(|(rank, &first_seen)| ranks[first_seen] = rank as f64);
        if !seen.is_empty() {
            self.cells[slot..]
                .iter_mut()
                .step_by(self.width)
                .for_each(|cell| *cell = ranks[*cell as usize]);
        }
        seen.into_keys().collect()
    }

    /// Each row with its line number.
    pub fn rows(&self) -> impl Iterator<Item = (u64, &[f64])> {
        self.lines.iter().copied().zip(self.cells.chunks(self.width))
    }

    pub fn labels(&self, slot: usize) -> &[String] {
        &self.labels[slot]
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

fn cell(
    text: &str,
    kind: &Kind,
    delimiter: u8,
    labels: &mut BTreeMap<String, usize>,
) -> Result<f64> {
    ensure!(!text.is_empty(), "the cell is empty");
    let parsed = number(text, delimiter);
    match kind {
        Kind::Number => parsed.with_context(|| format!("`{text}` is not a finite number")),
        Kind::Label => {
            // A spreadsheet may have turned player 1 into 1.0.
            let whole = parsed.filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
            let next = labels.len();
            Ok(*labels
                .entry(whole.map_or_else(|| text.to_owned(), |number| number.to_string()))
                .or_insert(next) as f64)
        }
        Kind::Option(options) => {
            let named = options.iter().position(|option| option == text);
            let named = named
                .or_else(|| options.iter().position(|option| option.eq_ignore_ascii_case(text)));
            let index =
                named.or_else(|| (0..options.len()).find(|&index| parsed == Some(index as f64)));
            Ok(index.with_context(|| format!("`{text}` is not one of {}", options.join(", ")))?
                as f64)
        }
    }
}

fn number(text: &str, delimiter: u8) -> Option<f64> {
    let unusual = || match text.to_ascii_lowercase().as_str() {
        "true" | "yes" => Some(1.0),
        "false" | "no" => Some(0.0),
        // Between commas, "1,234" could as well be a thousand.
        _ if delimiter == b',' => text.replace('\u{2212}', "-").parse().ok(),
        _ => text.replace('\u{2212}', "-").replace(',', ".").parse().ok(),
    };
    text.parse().ok().or_else(unusual).filter(|number: &f64| number.is_finite())
}

struct Header {
    delimiter: u8,
    line: u64,
    /// Where the rows under it start.
    end: usize,
    names: Vec<String>,
    /// For each wanted column that it has, the place among `names`.
    places: Vec<usize>,
}

impl Header {
    /// The first line that, split by some delimiter, names the most of the wanted columns.
    fn find(text: &str, columns: &Columns) -> Result<Self> {
        let (mut best, mut end): (Option<Self>, _) = (None, 0);
        for (line, content) in (1..).zip(text.split_inclusive('\n').take(HEADER_SEARCH_LINES)) {
            end += content.len();
            for delimiter in DELIMITERS {
                let Some(Ok(record)) =
                    reader(content.trim_start_matches('#'), delimiter).into_records().next()
                else {
                    continue;
                };
                let mut names: Vec<_> =
                    record.iter().map(|name| name.trim().trim_matches('"').to_owned()).collect();
                names.truncate(
                    names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1),
                );
                let places: Vec<_> = columns
                    .0
                    .iter()
                    .filter_map(|column| matches(&names, &column.0).pop())
                    .collect();
                if places.len() > best.as_ref().map_or(0, |best| best.places.len()) {
                    best = Some(Self { delimiter, line, end, names, places });
                }
            }
        }
        let Some(header) = best else {
            let wanted: Vec<_> = columns.0.iter().map(|column| column.0.as_str()).collect();
            bail!("no line is a header with the columns {}", wanted.join(", "));
        };
        for (name, _) in &columns.0 {
            let line = header.line;
            match matches(&header.names, name).len() {
                0 => bail!("line {line}: {}", no_such("column", name, &header.names)),
                1 => {}
                count => bail!("line {line}: {count} columns are called `{name}`"),
            }
        }
        Ok(header)
    }
}

/// The places of the names that are `wanted`: exactly, or else but for case, spaces and hyphens.
fn matches(names: &[String], wanted: &str) -> Vec<usize> {
    let loose = |name: &str| name.to_lowercase().replace([' ', '-'], "_");
    let exact = names.iter().any(|name| name == wanted);
    let same = |name: &str| if exact { name == wanted } else { loose(name) == loose(wanted) };
    (0..names.len()).filter(|&at| same(&names[at])).collect()
}
