//! Colours and characters, within what the terminal can show.

use std::env;

use ratatui::style::{Color, Style};
use yukon_core::{Colour, Suit};
use yukon_game::{Settings, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    None,
    Eight,
    Rich,
}

/// What the environment says about the terminal.
#[derive(Clone, Copy)]
pub struct Abilities {
    depth: Depth,
    is_light: bool,
    lacks_unicode: bool,
}

impl Abilities {
    pub fn detect(ascii: bool) -> Abilities {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_basic = ["linux", "ansi", "xterm", "screen", "rxvt"].contains(&term.as_str())
            || term.ends_with("-color");
        let depth = match () {
            () if variable("NO_COLOR").is_some() || term.starts_with("vt") => Depth::None,
            () if is_basic && variable("COLORTERM").is_none() => Depth::Eight,
            () => Depth::Rich,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_legacy =
            locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"));
        Abilities {
            depth,
            is_light: variable("COLORFGBG")
                .is_some_and(|colours| colours.ends_with(";15") || colours.ends_with(";7")),
            lacks_unicode: ascii || is_legacy || term == "linux" || term.starts_with("vt"),
        }
    }
}

/// Both colours of every cell are set, so the terminal's own never clash with them.
pub struct Palette {
    pub is_ascii: bool,
    pub has_colour: bool,
    pub felt: Style,
    /// Empty places and column numbers.
    pub faint: Style,
    pub bar: Style,
    pub key: Style,
    pub alert: Style,
    /// A card's face, with its edge as the foreground.
    pub face: Style,
    pub back: Style,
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
        let colour = |[dark, light, basic]: [u8; 3]| match abilities.depth {
            Depth::None => Color::Reset,
            Depth::Eight => Color::Indexed(basic),
            Depth::Rich => Color::Indexed(if is_light { light } else { dark }),
        };
        let ink = |shades| Style::new().fg(colour(shades));
        let on = |shades, ground| ink(shades).bg(colour(ground));
        let (felt, bar, edge) = ([22, 151, 0], [234, 254, 0], [248, 246, 0]);
        let (black, red) = (ink([16, 16, 0]), ink([160, 160, 1]));
        let has_colour = abilities.depth != Depth::None;
        Palette {
            is_ascii: abilities.lacks_unicode || settings.ascii,
            has_colour,
            felt: on([231, 16, 7], felt),
            faint: on([108, 22, 2], felt),
            bar: on([252, 235, 7], bar),
            key: on([221, 25, 3], bar).bold(),
            alert: on([217, 124, 3], bar).bold(),
            face: on(edge, [231, 231, 7]),
            back: on([110, 153, 6], [24, 25, 4]),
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

    pub fn ink(&self, suit: Suit) -> Style {
        // Among eight colours, bold turns black to grey.
        let ink = self.inks[suit as usize];
        let is_basic = matches!(ink.fg, Some(Color::Indexed(0..=7)));
        if is_basic || !self.has_colour && suit.colour() == Colour::Red { ink } else { ink.bold() }
    }
}

/// The ASCII character that stands in for one of ours.
pub fn to_ascii(sign: char) -> char {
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
        _ if sign.is_ascii() => sign,
        _ => '?',
    }
}
