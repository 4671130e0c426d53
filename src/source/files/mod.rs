//! The one way to read files, wherever they are kept.
//!
//! A front end chooses the [`Files`]: the disk, texts in [`Memory`], or an editor's [`Overlay`] on either.

mod memory;
mod overlay;
pub mod paths;
pub mod spelling;

pub use memory::Memory;
pub use overlay::Overlay;

use std::fmt::Debug;
use std::io::{self, Read};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use super::{limits, msg};

/// A tree of files and folders that can be read. Links are followed.
pub trait Files: Debug + Send + Sync + RefUnwindSafe {
    fn storage(&self) -> Storage;

    /// What is at a path, if anything is.
    fn file_type(&self, path: &Path) -> Option<FileType>;

    /// What is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>>;

    /// Refuses what is not an ordinary file.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// A path that is the same for every way to one file or folder, even one that does not exist.
    fn identity(&self, path: &Path) -> PathBuf {
        paths::without_dots(path)
    }

    /// The folder of the packs that the user has installed.
    fn library(&self) -> Option<PathBuf> {
        None
    }

    /// The zip that a path leads into, if it does.
    fn zip_around(&self, _path: &Path) -> Option<&Path> {
        None
    }

    fn is_file(&self, path: &Path) -> bool {
        self.file_type(path) == Some(FileType::File)
    }

    /// The bytes of a file, unless it is over the limit.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(msg!("file-over-the-limit", most = limits::FILE_BYTES >> 20).into());
        }
        Ok(bytes)
    }
}

/// Where files are kept, which tells what their paths are good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// Another process can find the files by their paths.
    Disk,
    /// The paths mean something only to whoever gave the files.
    Memory,
    /// The packs of an exported game. Each is in a folder of its name, wherever a manifest says that it is.
    Parcel,
    /// The projects of the Studio, which are side by side whatever their manifests say.
    Studio,
    /// The files are built into the program, and never change.
    Bundled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    File,
    Folder,
    /// A pipe, a device, or a link to nothing.
    Other,
}

/// A file or a folder, as the folder that holds it lists it.
#[derive(Clone)]
pub struct Listed {
    /// The folder's path as it was given, and then the name.
    pub path: PathBuf,
    pub file_type: FileType,
    pub is_link: bool,
}
