//! Writes ML-Agents `.demo` files, by field number and apart from the importer's own messages.

use prost::encoding::encode_varint;

fn varint(value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_varint(value, &mut bytes);
    bytes
}

pub fn delimited(message: &[u8]) -> Vec<u8> {
    [&varint(message.len() as u64), message].concat()
}

pub fn whole(field: u64, value: u64) -> Vec<u8> {
    [varint(field << 3), varint(value)].concat()
}

pub fn nested(field: u64, message: &[u8]) -> Vec<u8> {
    [varint(field << 3 | 2), delimited(message)].concat()
}

pub fn float(field: u64, value: f32) -> Vec<u8> {
    [varint(field << 3 | 5), value.to_le_bytes().into()].concat()
}

pub fn floats(field: u64, values: &[f32]) -> Vec<u8> {
    nested(field, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>())
}

pub fn sensor(name: &str, shape: &[u8], values: &[f32]) -> Vec<u8> {
    nested(
        13,
        &[nested(1, shape), nested(4, &floats(1, values)), nested(8, name.as_bytes())].concat(),
    )
}

/// A brain with an action spec.
pub fn brain(continuous: u64, branches: &[u8]) -> Vec<u8> {
    let spec = [whole(1, continuous), whole(2, branches.len() as u64), nested(3, branches)];
    [nested(7, b"Runner?team=0"), nested(9, &spec.concat())].concat()
}

pub fn pair(info: &[Vec<u8>], action: &[Vec<u8>]) -> Vec<u8> {
    [nested(1, &info.concat()), nested(2, &action.concat())].concat()
}

/// As the recorder leaves it on closing, or in a crash.
pub fn demo(brain: &[u8], records: &[Vec<u8>], closed: bool) -> Vec<u8> {
    let count = if closed { whole(3, records.len() as u64) } else { Vec::new() };
    let metadata = [whole(1, 1), nested(2, b"Test"), count].concat();
    let mut file = delimited(&metadata);
    file.resize(33, 0);
    file.extend(delimited(brain));
    file.extend(records.iter().flat_map(|record| delimited(record)));
    file.extend(metadata.iter().filter(|_| closed));
    file
}
