//! Notices that the editor's process has ended, when something else keeps the server's input open.

use std::time::{Duration, Instant};

/// How long the server may outlive the editor.
pub const INTERVAL: Duration = Duration::from_secs(if cfg!(unix) { 1 } else { 10 });

pub struct Parent {
    id: u32,
    last_seen: Instant,
}

impl Parent {
    /// A process that cannot be seen at all is not watched: the editor may be outside the server's container.
    pub fn watch(id: u32) -> Option<Self> {
        (is_running(id) == Some(true)).then(|| Self { id, last_seen: Instant::now() })
    }

    pub fn is_gone(&mut self) -> bool {
        if self.last_seen.elapsed() < INTERVAL {
            return false;
        }
        self.last_seen = Instant::now();
        is_running(self.id) == Some(false)
    }
}

/// Gives nothing if the system does not say. No signal is sent.
#[cfg(unix)]
fn is_running(id: u32) -> Option<bool> {
    use rustix::process::{Pid, test_kill_process};
    Some(test_kill_process(Pid::from_raw(id.try_into().ok()?)?) != Err(rustix::io::Errno::SRCH))
}

/// Windows has no call for this that safe Rust can make.
#[cfg(not(unix))]
fn is_running(id: u32) -> Option<bool> {
    let program = std::path::Path::new(&std::env::var_os("SystemRoot")?).join("System32/tasklist.exe");
    let listed =
        std::process::Command::new(program).args(["/NH", "/FO", "CSV", "/FI", &format!("PID eq {id}")]).output();
    let listed = listed.ok().filter(|listed| listed.status.success())?;
    Some(String::from_utf8_lossy(&listed.stdout).contains(&format!(",\"{id}\",")))
}
