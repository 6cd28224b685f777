//! Finds the nth of some arrangements in dictionary order, without going through those before it.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Tuples,
    Permutations,
    Combinations,
    Subsets,
    Compositions,
    Partitions,
}

/// A listing that needs a larger table is not made.
const MOST_COUNTS: usize = 1 << 21;

/// Arrangements of `size` things picked from `choices`. For sums, those are the parts and the total.
#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    scheme: Scheme,
    choices: usize,
    pub size: usize,
    len: usize,
    /// At `[left][slack]`, the ways to make so many more picks while passing over at most so many choices.
    /// For partitions, the ways to share exactly so much among so many parts, in ascending order.
    counts: Vec<Vec<usize>>,
}

impl Listing {
    /// It gives `None` if there are fewer than two arrangements, or too many to number.
    pub fn new(scheme: Scheme, choices: usize, size: usize) -> Option<Self> {
        let mut listing = Self { scheme, choices, size, len: 0, counts: Vec::new() };
        let slack = choices.checked_sub(size);
        listing.len = match scheme {
            Scheme::Tuples => choices.checked_pow(size.try_into().ok()?)?,
            Scheme::Permutations => (slack?..choices).try_fold(1usize, |ways, left| ways.checked_mul(left + 1))?,
            Scheme::Subsets => 2usize.checked_pow(choices.try_into().ok()?)?,
            Scheme::Combinations => listing.tabulate(size, slack?)?,
            Scheme::Compositions => listing.tabulate(size.checked_sub(1)?, slack?)?,
            Scheme::Partitions => listing.tabulate(size, slack?)?,
        };
        if scheme == Scheme::Subsets {
            listing.tabulate(choices, choices)?;
        }
        (2..=isize::MAX as usize).contains(&listing.len).then_some(listing)
    }

    /// Fills the table of counts, and returns its last. A count that is too large stays at the greatest.
    fn tabulate(&mut self, picks: usize, slack: usize) -> Option<usize> {
        // Such a table could take longer than writing the few arrangements out.
        let is_single = picks == 0 || slack == 0 || (self.scheme == Scheme::Partitions && picks == 1);
        if is_single || picks.checked_add(1)?.checked_mul(slack.checked_add(1)?)? > MOST_COUNTS {
            return None;
        }
        let is_partition = self.scheme == Scheme::Partitions;
        let mut row = Vec::from_iter((0..=slack).map(|spare| usize::from(!is_partition || spare == 0)));
        self.counts.push(row.clone());
        for left in 1..=picks {
            let stride = if is_partition { left } else { 1 };
            (stride..=slack).for_each(|spare| row[spare] = row[spare].saturating_add(row[spare - stride]));
            self.counts.push(row.clone());
        }
        Some(row[slack])
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// What making it took.
    pub fn steps(&self) -> u64 {
        10 + self.counts.iter().map(|row| row.len() as u64).sum::<u64>()
    }

    /// The call that gives it, where `from` is what it picks from.
    pub fn call(&self, from: &dyn Display) -> String {
        let Self { choices, size, .. } = self;
        match self.scheme {
            Scheme::Tuples => format!("tuples({from}, {size})"),
            Scheme::Permutations => format!("permutations({from}, {size})"),
            Scheme::Combinations => format!("combinations({from}, {size})"),
            Scheme::Subsets => format!("subsets({from})"),
            Scheme::Compositions => format!("compositions({choices}, {size})"),
            Scheme::Partitions => format!("partitions({choices}, {size})"),
        }
    }

    /// Tells `take` the number of each choice in one arrangement, from 0.
    #[inline]
    pub fn pick(&self, index: usize, take: &mut impl FnMut(usize)) {
        match self.scheme {
            Scheme::Tuples => self.tuple(index, take),
            Scheme::Permutations => self.permutation(index, take),
            Scheme::Combinations => self.combination(index, self.size, take),
            Scheme::Subsets => self.subset(index, take),
            Scheme::Compositions => {
                let slack = self.gaps(index, self.size - 1, self.choices - self.size, take);
                take(slack);
            }
            Scheme::Partitions => self.partition(index, take),
        }
    }

    fn tuple(&self, mut index: usize, take: &mut impl FnMut(usize)) {
        let mut digits = [0; usize::BITS as usize];
        for digit in digits[..self.size].iter_mut().rev() {
            *digit = index % self.choices;
            index /= self.choices;
        }
        digits[..self.size].iter().for_each(|digit| take(*digit));
    }

    /// The digits of the index, in falling bases, say which of the unused choices comes next.
    fn permutation(&self, mut index: usize, take: &mut impl FnMut(usize)) {
        let mut picks = [0; 20];
        let picks = &mut picks[..self.size];
        for place in (0..self.size).rev() {
            let digit = index % (self.choices - place);
            index /= self.choices - place;
            picks[place] = digit;
            picks[place + 1..].iter_mut().for_each(|later| *later += usize::from(*later >= digit));
        }
        picks.iter().for_each(|pick| take(*pick));
    }

    fn subset(&self, mut index: usize, take: &mut impl FnMut(usize)) {
        let mut size = 0;
        while index >= self.counts[size][self.choices - size] {
            index -= self.counts[size][self.choices - size];
            size += 1;
        }
        self.combination(index, size, take);
    }

    fn combination(&self, index: usize, size: usize, take: &mut impl FnMut(usize)) {
        let mut next = 0;
        self.gaps(index, size, self.choices - size, &mut |gap| {
            take(next + gap);
            next += gap + 1;
        });
    }

    /// Tells `take` how many choices each pick passes over, and returns the slack that is left.
    fn gaps(&self, index: usize, picks: usize, mut slack: usize, take: &mut impl FnMut(usize)) -> usize {
        // This arrangement and those after it.
        let mut to_come = self.counts[picks][slack] - index;
        for row in self.counts[1..=picks].iter().rev() {
            let spare = row[..slack].partition_point(|count| *count < to_come);
            to_come -= spare.checked_sub(1).map_or(0, |less| row[less]);
            take(slack - spare);
            slack = spare;
        }
        slack
    }

    /// To raise the least part that is left by 1 raises them all, and takes that much of the slack.
    fn partition(&self, index: usize, take: &mut impl FnMut(usize)) {
        let mut slack = self.choices - self.size;
        let mut to_come = self.len - index;
        let mut part = 0;
        for left in (1..=self.size).rev() {
            let row = &self.counts[left];
            let mut rises = 0..slack / left + 1;
            while rises.len() > 1 {
                let middle = rises.start + rises.len() / 2;
                rises = if row[slack - middle * left] >= to_come { middle..rises.end } else { rises.start..middle };
            }
            slack -= rises.start * left;
            part += rises.start;
            to_come -= slack.checked_sub(left).map_or(0, |less| row[less]);
            take(part);
        }
    }
}
