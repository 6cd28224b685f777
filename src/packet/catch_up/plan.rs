//! What each student is to catch up on.

use crate::packet::student::Student;

/// Packets go by their indexes among the origins.
pub struct CatchUpPlan {
    pub student: Student,
    /// One that is listed twice is asked twice, if it has the draws for that.
    pub questions: Vec<Borrowed>,
    /// The draws that the student has had: each a packet, and an index into its record's instances.
    pub seen: Vec<(usize, usize)>,
}

#[derive(Clone)]
pub struct Borrowed {
    /// What it is printed under.
    pub heading: String,
    pub packet: usize,
    /// Its index on that packet's sheet.
    pub question: usize,
}
