//! The sum by which the harness knows a text that it has written.

/// It is FNV-1a, which unlike the library's hash is the same in every release.
pub fn checksum(bytes: &[u8]) -> String {
    let add = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, add))
}
