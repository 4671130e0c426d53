//! The `fronde` command.

fn main() -> std::process::ExitCode {
    fronde::cli::main()
}
