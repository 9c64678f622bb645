//! A map from above, as SVG: its regions, how visible they are, and some paths.

use super::ground::Ground;
use anyhow::Result;
use standin::{DebugLayer, Waypoint};
use std::fmt::Write;

const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 30.0;

/// Forward is to the right and right is down, so that a grid looks as it does in its file.
pub fn svg(ground: &mut Ground, paths: &[Vec<Waypoint>], enemies: &[[f64; 3]]) -> Result<String> {
    let (coordinates, mut outlines) = (ground.coordinates, ground.map.outlines());
    let corners = || {
        outlines.iter().flat_map(|outline| &outline.1).map(|&point| coordinates.to_metres(point))
    };
    let [low, high] = [f64::min, f64::max].map(|pick| {
        [0, 1].map(|axis| corners().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
    });
    let scale = (WIDTH - 2.0 * MARGIN) / (high[0] - low[0]).max(high[1] - low[1]).max(1e-9);
    let pixel = |point| {
        [0, 1].map(|axis| (coordinates.to_metres(point)[axis] - low[axis]) * scale + MARGIN)
    };
    let points = |line: &mut dyn Iterator<Item = [f64; 3]>| {
        line.map(pixel).map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
    };
    let height = (high[1] - low[1]) * scale + 2.0 * MARGIN;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height:.0}\" stroke-linejoin=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#20242b\"/>\n<g stroke=\"#20242b\" stroke-opacity=\"0.25\" stroke-width=\"{:.2}\">\n",
        (0.03 * scale).min(0.6)
    );

    // Higher storeys cover lower ones.
    let level = |outline: &[[f64; 3]]| {
        outline.first().map_or(0.0, |&point| coordinates.to_metres(point)[2])
    };
    outlines.sort_by(|a, b| level(&a.1).total_cmp(&level(&b.1)));
    let regions = outlines
        .iter()
        .map(|outline| ground.map.region(outline.0))
        .collect::<standin::Result<Vec<_>>>()?;
    let seen = |region: &standin::RegionInfo| region.visibility.iter().sum::<f32>();
    let most = regions.iter().map(seen).fold(0.0, f32::max);
    for (region, (_, outline)) in regions.iter().zip(&outlines) {
        let lightness = if most > 0.0 { 35.0 + 58.0 * seen(region) / most } else { 85.0 };
        let (hue, saturation) = if region.exposure > 0.0 {
            (8, 25.0 + 50.0 * region.exposure.min(1.0))
        } else {
            (210, 25.0)
        };
        writeln!(
            svg,
            "<polygon points=\"{}\" fill=\"hsl({hue},{saturation:.0}%,{lightness:.0}%)\"/>",
            points(&mut outline.iter().copied())
        )?;
    }
    let edges = ground
        .map
        .debug_lines(DebugLayer::Edges)
        .into_iter()
        .map(|edge| format!("M{}", points(&mut [edge.from, edge.to].into_iter())));
    writeln!(
        svg,
        "</g>\n<path d=\"{}\" stroke=\"#000\" fill=\"none\"/>",
        edges.collect::<String>()
    )?;
    let dot = |point, fill: &str| {
        let [x, y] = pixel(point);
        format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"5\" fill=\"{fill}\" stroke=\"#000\"/>\n")
    };
    for path in paths.iter().filter(|path| !path.is_empty()) {
        let line = points(&mut path.iter().map(|point| point.position));
        writeln!(
            svg,
            "<polyline points=\"{line}\" fill=\"none\" stroke=\"#0a8f3c\" stroke-width=\"3\"/>"
        )?;
        svg += &(dot(path[0].position, "#fff") + &dot(path[path.len() - 1].position, "#0a8f3c"));
    }
    svg.extend(enemies.iter().map(|&enemy| dot(enemy, "#e02020")));
    let key = if most > 0.0 {
        "Lighter ground is seen from more places, and red ground by an enemy. "
    } else {
        ""
    };
    writeln!(
        svg,
        "<text x=\"{MARGIN}\" y=\"20\" fill=\"#ddd\" font-family=\"sans-serif\" font-size=\"13\">{key}Paths start at a white dot.</text>\n</svg>"
    )?;
    Ok(svg)
}
