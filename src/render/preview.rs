//! Typeset previews of problems and pages, for the browser app.
