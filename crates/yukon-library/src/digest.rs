//! A short stand-in for a longer text.

/// The FNV-1a hash, which is the same in every build, so that it can be stored.
pub fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
