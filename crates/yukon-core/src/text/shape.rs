//! How a written table compares with the shape of a fresh deal.

use super::Fault;

/// How many cards each column has face down, and how many face up.
pub(super) type Shape = [(usize, usize); 7];

const DEALT: Shape = [(0, 1), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5), (6, 5)];

/// The shape with a deal's face-down cards, if it has none of its own.
fn filled(mut shape: Shape) -> Shape {
    if shape.iter().all(|&(down, _)| down == 0) {
        shape.iter_mut().zip(DEALT).for_each(|(column, (down, _))| column.0 = down);
    }
    shape
}

/// The indices of the columns that are not as dealt, but for cards that have gone home.
fn changed(shape: Shape, at_home: usize) -> Vec<usize> {
    let lacking = shape.iter().zip(DEALT).map(|(column, dealt)| dealt.1.saturating_sub(column.1));
    let went_home = lacking.sum::<usize>() == at_home;
    let differs = |&index: &usize| {
        let ((down, up), dealt) = (shape[index], DEALT[index]);
        down != dealt.0 || up > dealt.1 || up < dealt.1 && (!went_home || up == 0 && down > 0)
    };
    (0..7).filter(differs).collect()
}

/// Whether these are the face-up cards of a fresh deal, and its face-down ones are left out.
pub(super) fn is_a_deals_face(shape: Shape, at_home: usize) -> bool {
    let written = at_home + shape.iter().map(|(down, up)| down + up).sum::<usize>();
    written == 31 && filled(shape) != shape && changed(filled(shape), at_home).is_empty()
}

/// The one column that is to blame, if any is, when the cards do not come to 52.
pub(super) fn odd_column(shape: Shape, at_home: usize) -> Option<Fault> {
    let shape = filled(shape);
    let mut odd = changed(shape, at_home);
    if odd.len() > 1 {
        // Play changes the rest, but never adds a face-down card.
        odd.retain(|&index| shape[index].0 > DEALT[index].0);
    }
    let [index] = odd[..] else { return None };
    Some(Fault::UnlikeADeal { column: index + 1, written: shape[index], dealt: DEALT[index] })
}
