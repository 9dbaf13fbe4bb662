//! One picture of a world: its maps without the interiors, a line for each link between two of them, and rings for
//! the start and the keys of links.

use super::Bundle;
use super::atlas::WorldPlan;
use crate::control::Control;
use crate::conventions::MarkerKind;
use crate::error::Result;
use crate::format::Image;
use crate::grid::{Cell, Rect, Size};

const LONGEST_SIDE: i32 = 2400;
const MARGIN: i32 = 16;
const BACKGROUND: [u8; 4] = [38, 40, 52, 255];
const OUTLINE: [u8; 4] = [16, 16, 24, 255];
const OPEN: [u8; 4] = [255, 255, 255, 255];
const START: [u8; 4] = [64, 224, 255, 255];
const LOCKED: [u8; 4] = [255, 82, 82, 255];
const ONE_WAY: [u8; 4] = [255, 214, 64, 255];

impl Bundle {
    pub(super) fn overview(&self, plan: &WorldPlan, control: &Control) -> Result<Image> {
        let places = self.places(plan);
        let shown: Vec<bool> = self.maps.iter().map(|map| plan.is_main(&map.name)).collect();
        let whole =
            places.iter().zip(&shown).filter(|own| *own.1).map(|own| *own.0).reduce(Rect::union).unwrap_or_default();
        let shrink = (whole.width.max(whole.height) - 1) / LONGEST_SIDE + 1;
        let point =
            |pixel: Cell| Cell::new(MARGIN + (pixel.x - whole.x) / shrink, MARGIN + (pixel.y - whole.y) / shrink);
        let size = Size::new(whole.width / shrink + 2 * MARGIN, whole.height / shrink + 2 * MARGIN);
        let mut picture = Image { size, pixels: vec![BACKGROUND; size.area()] };
        for (map, place) in places.iter().enumerate().filter(|&(map, _)| shown[map]) {
            let own = self.draw(map, (place.width.max(place.height) as u32).div_ceil(shrink as u32), control)?;
            let pixels = own.size.rect().cells().zip(own.pixels).filter(|(_, pixel)| pixel[3] > 127);
            pixels.for_each(|(cell, [red, green, blue, _])| {
                dot(&mut picture, cell + point(place.origin()), 0, [red, green, blue, 255])
            });
        }
        for (name, ends) in
            self.link_ends().into_iter().filter(|(_, ends)| ends.len() == 2 && ends.iter().all(|end| shown[end.0]))
        {
            let link = plan.links.iter().find(|link| link.0 == name).map(|link| &link.1);
            let colour = link.map_or(OPEN, |link| {
                if link.lock.is_some() {
                    LOCKED
                } else if link.one_way {
                    ONE_WAY
                } else {
                    OPEN
                }
            });
            let [from, to] = [0, 1].map(|end| point(places[ends[end].0].origin() + ends[end].1));
            // A one-way link has a knob only where it leads.
            let has_knob = |end: usize| {
                link.is_none_or(|link| {
                    !link.one_way || self.maps[ends[end].0].links.iter().all(|own| own.name.as_deref() != Some(name))
                })
            };
            let steps = from.distance(to).max(1);
            for (width, colour) in [(2, OUTLINE), (1, colour)] {
                (0..=steps).for_each(|step| {
                    dot(
                        &mut picture,
                        from.offset((to.x - from.x) * step / steps, (to.y - from.y) * step / steps),
                        width,
                        colour,
                    )
                });
                [from, to]
                    .into_iter()
                    .zip(0..)
                    .filter(|end| has_knob(end.1))
                    .for_each(|end| dot(&mut picture, end.0, width + 4, colour));
            }
        }
        for (map, place) in self.maps.iter().zip(&places).zip(&shown).filter(|own| *own.1).map(|own| own.0) {
            for marker in &map.marks {
                let colour = match &marker.kind {
                    MarkerKind::Spawn { .. } if map.name == self.maps[0].name => START,
                    MarkerKind::Key { lock } if plan.links.iter().any(|link| link.1.lock.as_ref() == Some(lock)) => {
                        LOCKED
                    }
                    _ => continue,
                };
                let middle = point(
                    place
                        .origin()
                        .offset(marker.area.x * map.tile_size().width, marker.area.y * map.tile_size().height),
                );
                [(11, OUTLINE), (9, colour), (4, OUTLINE)]
                    .into_iter()
                    .for_each(|(radius, colour)| dot(&mut picture, middle, radius, colour));
            }
        }
        Ok(picture)
    }
}

fn dot(picture: &mut Image, middle: Cell, radius: i32, colour: [u8; 4]) {
    for cell in Rect::from(middle).grown(radius).intersection(picture.size.rect()).cells() {
        picture.pixels[picture.size.index(cell)] = colour;
    }
}
