//! One job, from a resolved config to its bundle.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use rayon::prelude::*;

use super::overworld::Wiring;
use super::proof::{Proven, Prover};
use crate::assets::Files;
use crate::bundle::{Bundle, Contents};
use crate::config::{Layout, MapInformation, Resolved};
use crate::conventions;
use crate::error::{Code, Error, Result, Warning};
use crate::layouts::dungeon::Dungeon;
use crate::layouts::{Board, battle_grid, word_board};
use crate::options::Options;
use crate::pack::{Interiors, Pack, PackCache};
use crate::pipeline::MapGridBuilder;
use crate::random::Seed;
use crate::world::World;

pub(super) struct Job<'a> {
    config: &'a Resolved,
    files: Files<'a>,
    packs: &'a PackCache,
    options: &'a Options,
    pack: Arc<Pack>,
    seed: Seed,
    /// The top-level maps, under the names of their files.
    maps: Vec<MapInformation>,
    warnings: Vec<Warning>,
}

impl<'a> Job<'a> {
    pub fn new(config: &'a Resolved, files: Files<'a>, packs: &'a PackCache, options: &'a Options) -> Result<Self> {
        options.control.check()?;
        let pack = packs.pack(config, files)?;
        // Below 2^53, so that JavaScript can hold it as a number.
        let seed = config.seed.unwrap_or_else(|| Seed(RandomState::new().hash_one(()) >> 11));
        let mut maps = config.maps.clone();
        if maps.is_empty() {
            maps.push(MapInformation { map_name: format!("random-map-{}", seed.0), map_title: None });
        }
        config.settings.output.map_file_name.iter().for_each(|name| maps[0].map_name.clone_from(name));
        let warnings = config.warnings.iter().chain(&pack.warnings).cloned().collect();
        Ok(Self { config, files, packs, options, pack, seed, maps, warnings })
    }

    pub fn run(mut self) -> Result<Bundle> {
        let settings = &self.config.settings;
        let parts = match settings.layout {
            Layout::Overworld => self.overworld()?,
            Layout::WordBoard => self.board(|board| word_board::lay_out(board, &settings.word_board))?,
            Layout::BattleGrid => self.board(|board| battle_grid::lay_out(board, &settings.battle_grid))?,
            Layout::Dungeon => self.dungeons()?,
        };
        let bundle = Bundle::new(self.contents(parts), self.options, self.files.limits)?;
        match bundle.warnings().first().filter(|_| self.options.strict) {
            Some(warning) => Err(warning.to_strict_error()),
            None => Ok(bundle),
        }
    }

    fn overworld(&mut self) -> Result<Vec<Proven>> {
        let interiors = Interiors::load(self.config, &self.pack, self.files, self.packs)?;
        let mut wiring = Wiring { limits: self.files.limits, control: &self.options.control, warnings: Vec::new() };
        let region = wiring.region(self.config, &self.pack, &self.maps, &interiors)?;
        let gates = region.gates(self.seed);
        let lay_out = |index: usize, attempt| region.lay_out(index, &gates[index], self.seed_of(index, attempt));
        let world = |plans| World { plans, ..World::default() };
        let parts = if region.is_chained {
            let chain = |attempt| {
                // A chain is proven whole, so its size is watched while it is still being laid out.
                let so_far = self.prover(1);
                let link = |index| so_far.admit(|| lay_out(index, attempt));
                Ok(world(each(self.maps.len(), link)?.into_iter().flatten().collect()))
            };
            vec![self.prover(1).prove(chain)?]
        } else {
            self.for_each_map(|index, attempt| lay_out(index, attempt).map(world))?
        };
        self.warnings.extend(wiring.warnings);
        Ok(parts)
    }

    /// A game has one map. Its record decides it, so it gets the seed itself, and the same one at every attempt.
    fn board(&self, lay_out: impl Fn(&Board<'_>) -> Result<World>) -> Result<Vec<Proven>> {
        let (output, MapInformation { map_name: name, map_title }) = (&self.config.settings.output, &self.maps[0]);
        if self.maps.len() > 1 {
            return Err(Error::invalid(Code::ConflictingKeys, "a board game has one map, but several are named")
                .with_hint("give one `mapName`"));
        }
        let Self { seed, ref pack, files, options, .. } = *self;
        let board = Board { name, seed, pack, output, files, control: &options.control };
        let attempt = |_| {
            let mut world = lay_out(&board)?;
            for plan in &mut world.plans {
                map_title.iter().for_each(|title| plan.properties.push(conventions::TITLE, title.as_str()));
                // The name of an unnamed map is made from the seed.
                if world.hides_seed && self.config.maps.is_empty() && output.map_file_name.is_none() {
                    plan.name = "board".to_owned();
                }
            }
            if world.hides_seed && self.config.seed.is_none() {
                let message = "a seed was drawn, but a player's view must not report it, so this game cannot be \
                    continued; give a seed and keep it secret";
                world.warnings.push(Warning::new(Code::SeedNotKept, message).at("/seed"));
            }
            Ok(world)
        };
        Ok(vec![self.prover(1).prove(attempt)?])
    }

    fn dungeons(&self) -> Result<Vec<Proven>> {
        let (settings, limits) = (&self.config.settings, self.files.limits);
        let dungeon = Dungeon {
            settings: &settings.dungeon,
            size: MapGridBuilder::new(&settings.size, false, limits).given()?,
            target: self.config.target,
            pack: &self.pack,
            output: &settings.output,
            limits,
            control: &self.options.control,
        };
        self.for_each_map(|index, attempt| {
            let MapInformation { map_name, map_title } = &self.maps[index];
            let mut world = dungeon.lay_out(map_name, self.seed_of(index, attempt))?;
            for plan in &mut world.plans {
                map_title.iter().for_each(|title| plan.properties.push(conventions::TITLE, title.as_str()));
            }
            Ok(world)
        })
    }

    /// Proves one world for each top-level map.
    fn for_each_map(&self, lay_out: impl Fn(usize, u32) -> Result<World> + Sync) -> Result<Vec<Proven>> {
        let prover = self.prover(self.maps.len());
        each(self.maps.len(), |index| prover.prove(|attempt| lay_out(index, attempt)))
    }

    fn prover(&self, worlds: usize) -> Prover<'_> {
        Prover::new(self.config.target, self.seed, worlds, self.files.limits, &self.options.control)
    }

    fn seed_of(&self, map: usize, attempt: u32) -> Seed {
        self.seed.numbered(map as u64).numbered(attempt.into())
    }

    fn contents(&mut self, parts: Vec<Proven>) -> Contents {
        let mut contents = Contents {
            target: self.config.target,
            seed: Some(self.seed),
            maps: Vec::new(),
            starts: Vec::new(),
            first_name: self.config.maps.first().map(|map| map.map_name.clone()),
            game: None,
            warnings: std::mem::take(&mut self.warnings),
        };
        for Proven { maps, world } in parts {
            contents.starts.push(contents.maps.len());
            contents.maps.extend(maps);
            contents.warnings.extend(world.warnings);
            contents.game = contents.game.or(world.game);
            contents.seed.take_if(|_| world.hides_seed);
        }
        contents
    }
}

/// `work` for each index below `count`, side by side. Of several errors it is the first, whichever thread met it.
fn each<T: Send>(count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    if count == 1 {
        // A lone map should not pay for starting threads.
        return Ok(vec![work(0)?]);
    }
    (0..count).into_par_iter().map(&work).collect::<Vec<_>>().into_iter().collect()
}
