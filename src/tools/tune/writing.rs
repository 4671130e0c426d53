//! Where tuned values go in the author's files: over the number itself, or else in a patch at the end of a file.

use super::knobs::source_of;
use crate::compile::ir::{Applies, FunctionId, Program, ThingId};
use crate::compile::pack::sheets::is_a_workbook;
use crate::game::{Adjustable, Content, Refusal, Ruleset};
use crate::source::files::paths::is_source;
use crate::source::{FileId, Span, msg};
use crate::tools::testing::export::definition_code;

/// Whether a file is of the pack or a mod, and is on a disk.
fn can_be_written(content: &Content, file: FileId) -> bool {
    let pack = content.sources.file(file).pack;
    pack >= content.program.main_pack
        && content.packs[pack].1.on_disk().is_some()
        && content.packs[pack].1.zip().is_none()
}

/// The first file of rules of the last pack, whose patches come after all others.
pub fn file_for_patches(content: &Content) -> Result<FileId, Refusal> {
    let mut files = content.sources.files().filter(|(id, file)| {
        file.pack + 1 == content.packs.len() && can_be_written(content, *id) && is_source(file.path.as_ref())
    });
    files.next().map(|(id, _)| id).ok_or(Refusal::Request(msg!("tune-has-no-file-to-write-in")))
}

/// What to replace, and with what. `ruleset` is that of the level, with no value stated.
pub fn edit(ruleset: &Ruleset, name: &str, value: &str) -> Result<(Span, String), Refusal> {
    let (content, program) = (&ruleset.content, &ruleset.content.program);
    let adjustable = Adjustable::named(program, name).map_err(Refusal::Request)?;
    let source = source_of(ruleset, adjustable).ok().flatten().filter(|&it| is_its_own(program, adjustable, it));
    let Some(span) = source.map(|it| program.functions[it].span).filter(|span| can_be_written(content, span.file))
    else {
        let file = file_for_patches(content)?;
        let (text, patch) = (&content.sources.file(file).text, patch(ruleset, adjustable, value));
        let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
        return Ok((Span::new(file, text.len(), text.len()), format!("{gap}{patch}\n")));
    };
    let (path, written) = (&content.sources.file(span.file).path, content.sources.text(span));
    match (adjustable, content.sources.cell_at(span)) {
        (_, Some(cell)) if is_a_workbook(path.as_ref()) => {
            let cell = format!("{}{}", cell.letters(), cell.row + 1);
            Err(Refusal::Request(msg!("tune-cannot-write-a-workbook", path = path, cell = cell, value = value)))
        }
        (Adjustable::Field(_, field), None) => {
            let field = &program.fields[field].name;
            let after_the_colon = written.split_once(':').filter(|(before, _)| before.trim() == field);
            Ok(match after_the_colon {
                Some((_, rest)) => (Span { start: span.end - rest.trim_start().len() as u32, ..span }, value.into()),
                None => (span, format!("{field}: {value}")),
            })
        }
        _ => Ok((span, value.into())),
    }
}

/// Whether changing what gives a field changes it for this definition and its heirs, and no other.
fn is_its_own(program: &Program, adjustable: Adjustable, function: FunctionId) -> bool {
    let Adjustable::Field(thing, id) = adjustable else { return true };
    let is_an_heir =
        |other: ThingId| std::iter::successors(Some(other), |&it| program.things[it].like).any(|it| it == thing);
    let (field, span) = (&program.fields[id], program.functions[function].span);
    let mut sharers = field.given.iter().filter(|(_, given)| program.functions[*given].span == span);
    field.given_by(thing).is_some() && sharers.all(|&(other, _)| is_an_heir(other))
}

fn patch(ruleset: &Ruleset, adjustable: Adjustable, value: &str) -> String {
    let program = &ruleset.content.program;
    let of = |thing: ThingId, member: String| {
        format!(
            "patch {} {} {{ {member} }}",
            program.kinds[program.things[thing].kind].name,
            definition_code(program, thing)
        )
    };
    match adjustable {
        Adjustable::Field(thing, field) => of(thing, format!("{}: {value}", program.fields[field].name)),
        Adjustable::Setting(id) => {
            let set = format!("set {} = {value}", program.settings[id].name);
            let is_ever_overruled =
                program.settings[id].values.iter().any(|(applies, _)| matches!(applies, Applies::While(_)));
            match ruleset.image.config.level.filter(|_| ruleset.content.levels().len() > 1 || is_ever_overruled) {
                Some(level) => of(level, set),
                None => set,
            }
        }
    }
}
