//! The `ngame` program.

fn main() -> std::process::ExitCode {
    ngame::run()
}
