//! The command line's grammar and help.

use std::ffi::OsString;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use yukon_core::Rules;
use yukon_solver::Limits;

const OVERVIEW: &str = "\
A DEAL is 172 (KPat's numbering), pysol:32001 (PySolFC's), daily or daily:2026-12-25.
A RANGE is 1..1000 or pysol:32000..41999.
For Russian Solitaire or Alaska, put russian: or alaska: before either.
A GAME is a deal, a file, - for standard input, or past:N from `yukon history`.
Left out, it is your current game. A file is board text, a game record, or a save
from KPat or PySolFC. YUKON_HOME replaces the folders for games and settings.

Examples:
  yukon                     Play, where you left off
  yukon learn               Learn to play
  yukon play daily          Play today's deal
  yukon play russian        Play Russian Solitaire
  yukon puzzle              Play a puzzle; puzzle:17 is also a DEAL
  yukon web                 Play in the browser
  yukon solve 172           Can deal 172 be won?
  yukon review              Where did my game go wrong?";

/// Yukon Solitaire, with an exact solver and a coach that never peeks
#[derive(Parser)]
#[command(version, after_help = OVERVIEW, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub style: PlayStyle,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal
    #[command(
        after_help = "Examples:\n  yukon play 172\n  yukon play saved.kpat\n  yukon play --plain daily"
    )]
    Play {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        style: PlayStyle,
    },
    /// Learn the game, and how to win it, in short lessons on the cards
    #[command(
        after_help = "Examples:\n  yukon learn\n  yukon learn 3\n  yukon learn russian\n  yukon learn --list"
    )]
    Learn {
        /// A lesson's number or name, a game's name, or both as in russian:2 [default: where you left off]
        lesson: Option<String>,
        /// Print the lessons and your progress, for the game that LESSON names
        #[arg(long)]
        list: bool,
        #[command(flatten)]
        style: PlayStyle,
    },
    /// Play a puzzle: turn over a card in the fewest moves
    #[command(
        after_help = "Examples:\n  yukon puzzle\n  yukon puzzle 17 --json\n  yukon puzzle russian:17\n  yukon puzzle mine    (a mistake from your own games)\n  yukon puzzle --progress"
    )]
    Puzzle {
        /// 17, russian:17, a game's name, or mine [default: the next that suits you]
        #[arg(value_name = "N")]
        which: Option<String>,
        /// Print your rating and results, for the game that N names
        #[arg(long)]
        progress: bool,
        #[command(flatten)]
        style: PlayStyle,
        #[command(flatten)]
        output: Output,
    },
    /// Play in the browser, with the same games as in the terminal
    #[command(after_help = "Examples:\n  yukon web\n  yukon web --port 8000 --no-open")]
    Web {
        /// The port on 127.0.0.1, or 0 for any free one
        #[arg(long, default_value_t = 7452)]
        port: u16,
        /// Print the address, and do not open a browser
        #[arg(long)]
        no_open: bool,
    },
    /// Print the board text of a deal, or of each in a range, before forced Aces
    #[command(after_help = "Examples:\n  yukon deal 172\n  yukon deal pysol:32001..32010")]
    Deal {
        /// 172, pysol:32001, daily, daily:2026-12-25 or a range such as 1..1000
        #[arg(value_name = "DEAL or RANGE")]
        deal: String,
    },
    /// Print a game's position as board text, face-down cards included
    #[command(after_help = "Examples:\n  yukon show\n  yukon show record.txt")]
    Show {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
    },
    /// Prove whether games can be won, and how
    #[command(
        after_help = "Examples:\n  yukon solve 172\n  yukon solve 1..1000 --json\n  yukon solve saved.kpat --moves\n  yukon solve 20 --proof proof.txt"
    )]
    Solve {
        /// Deals, ranges such as 1..1000, or files [default: your current game]
        #[arg(value_name = "GAME or RANGE")]
        games: Vec<OsString>,
        /// Also give the verdict after each legal move
        #[arg(long)]
        moves: bool,
        /// Also write the evidence for one game's verdict, for `yukon verify`; - prints it instead
        #[arg(long, value_name = "FILE")]
        proof: Option<OsString>,
        #[command(flatten)]
        effort: Effort,
        #[command(flatten)]
        output: Output,
    },
    /// Check the proof of a verdict, without the solver
    #[command(
        after_help = "Example:\n  yukon solve 20 --proof proof.txt\n  yukon verify 20 proof.txt"
    )]
    Verify {
        /// A deal, a file, - or past:N
        game: OsString,
        /// What `yukon solve --proof` wrote, or - for standard input
        file: OsString,
        #[command(flatten)]
        output: Output,
    },
    /// Count how many deals of a range are won
    #[command(
        after_help = "Examples:\n  yukon survey 1..10000\n  yukon survey 1..200 --player coach --json\n  yukon survey 1..20 --each"
    )]
    Survey {
        /// 1..1000 or pysol:32000..41999, with both ends included
        range: String,
        /// Who plays the deals
        #[arg(long, value_enum, default_value_t = Surveyor::Solver)]
        player: Surveyor,
        /// In place of the counts, print each deal's verdict, level, result for the coach and fairness
        #[arg(long)]
        each: bool,
        /// Check a proof of every verdict, and count a deal as unknown if that fails
        #[arg(long)]
        verify: bool,
        #[command(flatten)]
        effort: Effort,
        #[command(flatten)]
        output: Output,
    },
    /// Ask the coach, who sees only face-up cards, for a move
    #[command(
        after_help = "Examples:\n  yukon hint\n  yukon hint table.txt    (write <??> for each face-down card)"
    )]
    Hint {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        output: Output,
    },
    /// Say why a position is lost. It peeks at the hidden cards
    #[command(after_help = "Examples:\n  yukon why\n  yukon why 20\n  yukon why record.txt --json")]
    Why {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        output: Output,
    },
    /// Find the move that lost a game, and whether you could have known
    #[command(
        after_help = "Examples:\n  yukon review\n  yukon review past:2\n  yukon review record.txt --json"
    )]
    Review {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        output: Output,
    },
    /// Print a finished game as a challenge, to send to a friend
    #[command(
        after_help = "Examples:\n  yukon challenge --name Sam\n  yukon challenge past:2 --site https://example.org/yukon/\n  yukon play 'challenge=...'    (the friend plays it)"
    )]
    Challenge {
        /// past:N from `yukon history` [default: your current game]
        game: Option<OsString>,
        /// The name to send it under, which is kept for next time
        #[arg(long)]
        name: Option<String>,
        /// Make it a link to the site at this address
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Set your game beside that of the friend who challenged you to it
    Compare {
        /// past:N from `yukon history` [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        output: Output,
    },
    /// Print your statistics
    Stats {
        /// The game: yukon, russian or alaska
        #[arg(long, value_name = "NAME", default_value = "yukon")]
        rules: Rules,
        #[command(flatten)]
        output: Output,
    },
    /// Print a month of daily deals, your streak and a result to share
    #[command(
        after_help = "Examples:\n  yukon calendar\n  yukon calendar 2026-11\n  yukon calendar russian:2026-12-24"
    )]
    Calendar {
        /// A month or a day, a game's name, or both as in russian:2026-12 [default: today]
        at: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// List your games, newest first
    History {
        /// How many games to list
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: usize,
        /// List only the games that are neither won nor given up
        #[arg(long)]
        unfinished: bool,
        #[command(flatten)]
        output: Output,
    },
    /// List your earlier tries in a game, after the one on the table
    #[command(after_help = "Examples:\n  yukon lines\n  yukon lines past:2")]
    Lines {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        #[command(flatten)]
        output: Output,
    },
    /// Count an unfinished game as lost
    #[command(after_help = "Examples:\n  yukon give-up\n  yukon give-up past:3")]
    GiveUp {
        /// past:N from `yukon history` [default: your current game]
        game: Option<OsString>,
    },
    /// List the settings, or change one
    #[command(
        after_help = "Examples:\n  yukon settings difficulty hard\n  yukon settings auto_home off\n  yukon settings language so"
    )]
    Settings {
        /// A setting, as the list names it
        #[arg(requires = "value")]
        name: Option<String>,
        /// Its new value: on, off, auto, easy...
        value: Option<String>,
    },
    /// Print a game, or all of your games, as a file
    #[command(
        after_help = "Examples:\n  yukon export > record.txt\n  yukon export --format kpat > game.kpat\n  yukon export --format history > yukon.json"
    )]
    Export {
        /// A deal, a file, - or past:N [default: your current game]
        game: Option<OsString>,
        /// The kind of file
        #[arg(long, value_enum, default_value_t = Format::Record)]
        format: Format,
    },
    /// Take in a game, an exported history, or KPat's or PySolFC's statistics
    #[command(
        after_help = "Examples:\n  yukon import yukon.json\n  yukon import --kpat\n  yukon import --pysol"
    )]
    Import {
        /// The file, or - for standard input
        #[arg(required_unless_present_any = ["kpat", "pysol"])]
        file: Option<OsString>,
        /// Find KPat's statistics, in its file kpatrc
        #[arg(long, conflicts_with = "file")]
        kpat: bool,
        /// Find PySolFC's statistics, in its file statistics.dat
        #[arg(long, conflicts_with_all = ["file", "kpat"])]
        pysol: bool,
    },
    /// Speak the JSON protocol on standard input and output, storing nothing
    #[command(
        after_help = "Example:\n  echo '{\"command\":\"new\",\"deal\":\"172\"}' | yukon engine"
    )]
    Engine,
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  yukon completions bash > ~/.local/share/bash-completion/completions/yukon"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  yukon man | man -l -")]
    Man,
}

#[derive(Args)]
pub struct PlayStyle {
    /// Play as a line-by-line dialogue, for screen readers and pipes
    #[arg(long)]
    pub plain: bool,
    /// Draw with ASCII alone
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Effort {
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// The solver's memory for each job
    #[arg(long, value_name = "MB", default_value_t = (Limits::default().memory >> 20) as u32, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// The solver's budget for each game, after which its verdict is "unknown"
    #[arg(long, value_name = "N", default_value_t = Limits::default().nodes)]
    nodes: u64,
}

impl Effort {
    pub fn limits(&self) -> Limits {
        Limits { nodes: self.nodes, memory: (self.memory as usize).saturating_mul(1 << 20) }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Surveyor {
    /// Sees every card and never errs
    Solver,
    /// Follows the hints, with no undo
    Coach,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A game record
    Record,
    /// A saved game that KPat opens
    Kpat,
    /// All of your games, for `yukon import` or the browser
    History,
}
