//! Runs the net that tells characters apart. `training/train.py` makes its weights.

use std::sync::LazyLock;

use half::f16;
use ndarray::{Array1, Array2, Axis};

/// `?` is anything that is no clear character.
pub const CLASSES: [char; 14] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '.', '/', '?'];
pub const SIDE: usize = 32;
/// Each 3 by 3 convolution's channels, and whether 2 by 2 pooling follows it.
const CONVOLUTIONS: [(usize, bool); 6] = [(16, true), (32, false), (32, true), (64, false), (64, true), (96, false)];
const HIDDEN: usize = 96;

struct Layer {
    /// A row for each input, and a column for each output.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut numbers = include_bytes!("net.bin").as_chunks().0.iter().map(|bytes| f16::from_le_bytes(*bytes).to_f32());
    let mut next = || numbers.next().unwrap_or_default();
    let layer = |(inputs, outputs)| Layer {
        weights: Array2::from_shape_simple_fn((inputs, outputs), &mut next),
        biases: Array1::from_shape_simple_fn(outputs, &mut next),
    };
    shapes().into_iter().map(layer).collect()
});

/// Each layer's inputs and outputs.
fn shapes() -> Vec<(usize, usize)> {
    let mut shapes = Vec::new();
    let mut channels = 1;
    let mut side = SIDE;
    for (outputs, pools) in CONVOLUTIONS {
        shapes.push((9 * channels, outputs));
        channels = outputs;
        side /= if pools { 2 } else { 1 };
    }
    shapes.extend([(side * side * channels, HIDDEN), (HIDDEN, CLASSES.len())]);
    shapes
}

impl Layer {
    fn apply(&self, inputs: &Array2<f32>) -> Array2<f32> {
        inputs.dot(&self.weights) + &self.biases
    }

    fn rectified(&self, inputs: &Array2<f32>) -> Array2<f32> {
        self.apply(inputs).mapv_into(|value| value.max(0.0))
    }
}

/// A picture has a row for each pixel, and a column for each channel. This gives each pixel the
/// channels of its nine neighbours, so that a convolution is one product of matrices.
fn neighbourhoods(picture: &Array2<f32>, side: usize) -> Array2<f32> {
    let channels = picture.ncols();
    let values = picture.as_slice().unwrap_or_default();
    let mut all = Vec::with_capacity(9 * values.len());
    for pixel in 0..side * side {
        for neighbour in 0..9 {
            let y = (pixel / side + neighbour / 3).wrapping_sub(1);
            let x = (pixel % side + neighbour % 3).wrapping_sub(1);
            if x < side && y < side {
                all.extend_from_slice(&values[(y * side + x) * channels..][..channels]);
            } else {
                all.resize(all.len() + channels, 0.0);
            }
        }
    }
    Array2::from_shape_vec((side * side, 9 * channels), all).unwrap_or_default()
}

fn pooled(picture: &Array2<f32>, side: usize) -> Array2<f32> {
    let half = side / 2;
    Array2::from_shape_fn((half * half, picture.ncols()), |(pixel, channel)| {
        let first = pixel / half * 2 * side + pixel % half * 2;
        [0, 1, side, side + 1].iter().map(|offset| picture[(first + offset, channel)]).fold(0.0, f32::max)
    })
}

/// How likely each of the [`CLASSES`] is, given ink from 0 to 1, row by row.
pub fn likelihoods(ink: Vec<f32>) -> [f64; CLASSES.len()] {
    let mut picture = Array1::from(ink).insert_axis(Axis(1));
    let mut side = SIDE;
    for (layer, (_, pools)) in LAYERS.iter().zip(CONVOLUTIONS) {
        picture = layer.rectified(&neighbourhoods(&picture, side));
        if pools {
            picture = pooled(&picture, side);
            side /= 2;
        }
    }
    let features = Array1::from_iter(picture).insert_axis(Axis(0));
    let hidden = LAYERS[CONVOLUTIONS.len()].rectified(&features);
    let scores = LAYERS[CONVOLUTIONS.len() + 1].apply(&hidden);
    let odds: [f64; CLASSES.len()] = std::array::from_fn(|class| f64::from(scores[(0, class)]).exp());
    let all: f64 = odds.iter().sum();
    odds.map(|odds| odds / all)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_fill_the_layers_exactly() {
        let numbers: usize = super::shapes().iter().map(|(inputs, outputs)| (inputs + 1) * outputs).sum();
        assert_eq!(include_bytes!("net.bin").len(), 2 * numbers);
    }
}
