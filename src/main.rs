//! The `setwright` command.

/// Typesetting and checking make many small values, which this allocates faster than the system does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    setwright::run()
}
