//! The public ways to read and write files.

use std::io::{self, Read};
use std::path::Path;

use crate::game::{Error, Save};
use crate::source::limits;

impl Save {
    /// Reads a save file. The file is never changed.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        let read = match path.metadata() {
            Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
            _ => std::fs::File::open(path).and_then(|file| file.take(limits::SAVE_BYTES + 1).read_to_end(&mut bytes)),
        };
        read.map_err(|error| Error::Request(format!("`{}` cannot be read: {error}", path.display())))?;
        let save = match (bytes.len() as u64 > limits::SAVE_BYTES)
            .then_some(())
            .ok_or_else(|| crate::compile::pack::decode(&bytes))
        {
            Ok(()) => Err(Error::Save(format!("a save has {} MiB at most", limits::SAVE_BYTES >> 20))),
            Err(decoded) => decoded
                .fault
                .map_or_else(|| Self::from_json(&decoded.text), |fault| Err(Error::Save(fault.cause.into()))),
        };
        save.map_err(|error| Error::Save(format!("{}: {error}", path.display())))
    }

    /// Writes a save file, all at once: whatever happens, the path holds either the old file or the new.
    /// It will not replace a file that is not a save.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let written = (|| {
            let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            if target.metadata().is_ok_and(|old| !old.is_file() || old.len() > 0) && Self::read(&target).is_err() {
                return Err(io::Error::other("something is there that is not a save which this Fronde can read"));
            }
            let (mut save, folder) = (self.clone(), target.parent().unwrap_or(&target));
            for pack in &mut save.0.packs {
                pack.path = pack.path.take().map(|whole| crate::compile::pack::way_between(folder, Path::new(&whole)));
            }
            let text = save.to_json();
            if text.len() as u64 > limits::SAVE_BYTES {
                return Err(io::Error::other(format!("a save has {} MiB at most", limits::SAVE_BYTES >> 20)));
            }
            crate::compile::pack::write_whole(&target, &text)
        })();
        written.map_err(|error| Error::Request(format!("`{}` cannot be written: {error}", path.display())))
    }
}
