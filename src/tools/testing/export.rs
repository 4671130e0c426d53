//! Writes a game as a `test` block, which plays it again and expects the numbers that it came to.

use std::fmt::Write;

use crate::compile::ir::{Base, NONE, Program, Shape, ThingId, Type};
use crate::compile::pack::Location;
use crate::game::turn::{Pick, Response};
use crate::game::{Content, Game, Offered, Refusal, State};
use crate::present::words::Language;
use crate::source::msg;
use crate::vm::{Image, World};

/// A value as a test names it.
pub fn code(image: &Image, world: &World, base: Base, word: i64) -> String {
    let name = image.stored_name(world, base, word);
    match base {
        Base::Made(_) => format!("nth({})", name.replace(" #", ", ")),
        Base::Definition(kind) if image.program.kinds[kind].is_enum => {
            format!("{}.{name}", image.program.kinds[kind].name)
        }
        Base::Definition(kind) if word != NONE => {
            definition_code(&image.program, image.program.kinds[kind].things[word as usize])
        }
        Base::Applied(kind) => {
            let (thing, arguments) = image.unapply(kind, word);
            let arguments: Vec<String> =
                arguments.map(|(parameter, word)| code(image, world, parameter.ty.base, word)).collect();
            format!("{}({})", definition_code(&image.program, thing), arguments.join(", "))
        }
        Base::Percent => format!("{word}%"),
        _ => name,
    }
}

/// A save names a nested definition after the pack that added it. Code reaches it through the one around it, which may
/// be another pack's.
pub fn definition_code(program: &Program, id: ThingId) -> String {
    let thing = &program.things[id];
    match thing.parent {
        Some(parent) => definition_code(program, parent) + &thing.name[program.things[parent].name.len()..],
        None => thing.stored_name.clone(),
    }
}

impl Game {
    /// It has been run, and passes. In a chapter, it leaves out what is planned for a turn that has not run.
    pub(crate) fn as_test(&self) -> Result<String, Refusal> {
        let (content, config) = (&self.ruleset().content, &self.ruleset().image.config);
        if !self.timeline.origin().history.is_empty() || !self.setup().legacy.is_empty() {
            return Err(Refusal::Request(msg!("test-starts-afresh")));
        }
        if let Some((name, _)) = self.setup().settings.iter().find(|(name, _)| name.contains('.')) {
            return Err(Refusal::Request(msg!("test-cannot-set-a-field", name = name)));
        }
        // A pack's own translation is left out, since it could end the title or the comment that it is in.
        let language = Language::built_in(&content.language.code);
        let title = language.tell(&msg!("test-of-a-game", seed = self.setup().seed.to_string()));
        let mut text = format!("test \"{title}\"");
        text.extend(config.level.map(|level| format!(" in {}", content.program.things[level].stored_name)));
        text.extend(content.rules.is_none().then(|| format!(" for {} players", config.players)));
        let _ = writeln!(text, " with seed {} {{", self.setup().seed);
        let settings =
            self.setup().settings.iter().map(|(name, value)| format!("set {} = {}", name.trim(), value.trim()));
        for line in settings.chain(self.steps(&language)?).chain(self.expectations()) {
            let _ = writeln!(text, "{}", format!("  {line}").trim_end());
        }
        text += "}\n";
        let exported = Location::text("exported-test", &text);
        let mods: Vec<Location> = content.mods.iter().cloned().chain([exported]).collect();
        let results = Content::at(&content.packs[content.program.main_pack].1, &mods).try_test(&title)?;
        let failure =
            results.into_iter().rfind(|result| result.file == "exported-test.fronde").and_then(|result| result.failure);
        failure.map_or(Ok(text), |failure| Err(Refusal::Content(vec![failure])))
    }

    fn steps(&self, language: &Language) -> Result<Vec<String>, Refusal> {
        let (image, players) = (&*self.ruleset().image, self.players());
        let (mut replay, mut lines, mut planned) =
            (self.replay(0..self.timeline.choices().len())?, Vec::new(), Vec::new());
        if replay.state.driver.planning().is_none() {
            lines.push("start flow".to_owned());
        }
        while let Some(option) = replay.next_option() {
            let State { world, driver, .. } = &replay.state;
            let Offered { name, picked } = driver.offered(image, option);
            let values: Vec<String> = picked.into_iter().map(|(base, word)| code(image, world, base, word)).collect();
            match driver.planning().map(|planning| (planning, planning.options[option])) {
                None => lines.push(decision(name, &values)),
                Some((planning, Pick::Answer(_))) => {
                    planned.push(format!("reply({}, {})", players[planning.side as usize], values[0]));
                }
                Some((_, Pick::Respond(Response::Grant))) => planned.push(format!("grant({})", values[0])),
                Some((_, Pick::Respond(Response::Refuse))) => planned.push(format!("refuse({})", values[0])),
                Some((planning, Pick::EndTurn)) if planning.side == 1 => {
                    let orders = Base::Applied(planning.rules.order_kind(&image.program));
                    let turn = msg!("turn", number = replay.state.turn(image).unwrap_or(0));
                    lines.push(format!("# {}", language.tell(&turn)));
                    lines.append(&mut planned);
                    for given in &planning.turn.orders {
                        lines.push(format!(
                            "give({}, {})",
                            players[given.side as usize],
                            code(image, world, orders, given.order)
                        ));
                    }
                    lines.extend(["resolve()".into(), String::new()]);
                }
                Some(_) => {}
            }
            self.reported(replay.step(&mut ()))?;
        }
        Ok(lines)
    }

    /// Every public number and holder, changed or not, since an edit could change any; and where each made thing is.
    fn expectations(&self) -> Vec<String> {
        let (image, world, mut lines) = (&self.ruleset().image, &self.state.world, Vec::new());
        let player = image.program.players.map(|players| Base::Definition(players.kind));
        for (id, variable) in image.program.variables.iter() {
            let is_of_a_made_thing = matches!(variable.owner, Some(Base::Made(_)));
            let is_a_thing = matches!(variable.ty.base, Base::Definition(_)) && variable.ty.shape != Shape::Set;
            let is_wanted = variable.ty.is_number() && variable.ty.shape == Shape::One
                || (is_a_thing && !variable.is_pile && (is_of_a_made_thing || Some(variable.ty.base) == player))
                || (is_of_a_made_thing && variable.ty == Type::BOOL);
            // A `var` inside a definition that makes things is known only there.
            let is_a_field = image.program.fields.values().any(|field| field.state == Some(id));
            if variable.is_private || !is_wanted || (is_of_a_made_thing && !is_a_field) {
                continue;
            }
            for offset in image.offsets_of(world, id) {
                let cell = image.path(id, offset);
                let is_absent = |&(base, word): &(Base, i64)| matches!(base, Base::Definition(kind) if !image.present[kind].has(word));
                if cell.iter().any(is_absent) {
                    continue;
                }
                let mut path = cell.into_iter().map(|(base, word)| code(image, world, base, word));
                let owner = variable.owner.and_then(|_| path.next()).map_or(String::new(), |owner| owner + ".");
                let indices = Some(path.collect::<Vec<_>>().join(", "))
                    .filter(|all| !all.is_empty())
                    .map_or(String::new(), |all| format!("[{all}]"));
                let value = match world.read(&image.layout, id, offset).word {
                    NONE => "none".into(),
                    now => code(image, world, variable.ty.base, now),
                };
                lines.push(format!("expect {owner}{}{indices} == {value}", variable.name));
            }
        }
        lines
    }
}

fn decision(name: &str, values: &[String]) -> String {
    match (name, values) {
        ("", [only]) if only.starts_with('-') => format!("decide 0 {only}"),
        ("", _) | (_, []) => format!("decide {name}{}", values.concat()),
        _ => format!("decide {name}({})", values.join(", ")),
    }
}
