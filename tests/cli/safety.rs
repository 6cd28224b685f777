//! Work that survives interruption, damage and later releases.
