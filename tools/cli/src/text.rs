//! Text files as people save them: gzipped, in UTF-8 or UTF-16, with any line ending.

use crate::files;
use anyhow::{Context, Error, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use std::io::{self, Read};
use std::path::Path;

const MAX_UNZIPPED_BYTES: u64 = 4 << 30;
/// Real tables shrink about fourfold, and a file made to exhaust memory a thousandfold.
const MAX_ZIP_RATIO: u64 = 100;
const ALWAYS_UNZIPPED_BYTES: u64 = 16 << 20;
const NOT_TEXT: &str = "it is not text; save it as UTF-8";

/// The file's text, with `\n` between lines.
pub fn read(path: &Path) -> Result<String> {
    decode(files::read(path)?).with_context(|| path.display().to_string())
}

pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    standin::typed::parse_toml(text).map_err(Error::msg)
}

/// Measures first, so that a refusal takes no memory.
fn unzip(zipped: &[u8]) -> Result<Vec<u8>> {
    let most =
        (zipped.len() as u64 * MAX_ZIP_RATIO).clamp(ALWAYS_UNZIPPED_BYTES, MAX_UNZIPPED_BYTES);
    let size = io::copy(&mut MultiGzDecoder::new(zipped).take(most + 1), &mut io::sink())?;
    ensure!(
        size <= most,
        "it holds more than {most} bytes, the limit for a file of its size; unzip it yourself"
    );
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    MultiGzDecoder::new(zipped).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(mut bytes: Vec<u8>) -> Result<String> {
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes = unzip(&bytes).context("cannot unzip it")?;
    }
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let mut text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ if bytes.contains(&0) => bail!(NOT_TEXT),
        // What is not UTF-8 is read as Latin-1, which keeps different names different.
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()),
    };
    ensure!(!text.contains('\0'), NOT_TEXT);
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
