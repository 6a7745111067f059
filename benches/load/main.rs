//! Drives the release binary through the loopback Discord, beside a bot that does nothing but answer.
//!
//! ```sh
//! cargo bench --bench load                            # everything
//! cargo bench --bench load -- cpu latency --shrink 10 # two scenarios, at a tenth of their size
//! ```
//!
//! Memory and CPU time are read from `/proc`, so this runs on Linux only.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a failed run should stop")]

// Not `std::cfg_select!`, because rustfmt would not find the modules in it.
cfg_if::cfg_if! {
    if #[cfg(target_os = "linux")] {
        mod archive;
        mod cost;
        mod crashes;
        mod crowd;
        mod gauge;
        mod lab;
        mod languages;
        mod midnight;
        mod pictures;
        mod purge;
        mod replica;
        mod sample;
        mod scale;
        mod scenarios;
        mod standings;
        mod stress;
        mod table;
        #[allow(dead_code, reason = "the end-to-end tests use the rest")]
        #[path = "../../tests/support/mod.rs"]
        mod support;

        use scenarios::run;
    } else {
        fn run() {
            println!("The load benchmark runs only on Linux.");
        }
    }
}

/// The test server shares the bot's cores, and with the system's allocator takes more of them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    run();
}
