//! Tests of the coach through its public interface, checked on the plain rules.

mod boards;
mod chances;
mod difficulty;
mod fairness;
mod grading;
mod hints;
mod instructions;
mod plans;
mod reasons;
mod relatives;

#[test]
fn work_in_progress_can_move_between_threads() {
    fn is_send<T: Send>() {}
    is_send::<yukon_coach::HintSearch>();
    is_send::<yukon_coach::Grading>();
    is_send::<yukon_coach::DifficultyRating>();
    is_send::<yukon_coach::FairnessTest>();
}
