//! Finds every dependency and puts the packs in load order.

use std::collections::BTreeSet;

use super::location::Packaging;
use super::manifest::Dependency;
use super::{Bundled, Location, Manifest, Pack, Packs, add_source};
use crate::compile::conventions::BASE;
use crate::source::files::Storage;
use crate::source::{Code, Diagnostic, Sources};

pub fn resolve(
    main: &Location,
    mods: &[Location],
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Packs> {
    let known_before = diagnostics.len();
    let mut resolver = Resolver { found: Vec::new(), sources, diagnostics };
    let asked: Vec<Option<usize>> = std::iter::once(main).chain(mods).map(|at| resolver.add(at.clone())).collect();
    let mut asked: Vec<usize> = asked.into_iter().collect::<Option<_>>()?;
    // As a mod, a lone file depends on what it changes, which may not be built on `base`.
    for &index in asked[1..].iter().filter(|&&index| index != 0) {
        let found = &mut resolver.found[index];
        if !found.location.has_manifest() {
            found.manifest.dependencies.clear();
        }
    }
    let mut next = 0;
    while next < resolver.found.len() {
        for dependency in resolver.found[next].manifest.dependencies.clone() {
            if let Some(index) = resolver.dependency(next, &dependency) {
                resolver.found[next].needs.push(index);
            }
        }
        next += 1;
    }
    // A lone file has no manifest in which to say what it changes.
    for &index in asked[1..].iter().filter(|&&index| index != 0) {
        match resolver.found[index].location.packaging {
            Packaging::LoneFile => resolver.found[index].needs.push(0),
            Packaging::Text { .. } => resolver.found[index].needs.extend(asked.iter().filter(|&&other| other != index)),
            Packaging::Folder => {}
        }
    }
    asked[1..].sort_by_key(|&index| resolver.found[index].manifest.name.clone());
    let mut order = Vec::new();
    for index in asked {
        resolver.place(index, &mut Vec::new(), &mut order);
    }
    (resolver.diagnostics.len() == known_before).then(|| in_order(resolver.found, &order))
}

struct Found {
    manifest: Manifest,
    location: Location,
    needs: Vec<usize>,
}

struct Resolver<'a> {
    found: Vec<Found>,
    sources: &'a mut Sources,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Resolver<'_> {
    fn named(&self, name: &str) -> Option<usize> {
        self.found.iter().position(|pack| pack.manifest.name == name)
    }

    fn add(&mut self, location: Location) -> Option<usize> {
        if let Some(index) = self.found.iter().position(|pack| pack.location == location) {
            return Some(index);
        }
        let manifest = match location.lone_name() {
            None => {
                let file = add_source(location.read(&location.first_path()), 0, self.sources, self.diagnostics)?;
                Manifest::read(file, &self.sources.file(file).text, self.diagnostics)?
            }
            Some(name) if name == BASE => Manifest::of_lone_file("base-file"),
            Some(name) => Manifest::of_lone_file(&name),
        };
        if let Some(other) = self.named(&manifest.name) {
            let (name, other) = (&manifest.name, &self.found[other].location);
            let message = format!("two packs are called `{name}`: {other} and {location}");
            self.diagnostics.push(Diagnostic::new(Code::Dependency, None, message).hint("rename one of them"));
            return None;
        }
        self.found.push(Found { manifest, location, needs: Vec::new() });
        Some(self.found.len() - 1)
    }

    fn dependency(&mut self, of: usize, wanted: &Dependency) -> Option<usize> {
        let error = |message: String| Diagnostic::new(Code::Dependency, wanted.span, message);
        let (name, from) = (&wanted.name, &self.found[of].location);
        let index = match (&wanted.path, self.named(name)) {
            _ if from.files.storage() == Storage::Parcel => self.add(Location::pack_in(&from.files, name.as_ref())?)?,
            (None, Some(index)) => index,
            (Some(path), _) => {
                let Some(location) = from.relative(path) else {
                    let error = error(format!("there is no pack at `{path}`"));
                    self.diagnostics.push(error.hint("the path starts from the folder of this pack.toml"));
                    return None;
                };
                self.add(location)?
            }
            (None, None) => {
                let Some(location) = from.beside(name).or_else(|| Location::bundled(name)) else {
                    let error = error(format!("the pack `{name}` is neither beside this one nor bundled"))
                        .suggest(name, Bundled::pack_names().iter().map(String::as_str))
                        .or_hint(format!("say where it is: {name} = {{ version = \"1\", path = \"../{name}\" }}"));
                    self.diagnostics.push(error);
                    return None;
                };
                self.add(location)?
            }
        };
        let Found { manifest, location, .. } = &self.found[index];
        if manifest.name != *name {
            self.diagnostics.push(error(format!("the pack at {location} is `{}`, not `{name}`", manifest.name)));
        } else if !wanted.versions.matches(&manifest.version) {
            let (versions, version) = (&wanted.versions, &manifest.version);
            self.diagnostics
                .push(error(format!("this needs `{name}` {versions}, but {location} is version {version}")));
        }
        Some(index)
    }

    /// Puts a pack after all that it needs.
    fn place(&mut self, index: usize, waiting: &mut Vec<usize>, order: &mut Vec<usize>) {
        if order.contains(&index) {
            return;
        }
        if let Some(start) = waiting.iter().position(|&other| other == index) {
            let circle = waiting[start..].iter().chain([&index]);
            let names: Vec<&str> = circle.map(|&pack| self.found[pack].manifest.name.as_str()).collect();
            let closing = &self.found[waiting[waiting.len() - 1]].manifest.dependencies;
            let span = closing.iter().find(|needed| needed.name == names[0]).and_then(|needed| needed.span);
            let message = format!("these packs wait for each other: {}", names.join(" → "));
            return self.diagnostics.push(Diagnostic::new(Code::Dependency, span, message));
        }
        waiting.push(index);
        let pack = &self.found[index];
        let after = pack.manifest.after.iter().filter_map(|name| self.named(name));
        for earlier in pack.needs.iter().copied().chain(after).collect::<Vec<_>>() {
            crate::source::limits::with_stack(|| self.place(earlier, waiting, order));
        }
        waiting.pop();
        order.push(index);
    }
}

fn in_order(found: Vec<Found>, order: &[usize]) -> Packs {
    let mut position = vec![0; found.len()];
    for (at, &index) in order.iter().enumerate() {
        position[index] = at;
    }
    let mut found: Vec<(usize, Found)> = found.into_iter().enumerate().collect();
    found.sort_by_key(|(index, _)| position[*index]);
    let mut packs: Vec<Pack> = Vec::new();
    for (_, Found { manifest, location, needs }) in found {
        let direct = needs.iter().map(|&index| position[index]);
        let sees: BTreeSet<usize> = direct.flat_map(|at| packs[at].sees.iter().copied().chain([at])).collect();
        let after =
            (0..packs.len()).filter(|&at| sees.contains(&at) || manifest.after.contains(&packs[at].manifest.name));
        let follows = after.flat_map(|at| packs[at].follows.iter().copied().chain([at])).collect();
        packs.push(Pack {
            manifest,
            location,
            follows,
            sees: sees.into_iter().rev().collect(),
            files: Vec::new(),
            translations: Vec::new(),
        });
    }
    Packs { packs, main: position[0] }
}
