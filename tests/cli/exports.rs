//! Word documents, and quizzes for Moodle and Canvas.
