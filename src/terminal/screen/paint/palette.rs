//! Colours and characters, within what the terminal can show.

use ratatui::style::{Color, Style};
use yukon_core::{Colour, Suit};
use yukon_session::{Back, Felt, Settings, Theme};

use super::abilities::{Abilities, Colours};

/// Both colours of every cell are set, so the terminal's own never clash with them.
pub struct Palette {
    has_suits: bool,
    has_lines: bool,
    pub has_colour: bool,
    pub felt: Style,
    /// Empty places and column numbers.
    pub faint: Style,
    pub bar: Style,
    pub key: Style,
    /// A key that would do nothing now.
    pub idle: Style,
    pub alert: Style,
    /// A card's face, with its edge as the foreground.
    pub face: Style,
    pub back: Style,
    /// What is repeated along a back's edge.
    pub back_pattern: &'static str,
    pub movable: Style,
    pub named: Style,
    /// A face-down card that is shown face up.
    pub face_down: Style,
    /// A step's number on a card.
    pub step: Style,
    pub picked: Style,
    pub target: Style,
    pub host: Style,
    pub good: Style,
    pub bad: Style,
    /// Clubs, diamonds, hearts, spades.
    inks: [Style; 4],
}

impl Palette {
    pub fn new(abilities: Abilities, settings: &Settings) -> Palette {
        let is_light =
            settings.theme == Theme::Light || settings.theme == Theme::Auto && abilities.is_light;
        // Each colour is given for a dark theme, for a light one, and among the basic eight.
        let colour = |[dark, light, basic]: [u8; 3]| match abilities.colours {
            Colours::None => Color::Reset,
            Colours::Eight => Color::Indexed(basic),
            Colours::Many => Color::Indexed(if is_light { light } else { dark }),
        };
        let ink = |shades| Style::new().fg(colour(shades));
        let on = |shades, ground| ink(shades).bg(colour(ground));
        let (bar, edge) = ([234, 254, 0], [248, 246, 0]);
        let (felt, faint) = match settings.felt {
            Felt::Blue => ([17, 153, 0], [110, 24, 6]),
            Felt::Wine => ([52, 181, 0], [174, 88, 1]),
            Felt::Slate => ([237, 250, 0], [247, 239, 7]),
            _ => ([22, 151, 0], [108, 22, 2]),
        };
        let (back, back_pattern) = match settings.back {
            Back::Aurora => (on([121, 158, 6], [54, 55, 5]), "~"),
            Back::Lattice => (on([217, 224, 7], [124, 124, 1]), "─x"),
            Back::Plain => (on([110, 153, 6], [24, 25, 4]), "─"),
            _ => (on([110, 153, 6], [24, 25, 4]), "─^"),
        };
        let (black, red) = (ink([16, 16, 0]), ink([160, 160, 1]));
        let has_colour = abilities.colours != Colours::None;
        let has_unicode = abilities.has_unicode && !settings.ascii;
        Palette {
            has_suits: has_unicode && !abilities.has_wide_suits,
            has_lines: has_unicode && !abilities.has_wide_lines,
            has_colour,
            felt: on([231, 16, 7], felt),
            faint: on(faint, felt),
            bar: on([252, 235, 7], bar),
            key: on([221, 25, 3], bar).bold(),
            idle: if abilities.colours == Colours::Many {
                on([243, 246, 7], bar)
            } else {
                on([0, 0, 7], bar).dim()
            },
            alert: on([217, 124, 3], bar).bold(),
            face: on(edge, [231, 231, 7]),
            back,
            back_pattern: if has_colour { back_pattern } else { "░" },
            named: on([166, 166, 0], [223, 223, 3]),
            face_down: on([244, 244, 0], [252, 252, 6]),
            step: on([231, 231, 7], [90, 90, 5]).bold(),
            movable: on([28, 28, 0], [194, 194, 7]),
            picked: on([136, 136, 0], [229, 229, 3]),
            target: on([28, 28, 0], [157, 120, 6]),
            host: on([31, 31, 0], [195, 195, 7]),
            good: on([114, 28, 2], bar),
            bad: on([203, 160, 1], bar),
            inks: match settings.four_colour {
                // Warm inks are red suits and cold inks black ones, so what fits stays plain.
                true => [ink([26, 26, 4]), ink([166, 166, 5]), red, black],
                false => [black, red, red, black],
            },
        }
    }

    /// The ASCII character to draw, if this one cannot be shown in one cell.
    pub fn stand_in(&self, sign: char) -> Option<char> {
        let is_suit = Suit::ALL.iter().any(|suit| suit.symbol() == sign);
        let can_show = sign.is_ascii() || if is_suit { self.has_suits } else { self.has_lines };
        (!can_show).then(|| to_ascii(sign))
    }

    pub fn ink(&self, suit: Suit) -> Style {
        // Among eight colours, bold turns black to grey.
        let ink = self.inks[suit as usize];
        let is_basic = matches!(ink.fg, Some(Color::Indexed(0..=7)));
        if is_basic || !self.has_colour && suit.colour() == Colour::Red { ink } else { ink.bold() }
    }
}

fn to_ascii(sign: char) -> char {
    match sign {
        '♣' => 'C',
        '♦' => 'D',
        '♥' => 'H',
        '♠' => 'S',
        '╭' | '╮' | '╰' | '╯' | '▒' => '+',
        '─' | '·' => '-',
        '━' => '=',
        '│' => '|',
        '░' => ':',
        '▁' | '▂' | '▃' => '_',
        '▄'..='█' => '#',
        '●' => '*',
        '○' => 'o',
        '•' => '\'',
        '◄' | '←' => '<',
        '►' | '→' => '>',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        '…' => '.',
        _ => '?',
    }
}
