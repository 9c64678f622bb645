//! The triangles of a glTF 2.0 scene, each where its node puts it.

mod accessor;
mod buffers;
mod document;
mod primitive;

use super::mesh::Mesh;
use crate::output::say;
use accessor::Accessor;
use anyhow::{Context, Result, anyhow, bail, ensure};
use buffers::Buffers;
use document::find;
use glam::{DAffine3, DMat4, DQuat, DVec3};
use gltf::json::{Node, Root, Value};
use std::collections::BTreeSet;
use std::path::Path;

/// As many as a scene takes. A small file can place one mesh millions of times.
const MAX_TRIANGLES: f64 = 30e6;

pub fn parse_binary(bytes: &[u8], folder: &Path) -> Result<Mesh> {
    // The crate takes the header's length on trust.
    let length = bytes.as_chunks().0.get(2).map(|&word| u32::from_le_bytes(word) as usize);
    let whole = length.filter(|&length| length >= 12).and_then(|length| bytes.get(..length));
    let whole = whole.context("the GLB is cut short; copy or export it again")?;
    let glb = gltf::Glb::from_slice(whole).map_err(|cause| match cause {
        gltf::Error::Binary(gltf::binary::Error::Version(version)) => {
            anyhow!("it is a GLB of version {version}; export it as glTF 2.0")
        }
        _ => anyhow!("the GLB is damaged ({cause}); export it again"),
    })?;
    parse(&glb.json, glb.bin.as_deref(), folder)
}

/// `binary` is a GLB's own buffer. Other buffers are files, named from `folder`.
pub fn parse(json: &[u8], binary: Option<&[u8]>, folder: &Path) -> Result<Mesh> {
    let root = document::parse(json)?;
    let buffers = Buffers::new(&root, binary, folder);
    let (skins, nodes): (Vec<_>, Vec<_>) =
        placed_nodes(&root)?.into_iter().partition(|it| root.nodes[it.0].skin.is_some());
    let skinned = skins.iter().filter(|it| root.nodes[it.0].mesh.is_some()).count();
    let named = |index: usize| match &root.nodes[index].name {
        Some(name) => format!("node {index} ({name:.80})"),
        None => format!("node {index}"),
    };
    let counts = nodes.iter().map(|&(index, _)| {
        count_triangles(&root.nodes[index], &buffers).with_context(|| named(index))
    });
    ensure!(
        counts.sum::<Result<f64>>()? <= MAX_TRIANGLES,
        "the level has more than {MAX_TRIANGLES} triangles; export its collision meshes, or leave out small things"
    );
    let mut level = Mesh::default();
    for (index, transform) in nodes {
        add_node(&mut level, &root.nodes[index], transform, &buffers)
            .with_context(|| named(index))?;
    }
    ensure!(
        !level.triangles.is_empty(),
        "its scene has no {}triangles; export the level's meshes with it",
        if skinned > 0 { "unskinned " } else { "" }
    );
    if skinned > 0 {
        say!(
            "warning: {skinned} skinned meshes are taken for characters, and left out of the level"
        );
    }
    Ok(level)
}

/// Each visible node of the scene, with its transform in the world.
fn placed_nodes(root: &Root) -> Result<Vec<(usize, DAffine3)>> {
    let children =
        |node: &Node| Vec::from_iter(node.children.iter().flatten().map(|at| at.value()));
    if root.scene.is_none() && root.scenes.len() > 1 {
        say!(
            "warning: the level has {} scenes and no default, so the first is read",
            root.scenes.len()
        );
    }
    let tops: Vec<_> = if root.scenes.is_empty() {
        let below: BTreeSet<_> = root.nodes.iter().flat_map(children).collect();
        (0..root.nodes.len()).filter(|index| !below.contains(index)).collect()
    } else {
        let scene = find(&root.scenes, "scene", root.scene.map_or(0, |scene| scene.value()))?;
        scene.nodes.iter().map(|node| node.value()).collect()
    };
    let mut waiting: Vec<_> = tops.into_iter().rev().map(|top| (top, DAffine3::IDENTITY)).collect();
    let (mut placed, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some((index, parent)) = waiting.pop() {
        let node = find(&root.nodes, "node", index)?;
        ensure!(
            seen.insert(index),
            "node {index} is in the scene twice, or inside itself; export it again"
        );
        if extension(node, "KHR_node_visibility").is_some_and(|own| own["visible"] == false) {
            continue;
        }
        let transform = parent * local_transform(node);
        placed.push((index, transform));
        waiting.extend(children(node).into_iter().rev().map(|child| (child, transform)));
    }
    Ok(placed)
}

fn local_transform(node: &Node) -> DAffine3 {
    match node.matrix {
        Some(matrix) => DAffine3::from_mat4(DMat4::from_cols_array(&matrix.map(f64::from))),
        None => compose(
            node.translation.map(|own| own.map(f64::from)),
            node.rotation.map(|own| own.0.map(f64::from)),
            node.scale.map(|own| own.map(f64::from)),
        ),
    }
}

fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> DAffine3 {
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        rotation.map_or(DQuat::IDENTITY, |own| DQuat::from_array(own).normalize()),
        translation.map_or(DVec3::ZERO, DVec3::from),
    )
}

fn count_triangles(node: &Node, buffers: &Buffers) -> Result<f64> {
    let Some(mesh) = node.mesh else { return Ok(0.0) };
    let primitives = &find(&buffers.root.meshes, "mesh", mesh.value())?.primitives;
    let counts = primitives.iter().map(|it| Ok(primitive::count(it, buffers)? as f64));
    Ok(counts.sum::<Result<f64>>()? * Instances::of(node, buffers)?.count as f64)
}

fn add_node(level: &mut Mesh, node: &Node, transform: DAffine3, buffers: &Buffers) -> Result<()> {
    let Some(mesh) = node.mesh else { return Ok(()) };
    let mesh = find(&buffers.root.meshes, "mesh", mesh.value())?;
    let weights = node.weights.as_deref().or(mesh.weights.as_deref()).unwrap_or_default();
    let instances = Instances::of(node, buffers)?;
    for primitive in &mesh.primitives {
        let part = primitive::triangles(primitive, weights, buffers)?;
        for instance in (0..instances.count).take_while(|_| !part.triangles.is_empty()) {
            let first = level.vertices.len();
            level.add(&part, transform * instances.transform(instance));
            let is_finite = level.vertices[first..].as_flattened().iter().all(|at| at.is_finite());
            ensure!(is_finite, "a vertex or a transform is not finite");
        }
    }
    Ok(())
}

/// The copies of a node's mesh, such as foliage. Most nodes have one.
struct Instances<'a> {
    count: usize,
    translations: Option<Accessor<'a, 3>>,
    rotations: Option<Accessor<'a, 4>>,
    scales: Option<Accessor<'a, 3>>,
}

impl<'a> Instances<'a> {
    fn of(node: &Node, buffers: &'a Buffers) -> Result<Self> {
        let own = extension(node, "EXT_mesh_gpu_instancing");
        let index = |name: &str| Some(own?["attributes"][name].as_u64()? as usize);
        let vectors = |name| index(name).map(|at| Accessor::new(buffers, at)).transpose();
        let (translations, scales) = (vectors("TRANSLATION")?, vectors("SCALE")?);
        let rotations = index("ROTATION").map(|at| Accessor::new(buffers, at)).transpose()?;
        let counts = translations.iter().chain(&scales).map(|own| own.count);
        let counts: BTreeSet<_> = counts.chain(rotations.iter().map(|own| own.count)).collect();
        if counts.len() > 1 {
            bail!("its instances' accessors differ in length: {counts:?}");
        }
        Ok(Self { count: counts.first().copied().unwrap_or(1), translations, rotations, scales })
    }

    fn transform(&self, at: usize) -> DAffine3 {
        compose(
            self.translations.as_ref().map(|own| own.get(at)),
            self.rotations.as_ref().map(|own| own.get(at)),
            self.scales.as_ref().map(|own| own.get(at)),
        )
    }
}

fn extension<'a>(node: &'a Node, name: &str) -> Option<&'a Value> {
    node.extensions.as_ref()?.others.get(name)
}
