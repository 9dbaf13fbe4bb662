//! Leads the roads that are drawn on through an area, and new ones to the doors that have none.

use super::super::geography::{Contact, Geography, Infilling, Rank};
use super::super::land::Land;
use super::super::roadworks::{Goal, Roadworks, Trip};
use crate::error::{Error, Result};
use crate::grid::{Cell, Mask, Rect};
use crate::order_by::OrderBy;
use crate::scene::{Spare, Surround};

/// A contact of more cells is a road that passes by, and none that ends.
const WIDEST_END: usize = 10;
/// What a cell costs under a crown that stays.
const UNDER_A_CROWN: u8 = 90;

/// The highest ranks first.
pub(super) fn contacts(surround: &Surround) -> Vec<Contact> {
    let drawn = &surround.drawn;
    let ways = drawn.roads.clone() | &drawn.trails;
    let open = surround.paveable.clone() - &surround.bridgeable - &ways;
    let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| open.shifted(dx, dy));
    let touching = beside.iter().fold(Mask::new(surround.size()), |all, cells| all | cells) & &ways;
    let wide =
        drawn.roads.clone() & &drawn.roads.shifted(1, 0) & &drawn.roads.shifted(0, 1) & &drawn.roads.shifted(1, 1);
    let contact = |runs: Vec<Rect>| {
        let cells: Vec<Cell> =
            runs.iter().flat_map(|run| run.cells()).filter(|&cell| touching.contains(cell)).collect();
        let rank = match () {
            () if cells.iter().all(|&cell| !drawn.roads.contains(cell)) => Rank::Footpath,
            () if runs.iter().any(|run| wide.any_in(run.grown(1))) => Rank::Highway,
            () => Rank::Street,
        };
        Contact { cells, rank }
    };
    let mut contacts: Vec<Contact> = (touching.grown(1) & &ways).regions().into_iter().map(contact).collect();
    contacts.retain(|contact| !contact.cells.is_empty());
    contacts.order_by(|contact| contact.rank);
    contacts
}

pub(super) fn is_an_end(contact: &Contact) -> bool {
    contact.cells.len() <= WIDEST_END
}

impl Infilling {
    /// Where no road may run. Roads keep off the rim, which could not take their edges, but for where they must cross it.
    pub(in super::super) fn closed(&self, land: &Land) -> Mask {
        let (surround, barred) = (&self.surround, land.wet.clone() | &land.cliffs);
        let ends = self.contacts.iter().flat_map(|contact| &contact.cells).chain(surround.doorsteps.iter().flatten());
        let (ends, decks) = (
            Mask::of_cells(surround.size(), ends.copied()),
            surround.paveable.clone() - &surround.free - &surround.bridgeable,
        );
        let near_ends = (ends | &decks).grown(2) & &surround.paveable;
        let open = (surround.free.shrunk(1) - &barred.grown(1) - &surround.outskirts()) | &(near_ends - &barred);
        !((open | &decks) - &surround.solid - &surround.sealed)
    }
}

impl Roadworks<'_> {
    /// Takes the drawn roads for built.
    pub(in super::super) fn take_over(&mut self, surround: &Surround) {
        surround.things.cells().for_each(|cell| self.costs[cell] = self.costs[cell].max(UNDER_A_CROWN));
        for (cells, rank) in [(&surround.drawn.roads, Rank::Street), (&surround.drawn.trails, Rank::Footpath)] {
            self.build(&cells.cells().collect::<Vec<_>>(), rank);
            self.fixed |= cells;
            self.closed -= cells;
        }
    }

    /// Joins the drawn roads and doors to each other, and to what is built so far.
    pub(in super::super) fn join_drawn(&mut self, geography: &Geography) -> Result<()> {
        let Some(infill) = &geography.infill else { return Ok(()) };
        let (surround, drawn) = (&infill.surround, &infill.surround.drawn);
        let mut network = self.built.clone() - &drawn.roads - &drawn.trails;
        let is_lone = network.is_empty() && geography.exits.is_empty() && infill.contacts.len() == 1;
        for contact in &infill.contacts {
            if !self.join(&contact.cells, contact.rank, &mut network)? {
                self.dead_ends.push(contact.cells[0]);
            }
        }
        if let Some(lone) = infill.contacts.first().filter(|lone| is_lone && is_an_end(lone)) {
            self.lead_on(lone, surround, &mut network)?;
        }
        let has_pins = geography.pins.iter().any(|pinned| pinned.has_road);
        let builds = has_pins || geography.buildings.iter().chain(&geography.landmarks).any(|&count| count > 0);
        if network.is_empty() && (builds || !geography.exits.is_empty() || !surround.doorsteps.is_empty()) {
            let hub =
                (!self.closed.grown(2)).nearest(geography.centre).or((!self.closed.clone()).nearest(geography.centre));
            let hub = hub.ok_or_else(|| Error::no_room("the area has no level ground for a road"))?;
            self.build(&[hub], geography.main_rank);
            network.insert(hub);
        }
        for cells in &surround.doorsteps {
            if self.join(&cells[cells.len() - 1..], Rank::Footpath, &mut network)? {
                let cells: Vec<Cell> = cells.iter().copied().filter(|&cell| surround.paveable.contains(cell)).collect();
                self.build(&cells, Rank::Footpath);
                self.fixed.extend(cells);
            } else {
                self.dead_ends.push(cells[0]);
            }
        }
        Ok(())
    }

    /// Builds a road from one of `ends` to `network`, to which it adds both. False if there is no way.
    fn join(&mut self, ends: &[Cell], rank: Rank, network: &mut Mask) -> Result<bool> {
        let is_open = |cell: Cell| !self.closed.contains(cell) && !self.built.contains(cell);
        let leads_in = |end: &&Cell| end.neighbours().into_iter().any(is_open);
        let sampled = ends.iter().filter(leads_in).step_by(ends.len() / 16 + 1);
        let nearest = sampled.min_by_key(|&&end| network.nearest(end).map(|near| near.distance(end)));
        // A highway widens to the right and downward.
        let from = ends.iter().find(leads_in).filter(|_| ends.len() <= 3).or(nearest).copied().unwrap_or(ends[0]);
        let way = match network.is_empty() || ends.iter().any(|&end| network.contains(end)) {
            true => Some(Vec::new()),
            false => self.route_somehow(Trip::winding(from, Goal::Any(network), 16))?,
        };
        let new: Vec<Cell> = way.iter().flatten().copied().filter(|&cell| !self.built.contains(cell)).collect();
        self.build(&new, rank);
        network.extend(new.into_iter().chain(ends.iter().copied()));
        Ok(way.is_some())
    }

    /// Leads the only road that reaches the area on to its far end.
    fn lead_on(&mut self, lone: &Contact, surround: &Surround, network: &mut Mask) -> Result<()> {
        let within = (!self.closed.clone()).flood(lone.cells.iter().copied())
            & &surround.free.shrunk(3)
            & &!self.closed.grown(1);
        let Some(end) = within.cells().max_by_key(|cell| cell.distance(lone.cells[0])) else { return Ok(()) };
        if self.join(&[end], lone.rank, network)? {
            self.fixed.insert(end);
        }
        Ok(())
    }

    /// Gives the drawn roads their own ranks back, and sees that those which were joined still are.
    pub(in super::super) fn confine(&mut self, infill: &Infilling) -> Result<()> {
        let (surround, drawn) = (&infill.surround, &infill.surround.drawn);
        self.roads = (self.roads.clone() - &(drawn.trails.clone() - &surround.free)) | &drawn.roads;
        let (mut left, mut ends): (Mask, Vec<Cell>) =
            (drawn.networks.clone(), infill.contacts.iter().map(|own| own.cells[0]).collect());
        while let Some(first) = ends.pop() {
            let (before, now) = (left.flood([first]), self.built.flood([first]));
            if let Some(&end) = ends.iter().find(|&&end| before.contains(end) && !now.contains(end)) {
                return Err(surround.no_way("the road", end));
            }
            left -= &before;
        }
        // What had a road keeps one, if need be by keeping the roads that were drawn.
        let had_a_road =
            |end: &&Cell| surround.spare < Spare::Ways && drawn.networks.any_in(Rect::from(**end).grown(2));
        match self.dead_ends.iter().find(|end| infill.is_strict || had_a_road(end)) {
            Some(&end) => Err(surround.no_way("the road", end)),
            None => Ok(()),
        }
    }
}
