//! Reading what comes from outside the program, with limits, because a pipe or a device need never end.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs::UTF_8;

/// The limit on a line of standard input.
pub const LONGEST_LINE_KIB: usize = 64;
pub const LONGEST_LINE: usize = LONGEST_LINE_KIB << 10;
/// The limit on a file of settings, and on the file of a token.
pub const LARGEST_FILE_MIB: usize = 1;
pub const LARGEST_FILE: usize = LARGEST_FILE_MIB << 20;

/// A line that is over the limit.
pub struct TooLong {
    /// Whether the rest of the line has yet to be read.
    pub goes_on: bool,
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)? > LARGEST_FILE {
        return Err(io::Error::other(format!("it is over the limit of {LARGEST_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

/// Reads a line with its line ending, or an empty string at the end of input.
pub fn read_line(input: impl BufRead) -> io::Result<Result<String, TooLong>> {
    let mut bytes = Vec::new();
    input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    let whole = bytes.strip_suffix(b"\n");
    if whole.map_or(&*bytes, |line| line.strip_suffix(b"\r").unwrap_or(line)).len() > LONGEST_LINE {
        return Ok(Err(TooLong { goes_on: whole.is_none() }));
    }
    // PowerShell can put a byte order mark before what it pipes.
    Ok(Ok(UTF_8.decode_with_bom_removal(&bytes).0.into_owned()))
}
