//! Every word that the reader knows. The Somali ones are those of the dialogue's board.

pub const RANKS: &str = "ace/yeeke two three four five six seven eight nine ten \
    jack/knave/gulaam queen/raani king/boqor";
pub const SUITS: &str =
    "clubs/club/karaawil diamonds/diamond/dheeman hearts/heart/haartiin spades/spade/isbiig";
pub const NUMBERS: &str = "no/zero one two three four five six";
pub const ORDINALS: &str =
    "first/1st second/2nd third/3rd fourth/4th fifth/5th sixth/6th seventh/7th";
pub const COLUMN: &str = "column col pile store tableau stack tiir tiirka";
pub const DOWN: &str = "down facedown hidden unknown closed covered qarsoon";
pub const UP: &str = "up faceup visible shown showing open furan";

pub const RULES_KEYS: &str = "rules game variant variation ruleset";
pub const FOUNDATION_KEYS: &str = "foundations foundation founds home guriga";
/// Fields whose value is a remark.
pub const REMARK_KEYS: &str = "date time title name note notes comment player author source \
    place result created exported generated saved";
/// How the dialogue says that no foundation is started.
pub const NOTHING_HOME: [&str; 2] = ["no card is home.", "kaarna guriga ma joogo."];
/// How the sentences start that the dialogue adds to a board. They name cards, and change none.
pub const OF_DIALOGUE: [&str; 4] = [
    "Type a move such as",
    "Qor tallaabo sida",
    "Also move your real cards:",
    "Kaararkaaga dhabta ahna",
];

pub const SOLITAIRE: &str = "solitaire patience";
/// These may stand beside a game's name in a title.
pub const FILLERS: &str = "solitaire patience rules game variant type deal table board my our a \
    the this of s";
/// Games whose tables may pass for ours, by a word of their names.
pub const OTHER_GAMES: &str = "klondike moosehide freecell forecell spider spiderette rushdike \
    seahaven beleaguered scorpion odessa canfield gypsy brisbane hawaiian queenie";
/// Beside a game's name, these make another game of it.
pub const VARIATIONS: &str = "relaxed double triple cells";
pub const OF_RULES: &str = "suit build builds building colour color colours colors ruush ruushka ruso \
    русский аляска 俄罗斯纸牌";
pub const OF_ORDER: &str = "top topmost bottom reverse reversed backward backwards upside order \
    inverted flipped mirrored transposed rows uppermost front outermost innermost ascending descending";
/// One of these speaks of order beside one of the next.
pub const ENDS: &str = "first last left leftmost right rightmost end start starts";
pub const AT_AN_END: &str = "card cards column columns face exposed uncovered open playable free \
    visible buried deepest listed written left";
pub const PROGRAMS: &str = "pysol pysolfc aisleriot gnome microsoft ms windows solsuite solitr \
    greenfelt felt solitaired app program website www com http https online source fc";

pub fn is_among(words: &str, word: &str) -> bool {
    place_among(words, word).is_some()
}

/// Words with a slash between them share a place.
pub fn place_among(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|names| names.split('/').any(|it| it.eq_ignore_ascii_case(word)))
}
