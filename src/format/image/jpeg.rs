//! Tidies a JPEG file for the strict decoder.

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

/// `bytes` without what stands between their segments, which Tiled skips. A file that is cut short stays so.
pub(super) fn without_padding(bytes: &[u8]) -> Vec<u8> {
    let (mut tidy, mut rest, mut in_scan) = (Vec::with_capacity(bytes.len()), bytes, false);
    // Within a scan, 0xff 0 is data and 0xd0 to 0xd7 are restarts. 0xff may be repeated before any marker.
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 1 | 0xd0..=0xd7 | 0xff);
    while let Some(start) = rest.windows(2).position(is_marker) {
        let (before, segment) = rest.split_at(start);
        tidy.extend_from_slice(if in_scan { before } else { &[] });
        let length = match *segment {
            [_, 0xd8 | END_OF_IMAGE, ..] => 0,
            [_, _, high, low, ..] => u16::from_be_bytes([high, low]).into(),
            _ => segment.len(),
        };
        let (segment, after) = segment.split_at(segment.len().min(2 + length));
        tidy.extend_from_slice(segment);
        if segment[1] == END_OF_IMAGE {
            return tidy;
        }
        (rest, in_scan) = (after, segment[1] == START_OF_SCAN);
    }
    tidy.extend_from_slice(rest);
    tidy
}
