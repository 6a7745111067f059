//! The `ngame` program.

/// serenity allocates heavily for each event, and the system's allocator spends a fifth of the CPU on it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ngame::run()
}
