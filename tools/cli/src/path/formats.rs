//! The files of path-finding benchmarks: Moving AI grids, Polyanya meshes, and their scenarios.

use anyhow::{Context, Result, bail, ensure};
use standin::{NavGrid, NavMap, NavMesh};
use std::str::FromStr;

/// Adds a `.map` file, with x along its rows and y down them.
pub fn add_grid(map: &mut NavMap, text: &str) -> Result<()> {
    let (mut lines, mut sizes) = ((1..).zip(text.lines().map(str::trim)), [None; 2]);
    for (number, line) in lines.by_ref().take_while(|line| !line.1.eq_ignore_ascii_case("map")) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if let Some(which) =
            ["width", "height"].iter().position(|name| key.eq_ignore_ascii_case(name))
        {
            sizes[which] = Some(
                value
                    .trim()
                    .parse::<u32>()
                    .ok()
                    .with_context(|| format!("line {number}: `{value}` is not a {key}"))?,
            );
        }
    }
    let (width, height) =
        sizes[0].zip(sizes[1]).context("a grid starts with `height N`, `width N` and `map`")?;
    let (mut cells, mut rows) = (Vec::new(), 0);
    for (number, line) in lines.filter(|line| !line.1.is_empty()) {
        let count = line.chars().count();
        ensure!(
            count == width as usize,
            "line {number}: the row has {count} cells, and the width is {width}"
        );
        for mark in line.chars() {
            cells.push(match mark.to_ascii_uppercase() {
                '.' | 'G' | 'S' => 1,
                '@' | 'O' | 'T' | 'W' | '#' => 0,
                _ => bail!("line {number}: `{mark}` is no kind of cell; use `.` for open ground and `@` for a wall"),
            });
        }
        rows += 1;
    }
    ensure!(rows == height, "it has {rows} rows, and the height is {height}");
    Ok(map.add_grid(0, &NavGrid::new(width, &cells))?)
}

/// Words with their lines, without `//` comments.
struct Words<'a>(Box<dyn Iterator<Item = (usize, &'a str)> + 'a>);

impl<'a> Words<'a> {
    fn new(text: &'a str) -> Self {
        let lines = (1..).zip(text.lines().map(|line| line.split("//").next().unwrap_or_default()));
        Self(Box::new(
            lines
                .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word))),
        ))
    }

    fn next<T: FromStr>(&mut self, what: &str) -> Result<T> {
        let (line, word) =
            self.0.next().with_context(|| format!("it ends where {what} should be"))?;
        word.parse().ok().with_context(|| format!("line {line}: `{word}` is not {what}"))
    }

    fn several<T: FromStr>(&mut self, count: u32, what: &str) -> Result<Vec<T>> {
        (0..count).map(|_| self.next(what)).collect()
    }
}

/// What a [`NavMesh`] borrows.
#[derive(Clone, Default)]
pub struct Mesh {
    pub vertices: Vec<[f64; 3]>,
    pub indices: Vec<u32>,
    pub sizes: Vec<u32>,
    pub walls: Vec<u8>,
}

impl Mesh {
    pub fn add_to(&self, map: &mut NavMap, part: u32) -> standin::Result<()> {
        let mut mesh = NavMesh::new(&self.vertices, &self.indices);
        (mesh.sizes, mesh.walls) = (&self.sizes, &self.walls);
        map.add_mesh(part, &mesh)
    }
}

/// Reads a `.mesh` file of format 2 or 3.
pub fn mesh(text: &str) -> Result<Mesh> {
    let mut words = Words::new(text);
    ensure!(
        words.next::<String>("`mesh`")?.eq_ignore_ascii_case("mesh"),
        "a mesh starts with the word `mesh`"
    );
    let format: u32 = words.next("a format")?;
    ensure!((2..=3).contains(&format), "it has mesh format {format}; only 2 and 3 can be read");
    let (vertex_count, face_count): (u32, u32) = (words.next("a count")?, words.next("a count")?);
    let Mesh { mut vertices, mut indices, mut sizes, mut walls } = Mesh::default();
    for _ in 0..vertex_count {
        vertices.push([words.next("a coordinate")?, words.next("a coordinate")?, 0.0]);
        let around = if format == 2 { words.next("a count")? } else { 0 };
        words.several::<i64>(around, "a polygon's number")?;
    }
    // Format 3 counts from 1, and marks a wall with 0 or a negative number.
    let first = format - 2;
    for face in 0..face_count {
        let is_open = format == 2 || words.next::<u8>("0 or 1")? != 0;
        let size = words.next("a count")?;
        let corners = words.several::<u32>(size, "a vertex's number")?;
        let beyond = words.several::<i64>(size, "a polygon's number")?;
        if let Some(wrong) =
            corners.iter().find(|corner| corner.wrapping_sub(first) >= vertex_count)
        {
            bail!("polygon {} names vertex {wrong}, and there are {vertex_count}", face + first);
        }
        if is_open {
            indices.extend(corners.iter().map(|corner| corner - first));
            // Each neighbour lies across the edge that ends at its vertex.
            walls.extend(
                beyond
                    .iter()
                    .cycle()
                    .skip(1)
                    .take(beyond.len())
                    .map(|&other| u8::from(other < first.into())),
            );
            sizes.push(size);
        }
    }
    if let Some((line, word)) = words.0.next() {
        bail!("line {line}: `{word}` comes after the last of the {face_count} polygons");
    }
    Ok(Mesh { vertices, indices, sizes, walls })
}

/// Each start and goal of a `.scen` file, or of a table with the columns sx, sy, gx and gy, and perhaps sz and gz.
pub fn scenarios(text: &str) -> Result<Vec<[[f64; 3]; 2]>> {
    let lines = || {
        (1..)
            .zip(text.lines().map(str::trim))
            .filter(|line| line.1.contains(char::is_alphanumeric) && !is_comment(line.1))
    };
    let number = |line: usize, word: &str| {
        let value = word.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite());
        value.with_context(|| format!("line {line}: `{word}` is not a finite number"))
    };
    let table = lines().find_map(|(number, line)| {
        let split = |&mark: &char| fields(line, mark).map(str::to_lowercase).collect::<Vec<_>>();
        let mark = [',', ';', '\t', '|', ' '].into_iter().find(|mark| {
            ["sx", "sy", "gx", "gy"]
                .iter()
                .all(|name| split(mark).iter().any(|field| field == name))
        })?;
        let names = split(&mark);
        Some((
            number,
            mark,
            names.len(),
            ["sx", "sy", "sz", "gx", "gy", "gz"]
                .map(|name| names.iter().position(|field| field == name)),
        ))
    });
    if let Some((header, mark, count, columns)) = table {
        let row = |(line, text)| {
            let row: Vec<_> = fields(text, mark).collect();
            ensure!(
                row.iter().skip(count).all(|field| field.is_empty()),
                "line {line} has {} fields, and the header has {count}",
                row.len()
            );
            let read = |column: Option<usize>| {
                column.map_or(Ok(0.0), |at| number(line, row.get(at).unwrap_or(&"")))
            };
            let values = columns.into_iter().map(read).collect::<Result<Vec<_>>>()?;
            Ok([0, 3].map(|first| std::array::from_fn(|axis| values[first + axis])))
        };
        return lines().filter(|line| line.0 > header).map(row).collect();
    }
    let row = |(line, text): (usize, &str)| {
        // A map's name may hold spaces, so the fields are counted from the end.
        let words: Vec<_> = text.split_whitespace().collect();
        let [_, _, _, _, .., sx, sy, gx, gy, _] = words[..] else {
            bail!(
                "line {line} is neither a scenario of nine fields, nor a table's header with sx, sy, gx and gy"
            );
        };
        Ok([
            [number(line, sx)?, number(line, sy)?, 0.0],
            [number(line, gx)?, number(line, gy)?, 0.0],
        ])
    };
    let is_title = |line: &str| {
        ["version", "bucket"].iter().any(|start| line.to_lowercase().starts_with(start))
    };
    lines().filter(|line| !is_title(line.1)).map(row).collect()
}

/// A spreadsheet's `#VALUE!` or `#N/A` is a cell.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(|first: char| first.is_ascii_uppercase()))
}

fn fields(line: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let split = line.split(move |character| {
        quoted ^= character == '"';
        character == mark && !quoted
    });
    split
        .map(|field| field.trim().trim_matches('"').trim())
        .filter(move |field| mark != ' ' || !field.is_empty())
}
