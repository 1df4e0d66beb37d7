//! `yukon completions` and `yukon man`, both made from the command line's grammar.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Cli;

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "yukon", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a part for each subcommand.
pub fn man_page() -> Result<()> {
    let mut output = io::stdout().lock();
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone()).section("6");
    page.render_title(&mut output)?;
    page.render_name_section(&mut output)?;
    page.render_synopsis_section(&mut output)?;
    let as_typed = |text: String| {
        format!(".nf\n{}\n.fi", text.trim_end().replace('\\', "\\e").replace('-', "\\-"))
    };
    let overview = program.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(output, ".SH DESCRIPTION\n{}\n.SH COMMANDS", as_typed(overview))?;
    for command in program.get_subcommands_mut() {
        let help = as_typed(command.render_help().to_string());
        writeln!(output, ".SS yukon {}\n{help}", command.get_name())?;
    }
    Ok(page.render_version_section(&mut output)?)
}
