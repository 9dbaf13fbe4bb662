//! One job, from a resolved config to its bundle.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::endless::{self, DistrictCache, World};
use super::gates::{self, NEXT, PREVIOUS};
use super::group::{Group, Member};
use super::parts::Parts;
use super::proof::{Proven, Prover};
use super::wiring::{Wiring, style};
use super::world::WorldJob;
use super::{layouts, outdoors, overworld};
use crate::assets::Files;
use crate::bundle::{Bundle, JobOutput};
use crate::compose::Composer;
use crate::config::{LayoutKind, MapInformation, Resolved};
use crate::error::{Code, Error, Result, Warning};
use crate::layouts::entities::Peopled;
use crate::layouts::outdoors::Endless;
use crate::layouts::{BoardJob, LayoutRecipe, MapOrder, battle_grid, word_board};
use crate::limits::Limits;
use crate::options::Options;
use crate::pack::{Interiors, Pack, PackCache};
use crate::random::Seed;
use crate::retry::Retry;
use crate::scene::{PortId, SceneSet};

pub(super) struct Job<'a> {
    config: &'a Resolved,
    files: Files<'a>,
    packs: &'a PackCache,
    options: &'a Options,
    seed: Seed,
    /// The top-level maps, under the names of their files.
    maps: Vec<MapInformation>,
}

impl<'a> Job<'a> {
    pub fn new(config: &'a Resolved, files: Files<'a>, packs: &'a PackCache, options: &'a Options) -> Self {
        let seed = config.seed.unwrap_or_else(|| any_seed(options));
        let mut maps = config.maps.clone();
        if maps.is_empty() {
            maps.push(MapInformation { map_name: format!("random-map-{}", seed.0), map_title: None });
        }
        let file_name = config.settings.output.map_file_name.iter().filter(|_| !config.settings.is_endless());
        file_name.for_each(|name| maps[0].map_name.clone_from(name));
        Self { config, files, packs, options, seed, maps }
    }

    pub fn run(&self, parts: &Parts, districts: &DistrictCache) -> Result<Bundle> {
        self.bundle(parts, districts).map_err(limit_at(self.config.key_of_size()))
    }

    fn bundle(&self, parts: &Parts, districts: &DistrictCache) -> Result<Bundle> {
        let Self { config, files, options, .. } = *self;
        let (settings, limits, retry) = (&config.settings, files.limits, &Retry::new(&options.control));
        let composer = Composer {
            stage: &*parts.composer,
            target: config.target,
            seed: Some(self.seed),
            limits,
            control: &options.control,
        };
        let prover = Prover { composer, checks: &parts.checks, tries: parts.tries, retry };
        if settings.layout == LayoutKind::World {
            return self.world(parts, &prover);
        }
        let pack = &self.packs.pack(config, files, &options.control).map_err(limit_at(config.key_of_art()))?;
        let interiors = Interiors::load(config, pack, files, self.packs, &options.control)
            .map_err(limit_at("/associationsProperties"))?;
        let mut wiring = Wiring { parts, limits, retry, warnings: [&config.warnings[..], &pack.warnings].concat() };

        if let Some(endless) = settings.endless.as_ref().filter(|_| settings.is_endless()) {
            endless::check_config(config)?;
            let world = World {
                map: &self.maps[0],
                layout: Endless {
                    steps: outdoors::steps(&mut wiring, config, pack)?,
                    settings: endless,
                    seed: self.seed,
                },
                buildings: overworld::buildings(&mut wiring, &interiors)?,
                packs: [pack].into_iter().chain(interiors.packs()).cloned().collect(),
                population: wiring.population(config, "", pack)?,
                prover: &prover,
                cache: (districts, districts.key(config, self.seed, pack)),
                identity: endless::identity(config, self.seed),
            };
            return self.finish(world.make(&options.part, std::mem::take(&mut wiring.warnings))?);
        }
        endless::refuse_part(&options.part)?;
        let apart =
            |layout: &dyn LayoutRecipe| prover.prove_all(&self.members(layout).map(Group::from).collect::<Vec<_>>());
        let proven = match settings.layout {
            LayoutKind::Overworld => {
                let outside = Peopled {
                    empty: overworld::wire(&mut wiring, config, pack)?,
                    population: wiring.population(config, "", pack)?,
                };
                let region = overworld::with_interiors(&mut wiring, outside, &interiors)?;
                let entrances = &region.outside.empty.groundwork.entrances;
                let gates = gates::of_maps(self.maps.len(), settings, entrances, self.seed, &mut wiring.warnings);
                let members = self.members(&region).zip(gates).map(|(member, gates)| Member { gates, ..member });
                prover.prove_all(&if settings.chain_main_paths {
                    vec![chain(members.collect())]
                } else {
                    members.map(Group::from).collect()
                })?
            }
            LayoutKind::WordBoard => {
                self.board(&prover, pack, |board| word_board::lay_out(board, &settings.word_board))?
            }
            LayoutKind::BattleGrid => {
                self.board(&prover, pack, |board| battle_grid::lay_out(board, &settings.battle_grid))?
            }
            _ => apart(&*layouts::wire(&mut wiring, config, pack, &interiors)?.layout)?,
        };
        self.finish(self.output(proven, wiring.warnings, retry.tries()))
    }

    fn world(&self, parts: &Parts, prover: &Prover<'_>) -> Result<Bundle> {
        let Self { config, files, packs, seed, .. } = *self;
        endless::refuse_part(&self.options.part)?;
        let name = config.maps.first().map_or("world", |map| &map.map_name).to_owned();
        let mut warnings = config.warnings.clone();
        let (proven, world) = WorldJob { config, files, packs, parts, prover, seed }.make(name, &mut warnings)?;
        self.finish(JobOutput {
            first_name: None,
            world: Some(world),
            ..self.output(vec![proven], warnings, prover.retry.tries())
        })
    }

    fn finish(&self, output: JobOutput) -> Result<Bundle> {
        bundle(output, self.options, self.files.limits)
    }

    /// Each top-level map, to be laid out by `layout`.
    fn members<'s>(&'s self, layout: &'s dyn LayoutRecipe) -> impl Iterator<Item = Member<'s>> {
        (0..).zip(&self.maps).map(move |(index, map)| Member {
            layout,
            map,
            gates: Vec::new(),
            seed: self.seed.numbered(index),
        })
    }

    /// A game has one map. Its record decides it, so it gets the seed itself, and one try.
    fn board(
        &self,
        prover: &Prover<'_>,
        pack: &Arc<Pack>,
        lay_out: impl Fn(&BoardJob<'_>) -> Result<SceneSet> + Send + Sync,
    ) -> Result<Vec<Proven>> {
        let Self { config, seed, files, options, .. } = *self;
        if self.maps.len() > 1 {
            return Err(Error::invalid(Code::ConflictingKeys, "a board game has one map, but several are named")
                .with_hint("give one `mapName`"));
        }
        let style = &style(config, pack);
        let layout = |order: &MapOrder<'_>| {
            let mut set = lay_out(&BoardJob { name: order.name, seed, style, files, control: &options.control })?;
            for scene in &mut set.scenes {
                order.entitle(scene);
                // The name of an unnamed map is made from the seed.
                if set.hides_seed && config.maps.is_empty() && style.output.map_file_name.is_none() {
                    scene.name = "board".to_owned();
                }
            }
            if set.hides_seed && config.seed.is_none() {
                let message = "a seed was drawn, but a player's view must not report it, so this game cannot be \
                    continued; give a seed and keep it secret";
                set.warnings.push(Warning::new(Code::SeedNotKept, message).at("/seed"));
            }
            Ok(set)
        };
        Prover { tries: Some(1), ..*prover }.prove_all(&self.members(&layout).map(Group::from).collect::<Vec<_>>())
    }

    fn output(&self, groups: Vec<Proven>, warnings: Vec<Warning>, tries: u64) -> JobOutput {
        let mut output = JobOutput {
            target: self.config.target,
            seed: Some(self.seed),
            maps: Vec::new(),
            starts: Vec::new(),
            first_name: self.config.maps.first().map(|map| map.map_name.clone()),
            game: None,
            window: None,
            world: None,
            tries,
            warnings: [warnings, Vec::new()],
        };
        for Proven { maps, warnings, game, hides_seed } in groups {
            output.starts.push(output.maps.len());
            output.maps.extend(maps);
            output.warnings.iter_mut().zip(warnings).for_each(|(all, more)| all.extend(more));
            output.game = output.game.or(game);
            output.seed.take_if(|_| hides_seed);
        }
        output
    }
}

/// Below 2^53, so that JavaScript can hold it as a number.
pub(super) fn any_seed(options: &Options) -> Seed {
    Seed(options.spare_seed.unwrap_or_else(|| RandomState::new().hash_one(())) >> 11)
}

/// A strict job ends at its first warning.
pub(super) fn bundle(output: JobOutput, options: &Options, limits: &Limits) -> Result<Bundle> {
    let bundle = Bundle::new(output, options, limits)?;
    match bundle.warnings().first().filter(|_| options.strict) {
        Some(warning) => Err(warning.to_strict_error()),
        None => Ok(bundle),
    }
}

/// Names `key` in an error about a limit that names neither key nor file.
fn limit_at(key: &'static str) -> impl Fn(Error) -> Error {
    move |error| if error.is(Code::LimitExceeded) && error.file().is_none() { error.at(key) } else { error }
}

/// Each of `members` leads on to the next.
fn chain(members: Vec<Member<'_>>) -> Group<'_> {
    let link =
        |pair: &[Member<'_>]| [PortId::new(&pair[0].map.map_name, NEXT), PortId::new(&pair[1].map.map_name, PREVIOUS)];
    Group { links: members.windows(2).map(link).collect(), members, is_world: false }
}
