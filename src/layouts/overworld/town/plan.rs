//! The town on one map: its square, and the places that it suggests.

use std::collections::BTreeMap;

use super::groves::Groves;
use super::rules::{TownRole, TownRules};
use super::streets::Streets;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Grid, Mask, Rect, Size};
use crate::layouts::overworld::entrance::Entrance;
use crate::placing::{Piece, Site, candidates};
use crate::random::{Random, Seed};
use crate::scene::{Patch, Placed, Surface};
use crate::stages::Places;

/// The layer of the square's paving.
const PAVING: &str = "square";
/// What a cell of road costs extra where no street is planned.
const OFF_PLAN_COST: u8 = 90;
/// The least distance between two props of a kind beside the roads or the square.
const PROP_SPREAD: i32 = 6;

pub(in crate::layouts::overworld) struct Town<'a> {
    rules: &'a TownRules<'a>,
    seed: Seed,
    random: Random,
    pub square: Option<Rect>,
    /// The part of the square that is left to the centrepiece.
    island: Rect,
    streets: Option<Streets>,
    groves: Groves,
    /// By piece: the origins still to be tried, and the cells too near to an earlier copy.
    searches: BTreeMap<usize, (Places, Mask)>,
}

impl<'a> Town<'a> {
    pub fn new(rules: &'a TownRules<'a>, seed: Seed) -> Self {
        let searches = BTreeMap::new();
        let (random, groves) = (seed.stream("places"), Groves::default());
        Self { rules, seed, random, square: None, island: Rect::default(), streets: None, groves, searches }
    }

    /// Marks out the square and the streets, and sorts `order`. Returns the centrepiece, taken from `order`, and its place.
    pub fn found(
        &mut self,
        site: &mut Site,
        pieces: &[Piece],
        entrance: Option<&Entrance>,
        order: &mut Vec<usize>,
    ) -> Result<Option<(usize, Cell)>> {
        let (settings, roles) = (self.rules.settings, &self.rules.roles);
        let mut centre = self.centre(site, entrance);
        let centrepiece = if settings.square > 0 { self.lay_square(site, pieces, &mut centre)? } else { None };
        // It may be pinned elsewhere.
        let centrepiece = centrepiece.filter(|(kind, _)| order.contains(kind));
        if let Some(position) = centrepiece.and_then(|(kind, _)| order.iter().position(|&other| other == kind)) {
            order.remove(position);
        }
        let houses = pieces.iter().zip(roles).filter(|(_, role)| **role == TownRole::OnStreet).map(|(house, _)| house);
        if settings.streets {
            self.streets = Some(Streets::plan(site, centre, self.square, houses, &mut self.random));
        }
        if roles.iter().any(|&role| role != TownRole::Anywhere) {
            self.arrange(order, pieces);
        }
        Ok(centrepiece)
    }

    /// A place that suits `piece`, which is the piece number `kind`. `copies` are those placed so far.
    pub fn suggest(&mut self, site: &Site, kind: usize, piece: &Piece, copies: &[(Placed, &Piece)]) -> Option<Cell> {
        let role = self.rules.roles[kind];
        let spread = match role {
            TownRole::Anywhere | TownRole::Patch => return None,
            TownRole::OnStreet => return self.streets.as_mut()?.next_plot(site, kind, piece),
            TownRole::InGrove => {
                let share = self.rules.settings.groves.get(&piece.name).copied().unwrap_or(0.0);
                return self
                    .random
                    .chance(share)
                    .then(|| self.groves.plant(site, kind, piece, &mut self.random))
                    .flatten();
            }
            TownRole::Yard => 0,
            TownRole::AroundSquare => PROP_SPREAD / 2,
            TownRole::Roadside => PROP_SPREAD,
        };
        let (search, crowded) = self.searches.entry(kind).or_insert_with(|| {
            let mut origins: Vec<Cell> = match role {
                TownRole::AroundSquare => {
                    self.square.iter().flat_map(|&square| around(square.grown(1), piece.size)).collect()
                }
                TownRole::Roadside => beside(&site.roads.kept, piece.size),
                _ => {
                    let houses = copies.iter().filter(|(_, house)| !house.anchors.is_empty());
                    houses
                        .flat_map(|(copy, house)| {
                            flanking(copy.area, house.spacing.apart().max(piece.spacing.apart()), piece.size)
                        })
                        .collect()
                }
            };
            self.random.shuffle(&mut origins);
            (Box::new(origins.into_iter()), Mask::new(site.size()))
        });
        let origin = search.find(|&origin| !crowded.contains(origin) && site.fits(piece, origin))?;
        crowded.insert_rect(Rect::at(origin, piece.size).grown(spread + 1));
        Some(origin)
    }

    pub fn has_streets(&self) -> bool {
        self.streets.is_some()
    }

    /// The square, as the first road of a map of `size`.
    pub fn square_roads(&self, size: Size) -> Mask {
        let mut roads = Mask::of_rect(size, self.square.unwrap_or_default());
        roads.remove_rect(self.island);
        roads
    }

    /// What roads pay for leaving the planned streets.
    pub fn road_costs(&self, size: Size) -> Option<Grid<u8>> {
        let mut costs = self.streets.as_ref().map(|_| Grid::new(size, OFF_PLAN_COST))?;
        self.streets.iter().flat_map(Streets::lines).for_each(|line| costs.fill(line, 0));
        Some(costs)
    }

    /// `roads` with the stretches of planned street that turn dead ends into blocks.
    pub fn close_blocks(&self, mut roads: Mask, site: &Site) -> Mask {
        self.streets.iter().for_each(|streets| streets.close_blocks(&mut roads, site));
        roads
    }

    /// The square's paving, if it has any.
    pub fn paving(&self, size: Size) -> Option<(Surface, Seed)> {
        let (cells, brush) = (Mask::of_rect(size, self.square?), self.rules.paving.clone()?);
        Some((
            Surface::Patch(Patch { name: PAVING.to_owned(), brush, cells, has_edges: true, is_solid: false }),
            self.seed,
        ))
    }

    /// A little off the middle of the map, and straight ahead from the entrance if that is near enough.
    fn centre(&mut self, site: &Site, entrance: Option<&Entrance>) -> Cell {
        let (middle, size) = (site.floor.buildable.centre(), site.floor.buildable.size());
        let (across, down) = (size.width / 12, size.height / 12);
        let mut centre = middle.offset(self.random.between(-across, across), self.random.between(0, down));
        match entrance.and_then(|entrance| Some((entrance.side, entrance.road.first()?.centre()))) {
            Some((Direction::Up | Direction::Down, road)) if (road.x - middle.x).abs() <= 2 * across + 1 => {
                centre.x = road.x
            }
            Some((Direction::Left | Direction::Right, road)) if (road.y - middle.y).abs() <= 2 * down + 1 => {
                centre.y = road.y
            }
            _ => {}
        }
        centre
    }

    /// Puts the square as near to `centre` as it fits, and moves `centre` there.
    fn lay_square(&mut self, site: &mut Site, pieces: &[Piece], centre: &mut Cell) -> Result<Option<(usize, Cell)>> {
        let side = i32::from(self.rules.settings.square);
        let around = |cell: Cell| Rect::new(cell.x - side / 2, cell.y - side / 2, side, side);
        let is_free = |square: &Rect| {
            site.floor.buildable.encloses(square.grown(1))
                && !site.floor.taken.any_in(square.grown(1))
                && !site.roads.closed.any_in(*square)
        };
        let no_room =
            || Error::no_room(format!("a map of {} cells has no room for a square of {side}x{side}", site.size()));
        let square = candidates::outward(site.floor.buildable.grown(-side / 2), *centre)
            .map(around)
            .find(is_free)
            .ok_or_else(no_room)?;
        (self.square, *centre) = (Some(square), square.centre());
        site.keep_for_road(square);

        let Some((kind, piece)) = self.rules.centrepiece.map(|kind| (kind, &pieces[kind])) else { return Ok(None) };
        let origin = square.origin().offset((side - piece.size.width) / 2, (side - piece.size.height) / 2);
        self.island = Rect::at(origin, piece.size).grown(piece.spacing.off_road().unwrap_or(0).max(1));
        if !square.grown(-1).encloses(self.island) {
            let message = format!("a square of {side}x{side} cells leaves no way round \"{}\"", piece.name);
            let hint = format!("make it at least {}", self.island.width.max(self.island.height) + 2);
            return Err(Error::invalid(Code::SquareTooSmall, message).at("/town/square").with_hint(hint));
        }
        Ok(Some((kind, origin)))
    }

    /// Lets the choosiest pieces go first. Within a role the kinds take turns, so that every kind of house has a copy
    /// near the square and no two neighbours need be alike.
    fn arrange(&mut self, order: &mut [usize], pieces: &[Piece]) {
        let mut turns = vec![0; pieces.len()];
        order.sort_by_cached_key(|&kind| {
            let role = self.rules.roles[kind];
            turns[kind] += 2;
            let turn = if role == TownRole::Anywhere { 0 } else { turns[kind] * 100 + self.random.below(300) };
            (pieces[kind].centre_rank.is_none(), role, turn)
        });
    }
}

/// The origins at which something of `size` touches `area` from outside.
fn around(area: Rect, size: Size) -> impl Iterator<Item = Cell> {
    candidates::rim(Rect::new(
        area.x - size.width,
        area.y - size.height,
        area.width + size.width + 1,
        area.height + size.height + 1,
    ))
}

/// The origins at which something of `size` stands right by the edge tiles of `roads`.
fn beside(roads: &Mask, size: Size) -> Vec<Cell> {
    let offsets = [(2, 1 - size.height), (-1 - size.width, 1 - size.height), (0, -1 - size.height), (0, 2)];
    let origins =
        offsets.into_iter().fold(Mask::new(roads.size()), |origins, (dx, dy)| origins | &roads.shifted(dx, dy));
    origins.cells().collect()
}

/// The origins at which something of `size` stands `gap` cells to the left or right of `house`, or behind it.
fn flanking(house: Rect, gap: i32, size: Size) -> impl Iterator<Item = Cell> {
    let columns = [house.x - gap - size.width, house.right() + gap];
    let beside = (1..=3).flat_map(move |back| columns.map(|x| Cell::new(x, house.bottom() - size.height - back)));
    beside.chain([house.x, house.right() - size.width].map(|x| Cell::new(x, house.y - gap - size.height)))
}
