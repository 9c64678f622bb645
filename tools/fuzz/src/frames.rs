//! Mends the lengths and checksums of a changed file, which would otherwise be refused before it was parsed.

const TAGS: &[u8] = b"HEADCHNKDONEINT8FP32MAPSONNXLSNSSTATNMAPWPNSDUELPRACSTYLWRLD";

fn is_tag(bytes: &[u8]) -> bool {
    // Each comparison is slow under the fuzzer, which watches them.
    bytes[..2].iter().all(u8::is_ascii_uppercase)
        && TAGS.chunks(4).any(|tag| bytes.starts_with(tag))
}

/// From the last frame to the first, since lessons hold recordings.
pub fn mended(file: &[u8]) -> Vec<u8> {
    let (mut file, mut next) = (file.to_vec(), file.len());
    for start in (0..file.len().saturating_sub(15)).rev() {
        // A length that follows NMAP may make it read as MAPS.
        if !is_tag(&file[start..]) || is_tag(&file[start.max(1) - 1..]) {
            continue;
        }
        let (header, rest) = file[start..].split_at_mut(16);
        let claimed = u32::from_le_bytes(header.as_chunks().0[1]) as usize;
        let length = match &header[..4] {
            b"LSNS" => rest.len(),
            // That of a lesson is followed by more of the frame around it.
            b"DONE" => claimed.min(rest.len()),
            _ => next.saturating_sub(start + 16),
        };
        header[4..8].copy_from_slice(&(length as u32).to_le_bytes());
        header[8..12].copy_from_slice(&crc32fast::hash(&rest[..length]).to_le_bytes());
        let check = crc32fast::hash(&header[..12]);
        header[12..].copy_from_slice(&check.to_le_bytes());
        next = start;
    }
    file
}
