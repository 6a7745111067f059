//! The `ngame` program.

/// serenity allocates heavily for each event, which costs noticeably more with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ngame::run()
}
