//! The inside of a building: its ground floor, the floors above and below, and the stairs between them.

use super::groundwork::BareMap;
use super::placer::{Arrangement, no_room};
use super::recipe::Overworld;
use super::sizer::Try;
use super::writer::Settled;

use crate::error::Result;
use crate::grid::Cell;
use crate::layouts::{Gate, Indoors, entitle_floor, storey_name};
use crate::order_by::OrderBy;
use crate::placing::{Piece, Staircase};
use crate::promises::ElementPromise;
use crate::random::Seed;
use crate::scene::{Scene, SceneSet};

/// The floors of a building besides the ground floor.
pub(crate) struct Storeys {
    pub above: i32,
    pub below: i32,
    pub staircase: Staircase,
    /// The flights that lead up and down, each with one copy.
    pub pieces: [Piece; 2],
}

/// One kind of interior.
pub(crate) struct Building<'a> {
    /// The composite that it is made from.
    pub file: &'a str,
    pub rooms: Overworld<'a>,
    /// The way out.
    pub exit: Gate,
    pub storeys: Option<Storeys>,
}

/// A floor on which nothing but stairs stands yet.
type EmptyFloor<'a> = (BareMap<'a>, Arrangement<'a>);

impl Indoors for Building<'_> {
    fn maps(&self) -> usize {
        self.levels().count()
    }

    fn lay_out(&self, name: &str, title: &str, seed: Seed) -> Result<SceneSet> {
        let stairs = self.storeys.as_ref().map_or(&[][..], |storeys| &storeys.pieces);
        let floors = self.rooms.sizer.fit(&self.rooms.catalogue.pieces, stairs, |attempt| {
            let settled = self.settle(attempt, seed)?;
            self.levels()
                .zip(&settled)
                .map(|(level, floor)| Ok((level, self.write(floor, (name, title), level)?)))
                .collect()
        });
        let mut floors: Vec<(i32, Scene)> = floors.map_err(|error| error.in_file(self.file))?;
        let from_the_top: Vec<String> = floors.iter().rev().map(|(_, scene)| scene.name.clone()).collect();
        floors.order_by(|&(level, _)| (level < 0, level.abs()));
        let (scenes, links) =
            (floors.into_iter().map(|(_, scene)| scene).collect(), Staircase::links(&from_the_top).collect());
        Ok(SceneSet { scenes, links, ..SceneSet::default() })
    }
}

impl Building<'_> {
    /// From the lowest basement, which is negative, to the top floor.
    fn levels(&self) -> impl Iterator<Item = i32> + use<> {
        self.storeys.as_ref().map_or(0..=0, |storeys| -storeys.below..=storeys.above)
    }

    /// All floors at one size. The stairs go in first, so that no furniture is in their way.
    fn settle(&self, attempt: Try, seed: Seed) -> Result<Vec<Settled<'_>>> {
        let prepare = |level: i32| {
            let gates = if level == 0 { std::slice::from_ref(&self.exit) } else { &[] };
            let map = self.rooms.groundwork.prepare(attempt, gates, seed.numbered(level as u64))?;
            let arranged = self.rooms.placer.nothing_yet(&map);
            Ok((map, arranged))
        };
        let mut floors = self.levels().map(prepare).collect::<Result<Vec<_>>>()?;
        if let Some(storeys) = &self.storeys {
            let starts_left = seed.stream("stairs").chance(0.5);
            for upper in 1..floors.len() {
                let (below, above) = floors.split_at_mut(upper);
                storeys.join(&mut below[upper - 1], &mut above[0], starts_left == (upper % 2 == 0))?;
            }
        }
        floors.into_iter().map(|(map, arranged)| self.rooms.settle(attempt.packing, map, arranged)).collect()
    }

    fn write(&self, floor: &Settled<'_>, (name, title): (&str, &str), level: i32) -> Result<Scene> {
        let flights = self
            .storeys
            .iter()
            .flat_map(|storeys| [storeys.staircase.up, storeys.staircase.down].into_iter().zip(&storeys.pieces));
        let copy_of =
            |piece: &Piece| floor.arranged.copies.iter().find(|(_, own)| own.source == piece.source).map(|own| own.0);
        let toward_the_ground = flights.clone().nth(usize::from(level > 0)).filter(|_| level != 0);
        let spawn =
            toward_the_ground.and_then(|(flight, piece)| Some(flight.arrival_at(flight.door_of(copy_of(piece)?.area))));
        let mut scene = self.rooms.writer.write(&storey_name(name, level), &self.rooms.catalogue, floor, spawn)?;
        for (flight, piece) in flights {
            let (copies, spacing) = (copy_of(piece).is_some().into(), piece.spacing);
            let promise =
                ElementPromise { copies, clearance: spacing.clearance, roads_in_clearance: spacing.roads_in_clearance };
            scene.promises.elements.extend(flight.element.map(|element| (element, promise)));
            copy_of(piece).into_iter().for_each(|copy| scene.rename_door_of(copy, flight.port_name()));
        }
        entitle_floor(&mut scene, title, level);
        Ok(scene)
    }
}

impl Storeys {
    /// Puts stairs on two floors with their doors on the same cell, as near to a top corner as they fit.
    fn join<'a>(&'a self, lower: &mut EmptyFloor<'a>, upper: &mut EmptyFloor<'a>, from_the_left: bool) -> Result<()> {
        let ([up, down], Staircase { up: going_up, down: going_down }) = (&self.pieces, self.staircase);
        let (shift, places) = (going_down.area.origin() - going_up.area.origin(), lower.0.site.floor.origins(up));
        let mirrored =
            |cell: Cell| if from_the_left { cell } else { Cell::new(places.x + places.right() - 1 - cell.x, cell.y) };
        let fits = |origin: &Cell| lower.0.site.fits(up, *origin) && upper.0.site.fits(down, *origin + shift);
        let origin = places.cells().map(mirrored).find(fits).ok_or_else(|| no_room(up, 0, &lower.0.site))?;
        lower.1.put(&mut lower.0.site, up, origin, 0);
        upper.1.put(&mut upper.0.site, down, origin + shift, 0);
        Ok(())
    }
}
