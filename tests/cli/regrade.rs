//! Decisions, late files, points from paper and mended keys.
