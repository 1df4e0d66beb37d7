//! Weighted least squares, one observation at a time.

/// Pulls toward 0 the weights of facts that are seldom seen.
const RIDGE: f64 = 10.0;

/// The normal equations: each row has its coefficients, and then its right-hand side.
pub struct LeastSquares(Vec<Vec<f64>>);

impl LeastSquares {
    pub fn new(unknowns: usize) -> LeastSquares {
        LeastSquares(vec![vec![0.0; unknowns + 1]; unknowns])
    }

    /// Asks that the sum of the unknowns, each times its slope, be `target`.
    pub fn add(&mut self, slopes: &[f64], target: f64, weight: f64) {
        for (row, &slope) in self.0.iter_mut().zip(slopes).filter(|(_, slope)| **slope != 0.0) {
            row.iter_mut().zip(slopes).for_each(|(sum, other)| *sum += weight * slope * other);
            row[slopes.len()] += weight * slope * target;
        }
    }

    pub fn fade(&mut self, share: f64) {
        self.0.iter_mut().flatten().for_each(|sum| *sum *= share);
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    pub fn solve(&self) -> Vec<f64> {
        let mut rows = self.0.clone();
        rows.iter_mut().enumerate().for_each(|(index, row)| row[index] += RIDGE);
        for index in 0..rows.len() {
            let pivot = Vec::from_iter(rows[index].iter().map(|sum| sum / rows[index][index]));
            for row in &mut rows {
                let factor = row[index];
                row.iter_mut().zip(&pivot).for_each(|(sum, part)| *sum -= factor * part);
            }
            rows[index] = pivot;
        }
        rows.iter().map(|row| row[rows.len()]).collect()
    }
}
