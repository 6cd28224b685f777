//! A file that passes between a page and a job a piece at a time, since it may be larger than memory.

use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use wasm_bindgen::prelude::wasm_bindgen;

const PIECE_BYTES: usize = 1 << 20;

#[wasm_bindgen(raw_module = "../site/host.js")]
extern "C" {
    fn send(piece: &[u8]);
    #[wasm_bindgen(js_name = receivedSize)]
    fn received_size() -> u64;
    fn receive(start: u64, most: usize) -> Option<Vec<u8>>;
}

/// The file that goes to the page with the job's answer.
pub struct Sent;

impl Sent {
    pub fn buffered() -> impl Write {
        BufWriter::with_capacity(PIECE_BYTES, Self)
    }
}

impl Write for Sent {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        send(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The file that came with the page's request.
pub struct Received {
    position: u64,
}

impl Received {
    /// Each seek empties the buffer, and an archive has several for each of its files.
    pub fn buffered() -> impl Read + Seek {
        BufReader::with_capacity(PIECE_BYTES / 8, Self { position: 0 })
    }
}

impl Read for Received {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = receive(self.position, buffer.len()).ok_or_else(|| io::Error::other("it cannot be read"))?;
        self.position += piece.len() as u64;
        piece.as_slice().read(buffer)
    }
}

impl Seek for Received {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => received_size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
