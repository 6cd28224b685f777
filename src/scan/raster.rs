//! A picture with one byte for each pixel.

use kurbo::Point;

#[derive(Clone)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn long_side(&self) -> usize {
        self.width.max(self.height)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.width)
    }

    /// Beyond the edge, the edge goes on.
    pub fn at(&self, x: isize, y: isize) -> u8 {
        let x = x.clamp(0, self.width as isize - 1) as usize;
        let y = y.clamp(0, self.height as isize - 1) as usize;
        self.pixels[y * self.width + x]
    }

    /// Between the four nearest pixels. The first pixel's centre is at (0.5, 0.5).
    #[inline]
    pub fn sample(&self, point: Point) -> f64 {
        // In 256ths of a pixel.
        let x = ((point.x * 256.0) as i64).saturating_sub(128).clamp(0, (self.width as i64 - 1) * 256) as usize;
        let y = ((point.y * 256.0) as i64).saturating_sub(128).clamp(0, (self.height as i64 - 1) * 256) as usize;
        let first = (y >> 8) * self.width + (x >> 8);
        let right = usize::from(x & 255 > 0);
        let below = if y & 255 > 0 { self.width } else { 0 };
        let along = |at: usize| {
            usize::from(self.pixels[at]) * (256 - (x & 255)) + usize::from(self.pixels[at + right]) * (x & 255)
        };
        f64::from((along(first) * (256 - (y & 255)) + along(first + below) * (y & 255)) as u32) / 65536.0
    }

    /// Each pixel is the mean of a square of so many.
    pub fn shrunk(&self, by: usize) -> Self {
        let by = by.clamp(1, self.width.min(self.height));
        let width = self.width / by;
        let mut pixels = Vec::with_capacity(width * (self.height / by));
        let mut sums = vec![0u32; self.width];
        // A product is much quicker than a division.
        let share = (1 << 16) / (by * by) as u32;
        for rows in self.pixels.chunks_exact(self.width * by) {
            sums.fill(0);
            for row in rows.chunks_exact(self.width) {
                sums.iter_mut().zip(row).for_each(|(sum, pixel)| *sum += u32::from(*pixel));
            }
            pixels.extend(
                sums.chunks_exact(by).map(|block| ((block.iter().sum::<u32>() * share + (1 << 15)) >> 16) as u8),
            );
        }
        Self { width, height: self.height / by, pixels }
    }

    /// Mixes each pixel with its neighbours, so that a copier's dots become a grey.
    pub fn softened(&self) -> Self {
        let mut soft = self.clone();
        for step in [1, self.width] {
            let before = soft.pixels.clone();
            let threes = before.iter().zip(before.iter().skip(step)).zip(before.iter().skip(2 * step));
            for (pixel, ((one, own), other)) in soft.pixels.iter_mut().skip(step).zip(threes) {
                *pixel = one.midpoint(*other).midpoint(*own);
            }
        }
        soft
    }

    /// How bright the bare paper is at each pixel. What is dark and narrower than `span` pixels is
    /// taken for ink, and what is wider for shadow, whose edges are kept.
    pub fn paper(&self, span: usize) -> Self {
        const STEP: usize = 3;
        let reach = span / STEP / 2;
        let small = self.shrunk(STEP).spread(reach, u8::max).spread(reach, u8::min);
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for row in small.rows() {
            let start = pixels.len();
            row.iter().for_each(|pixel| pixels.extend([*pixel; STEP]));
            pixels.resize(start + self.width, row[row.len() - 1]);
            (1..STEP).for_each(|_| pixels.extend_from_within(start..start + self.width));
        }
        while pixels.len() < self.pixels.len() {
            pixels.extend_from_within(pixels.len() - self.width..);
        }
        pixels.truncate(self.pixels.len());
        Self { pixels, ..*self }
    }

    /// Each pixel becomes the one that `pick` prefers in the square around it.
    fn spread(mut self, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Self {
        let mix =
            |own: &mut [u8], other: &[u8]| own.iter_mut().zip(other).for_each(|(own, other)| *own = pick(*own, *other));
        let before = self.pixels.clone();
        for (row, old) in self.pixels.chunks_exact_mut(self.width).zip(before.chunks_exact(self.width)) {
            for shift in 1..=reach.min(self.width) {
                mix(row, &old[shift..]);
                mix(&mut row[shift..], old);
            }
        }
        let before = self.pixels.clone();
        for shift in (1..=reach.min(self.height)).map(|rows| rows * self.width) {
            mix(&mut self.pixels, &before[shift..]);
            mix(&mut self.pixels[shift..], &before);
        }
        self
    }

    /// How much darker each pixel is than its paper, from 0 to 255.
    pub fn darkness(&self, span: usize) -> Self {
        let mut darkness = self.paper(span);
        let inverses: [u32; 256] = std::array::from_fn(|paper| (255 << 12) / paper.max(24) as u32);
        for (own, pixel) in darkness.pixels.iter_mut().zip(&self.pixels) {
            *own = ((u32::from(own.saturating_sub(*pixel)) * inverses[usize::from(*own)]) >> 12) as u8;
        }
        darkness
    }

    pub fn jpeg(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, 55);
        // It writes to memory, and no page that is kept has a side that is too long for it.
        let _ = encoder.encode(&self.pixels, self.width as u16, self.height as u16, jpeg_encoder::ColorType::Luma);
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::Raster;

    #[test]
    fn a_shadow_is_no_ink_and_ink_in_it_is_as_dark_as_in_the_light() {
        let pixel = |index: usize| {
            let light = if index % 120 < 60 { 240 } else { 120 };
            if [30, 90].contains(&(index % 120)) { light / 4 } else { light }
        };
        let darkness = Raster { width: 120, height: 40, pixels: (0..4800).map(pixel).collect() }.darkness(20);
        assert_eq!([10, 59, 60, 110].map(|x| darkness.at(x, 20)), [0; 4]);
        assert_eq!([30, 90].map(|x| darkness.at(x, 20)), [191; 2]);
    }
}
