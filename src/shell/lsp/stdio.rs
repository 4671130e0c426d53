//! `fronde lsp`: the server on standard input and output.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::on_disk::OnDisk;
use super::parent::{self, Parent};
use super::{Server, transport};

/// `language` overrules the editor's, and `parent` is the id of the editor's process.
/// Gives false if the editor said `exit` without `shutdown`.
pub fn serve(language: Option<&str>, parent: Option<u32>) -> io::Result<bool> {
    let (sender, inbox) = mpsc::channel();
    // Reading on another thread lets a burst of keystrokes be checked once.
    std::thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(message) = transport::read(&mut input) {
            if sender.send(message).is_err() {
                break;
            }
        }
    })?;
    let mut server = Server::new(Box::new(OnDisk::default()), language);
    let mut parents = Vec::from_iter(parent.and_then(Parent::watch));
    while !parents.iter_mut().any(Parent::is_gone) {
        match inbox.recv_timeout(if server.has_work() { Duration::ZERO } else { parent::INTERVAL }) {
            Ok(message) => server.receive(message),
            Err(RecvTimeoutError::Timeout) if server.has_work() => server.work(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        parents.extend(server.editor_process.take().and_then(Parent::watch));
        for message in server.outbox.drain(..) {
            transport::write(&mut io::stdout().lock(), message)?;
        }
        if let Some(was_in_order) = server.ending() {
            return Ok(was_in_order);
        }
    }
    Ok(true)
}
