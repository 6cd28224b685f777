//! The people of the built-in pool `names`.

#[derive(Debug)]
pub struct Person {
    pub name: &'static str,
    pub she: bool,
}

const fn she(name: &'static str) -> Person {
    Person { name, she: true }
}

const fn he(name: &'static str) -> Person {
    Person { name, she: false }
}

/// Draws index this table, so it can never change. Every name has its own initial, which lets a
/// problem label people by letter.
#[rustfmt::skip]
static PEOPLE: [Person; 24] = [
    she("Amara"), he("Bruno"), she("Chloe"), he("Dev"), she("Elena"), he("Farid"),
    she("Grace"), he("Hiro"), she("Imani"), he("Jonas"), she("Keira"), he("Luis"),
    she("Mei"), he("Nikhil"), she("Olga"), he("Pavel"), she("Rosa"), he("Sami"),
    she("Tara"), he("Umar"), she("Vera"), he("Wei"), she("Yasmin"), he("Zane"),
];

impl Person {
    pub const FIELDS: [&str; 6] = ["name", "they", "them", "their", "theirs", "themself"];

    pub fn all() -> impl Iterator<Item = &'static Self> {
        PEOPLE.iter()
    }

    /// The values of [`Self::FIELDS`].
    pub fn fields(&self) -> [&'static str; 6] {
        if self.she {
            [self.name, "she", "her", "her", "hers", "herself"]
        } else {
            [self.name, "he", "him", "his", "his", "himself"]
        }
    }
}
