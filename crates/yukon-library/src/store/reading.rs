//! Reading every game in slices, on any thread, to answer a question about them all.

use super::Library;
use super::catalogue::Survey;
use crate::game::{Game, Order, cards_digest};
use crate::ledger::{Entry, Summary, ledger};

pub struct Reading<T> {
    reader: Box<Library>,
    survey: Survey,
    question: Box<dyn Fn(Vec<Entry>) -> T + Send>,
    /// The answer, and the latest order of any game.
    found: Option<(T, Option<Order>)>,
}

impl Library {
    /// `question` is given every game, oldest first.
    pub fn read_all<T>(
        &mut self,
        question: impl Fn(Vec<Entry>) -> T + Send + 'static,
    ) -> Reading<T> {
        let survey = self.begin_survey();
        let (unsaved, catalogue) = (self.unsaved.clone(), self.catalogue.clone());
        let reader = Library { unsaved, catalogue, ..Library::of(self.documents.reader()) };
        Reading { reader: reader.into(), survey, question: Box::new(question), found: None }
    }

    pub fn read_where(
        &mut self,
        is_wanted: impl Fn(&Summary) -> bool + Send + 'static,
    ) -> Reading<Vec<Entry>> {
        self.read_all(move |entries| entries.into_iter().filter(|it| is_wanted(&it.game)).collect())
    }

    /// Every game of the same cards.
    pub fn read_tries_of(&mut self, game: &Game) -> Reading<Vec<Entry>> {
        let cards = cards_digest(game.first_start());
        self.read_where(move |game| game.cards == cards)
    }
}

impl<T> Reading<T> {
    /// Reads some more games. It is true once the answer is ready.
    pub fn advance(&mut self) -> bool {
        if self.found.is_none()
            && let Some(games) = self.reader.survey(&mut self.survey)
        {
            let latest_order = games.iter().map(|game| game.facts.latest_order()).max();
            self.found = Some(((self.question)(ledger(games)), latest_order));
        }
        self.found.is_some()
    }

    /// The answer. The library takes over what was learned on the way.
    pub fn conclude(mut self, library: &mut Library) -> T {
        let (answer, latest_order) = loop {
            self.advance();
            if let Some(found) = self.found.take() {
                break found;
            }
        };
        let Library { catalogue, conflicts, to_mend, documents, .. } = *self.reader;
        (library.catalogue, library.conflicts) = (catalogue, conflicts);
        library.to_mend.extend(to_mend);
        library.documents.troubles.extend(documents.troubles);
        latest_order.into_iter().for_each(|order| library.pass_order(order));
        answer
    }
}
