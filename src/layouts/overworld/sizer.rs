//! The sizes and the ways of packing that are tried for a map, in order.

use crate::config::{OutputSettings, RejectResolver};
use crate::error::{Code, Error, Result, Setback};
use crate::grid::Size;
use crate::limits::Limits;
use crate::placing::Piece;
use crate::retry::{Retry, rounds_for};
use crate::stages::{Contents, MapGridBuilder, Pieces, SizeRequest};

/// Each growth adds a tenth to a side, so these multiply the area by about 45.
const MOST_GROWTHS: u32 = 20;
/// The tries of one round at a size that may not grow, from loose to tight.
const ROUND: u32 = 8;

/// How hard a try packs its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Packing {
    /// Roads are laid before the scenery, which keeps them straight.
    Loose,
    /// Everything is placed first, and the roads wind between.
    PiecesFirst,
    /// Everything is placed first, row by row.
    Tight,
}

/// One try at laying out a map.
#[derive(Clone, Copy, Debug)]
pub(super) struct Try {
    pub number: u32,
    pub size: Size,
    pub packing: Packing,
    /// An earlier try cut an anchor off from the roads.
    pub guards_roads: bool,
}

pub(crate) struct Sizer<'a> {
    pub stage: &'a dyn MapGridBuilder,
    /// `mapSize`, if it is given.
    pub given: Option<Size>,
    /// What an automatic size needs for the pins.
    pub least: Size,
    /// All but the pieces themselves.
    pub contents: Pieces<'a>,
    /// The fewest layers that a map will have for its elements, and for its spots.
    pub least_layers: [u64; 2],
    pub output: &'a OutputSettings,
    pub limits: &'a Limits,
    pub retry: &'a Retry,
}

impl Sizer<'_> {
    /// Calls `lay_out` until `pieces` and `stairs` fit, with more tightly packed or larger maps as the config allows.
    pub(super) fn fit<T>(
        &self,
        pieces: &[Piece],
        stairs: &[Piece],
        mut lay_out: impl FnMut(Try) -> Result<T>,
    ) -> Result<T> {
        let (given, limits, resolver) = (self.given, self.limits, self.contents.settings.place_reject_resolver);
        let contents = Contents::Pieces(Pieces { pieces, stairs, ..self.contents });
        let size_after = |too_small| {
            let size = SizeRequest { given, too_small, contents, limits }.put_to(self.stage);
            let mut size = size.map_err(|error| self.past_the_limits(error))?;
            if given.is_none() && self.least.area() > 0 {
                size = size.rect().union(self.least.rect()).size();
                limits.check_map(size.width as u64, size.height as u64).map_err(|error| error.at("/pins"))?;
            }
            let [of_elements, of_spots] = self.least_layers;
            let fits = limits.check_layers(size, of_elements + of_spots);
            fits.map(|()| size).map_err(|error| self.output.advise(of_spots > of_elements, error))
        };
        let first = Try { number: 0, size: size_after(None)?, packing: Packing::Loose, guards_roads: false };
        let may_grow = given.is_none() || resolver == Some(RejectResolver::AutoGrow);
        let (round, last) = match resolver {
            _ if !may_grow && is_overfull(first.size, pieces) => (ROUND, ROUND),
            _ if !may_grow => (ROUND, ROUND * rounds_for(first.size.area() as u64)),
            Some(RejectResolver::MoveElements) => (4, 4 + MOST_GROWTHS),
            _ => (2, 2 + MOST_GROWTHS),
        };
        let next = |failed: Try, setback| {
            let (number, guards_roads) = (failed.number + 1, failed.guards_roads || setback == Setback::NoRoute);
            let packed = |packing| Try { number, size: failed.size, packing, guards_roads };
            Ok(match number % round {
                _ if number == last => None,
                _ if may_grow && number >= round => {
                    Some(Try { size: size_after(Some(failed.size))?, ..packed(Packing::Loose) })
                }
                0 => Some(Try { number, ..first }),
                step if step <= round / 2 => Some(packed(Packing::PiecesFirst)),
                _ => Some(packed(Packing::Tight)),
            })
        };
        self.retry.until_done(first, next, &mut lay_out).map_err(|error| self.advised(error))
    }

    fn past_the_limits(&self, error: Error) -> Error {
        let border = u64::from(self.contents.settings.minimum_distance_from_borders);
        match error.is(Code::LimitExceeded) {
            false => error,
            true if self.given.is_some() => error.at("/mapSize").with_hint("make it wider, or ask for fewer copies"),
            true if self.limits.check_map(2 * border + 1, 2 * border + 1).is_err() => {
                error.at("/minimumDistanceFromBorders")
            }
            true => error.at("/elementsQuantity").with_hint("ask for fewer copies or less free space"),
        }
    }

    fn advised(&self, error: Error) -> Error {
        let error = match (error.setback(), error.hint(), self.given) {
            (None, ..) | (_, Some(_), _) => error,
            (.., Some(_)) => error
                .at("/mapSize")
                .with_hint("enlarge mapSize, leave it out, or ask for fewer copies or less clearance"),
            (.., None) => error.at("/elementsQuantity").with_hint("ask for fewer copies or less clearance"),
        };
        error.given_up()
    }
}

/// Whether `pieces`, each with the clearance to its right and below it, cover more than the map. Then no seed can help.
fn is_overfull(size: Size, pieces: &[Piece]) -> bool {
    let cells = |size: Size, more: i32| f64::from(size.width + more) * f64::from(size.height + more);
    let widest = pieces.iter().map(|piece| piece.spacing.apart()).max().unwrap_or(0);
    let needed = pieces.iter().map(|piece| f64::from(piece.copies) * cells(piece.size, piece.spacing.apart()));
    needed.sum::<f64>() > cells(size, widest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::SizeSettings;

    /// Starts at ten rows, and adds one at a time.
    struct ByRows;

    impl MapGridBuilder for ByRows {
        fn size(&self, request: &SizeRequest<'_>) -> Result<Size> {
            let grown = request.too_small().map(|size| Size::new(size.width, size.height + 1));
            Ok(grown.or(request.given()).unwrap_or(Size::new(10, 10)))
        }
    }

    /// The first try that passes `test`, and how many there were.
    fn fit(
        given: Option<Size>,
        resolver: Option<RejectResolver>,
        copies: u32,
        test: fn(Try) -> bool,
    ) -> (Result<Try>, u64) {
        let settings = &SizeSettings { place_reject_resolver: resolver, ..SizeSettings::default() };
        let contents =
            Pieces { settings, pieces: &[], stairs: &[], other_cells: 0.0, has_frame: false, walkable_share: None };
        let (limits, retry) = (&Limits::default(), &Retry::default());
        let sizer = Sizer {
            stage: &ByRows,
            given,
            least: Size::default(),
            contents,
            least_layers: [0; 2],
            output: &OutputSettings::default(),
            limits,
            retry,
        };
        let lay_out = |attempt| if test(attempt) { Ok(attempt) } else { Err(Error::no_room("no room")) };
        (sizer.fit(&[Piece { copies, ..Piece::parse("#", 0) }], &[], lay_out), retry.tries())
    }

    #[test]
    fn only_an_automatic_size_grows_unasked() {
        let size =
            |given, resolver| fit(given, resolver, 1, |attempt| attempt.size.height >= 12).0.map(|done| done.size);
        let given = Some(Size::new(9, 8));
        assert_eq!(size(None, None), Ok(Size::new(10, 12)));
        assert_eq!(size(given, None).unwrap_err().pointer(), Some("/mapSize"));
        assert_eq!(size(given, Some(RejectResolver::AutoGrow)), Ok(Size::new(9, 12)));
    }

    #[test]
    fn a_given_size_gets_many_rounds_unless_it_is_plainly_too_small() {
        let given = Some(Size::new(9, 8));
        assert_eq!(fit(given, None, 72, |attempt| attempt.number == 800).0.unwrap().packing, Packing::Loose);
        assert_eq!(fit(given, None, 73, |_| false).1, 8);
    }
}
