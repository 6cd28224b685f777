//! The `setwright` command.

fn main() -> std::process::ExitCode {
    setwright::run()
}
