//! Text files as people save them: gzipped, in UTF-8 or UTF-16, with any line ending.

use crate::files;
use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::MultiGzDecoder;
use std::io::Read;
use std::path::Path;

const MAX_UNZIPPED_BYTES: u64 = 4 << 30;

/// The file's text, with `\n` between lines.
pub fn read(path: &Path) -> Result<String> {
    decode(files::read(path)?).with_context(|| path.display().to_string())
}

pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|cause| {
        let before = cause.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        anyhow!("line {}: {}", before.split('\n').count(), cause.message())
    })
}

fn decode(mut bytes: Vec<u8>) -> Result<String> {
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let zipped = std::mem::take(&mut bytes);
        let mut reader = MultiGzDecoder::new(zipped.as_slice()).take(MAX_UNZIPPED_BYTES);
        reader.read_to_end(&mut bytes).context("cannot unzip it")?;
        ensure!(reader.limit() > 0, "it unzips to more than {MAX_UNZIPPED_BYTES} bytes; split it");
    }
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let mut text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        // What is not UTF-8 is read as Latin-1, which keeps different names different.
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()),
    };
    ensure!(!text.contains('\0'), "it is not text; save it as UTF-8");
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::decode;
    use std::io::Write;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let wide =
            |unit: fn(u16) -> [u8; 2]| "\u{feff}é\nb".encode_utf16().flat_map(unit).collect();
        let mut zipped = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        zipped.write_all("é\nb".as_bytes()).unwrap();
        let saved: [Vec<u8>; 6] = [
            "\u{feff}é\r\nb".into(),
            "é\rb".into(),
            b"\xe9\nb".into(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            zipped.finish().unwrap(),
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).unwrap(), "é\nb");
        }
        assert!(decode(b"a\0b".into()).is_err());
    }
}
