//! The code of every error, warning and fault. docs/codes.md is derived from this list.
//!
//! Programs branch on these names, so a released one is never changed.

macro_rules! codes {
    ($($topic:literal { $($(#[doc = $meaning:literal])+ $code:ident = $name:literal,)+ })+) => {
        /// The exact cause of an error, a warning or a fault.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = "the command, the service and the npm package give some")]
        pub(crate) enum Code {
            $($($(#[doc = $meaning])+ $code,)+)+
        }

        impl Code {
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$code => $name,)+)+
                }
            }
        }

        /// By topic, each code with its meaning.
        #[cfg(test)]
        const TOPICS: &[(&str, &[(Code, &str)])] = &[$(($topic, &[$((Code::$code, concat!($($meaning),+)),)+]),)+];
    };
}

codes! {
    "Configs" {
        /// A config or a Tiled file is not JSON. The message gives the line.
        BadJson = "bad-json",
        /// The config is JSON, but not one object.
        BadConfig = "bad-config",
        /// A key has a value of the wrong type or range, or one that cannot be met.
        BadValue = "bad-value",
        /// Two keys ask for things that rule each other out.
        ConflictingKeys = "conflicting-keys",
        /// A key that another one needs is absent.
        MissingKey = "missing-key",
        /// Warning: a key is unknown and was ignored. The message gives the nearest known key.
        UnknownKey = "unknown-key",
        /// Warning: a known key cannot take effect here. The message says why.
        IgnoredKey = "ignored-key",
        /// Warning: a key is given twice, and the last one counts.
        RepeatedKey = "repeated-key",
        /// There is no preset of this name.
        UnknownPreset = "unknown-preset",
        /// Presets build on each other in a circle.
        PresetCycle = "preset-cycle",
        /// A list of maps is empty, or a folder to validate holds none.
        NoMaps = "no-maps",
        /// A map's name is not a bare file name on every system, or is that of another file of the job.
        BadMapName = "bad-map-name",
        /// A name for an output file is not a bare file name on every system.
        BadFileName = "bad-file-name",
        /// Two maps have names that differ only in letter case, or not at all.
        RepeatedMapName = "repeated-map-name",
        /// Two files of the job would have one name.
        NameClash = "name-clash",
        /// Something is past a [limit](limits.md).
        LimitExceeded = "limit-exceeded",
        /// The caller stopped the job.
        Stopped = "stopped",
    }
    "Files" {
        /// A map, tileset, template or picture is not there. Letter case counts wherever the file system minds it. Also
        /// a fault of a finished map.
        MissingFile = "missing-file",
        /// A path names a folder or a device, or is none that the system allows.
        BadPath = "bad-path",
        /// The system refused to read a file.
        UnreadableFile = "unreadable-file",
        /// The system refused to write a file.
        UnwritableFile = "unwritable-file",
        /// `init` would replace a file, so it wrote nothing.
        FileExists = "file-exists",
        /// The output would replace one of the run's own inputs.
        OverwritesInput = "overwrites-input",
        /// Warning: the output folder holds files of an earlier job that this one did not replace.
        StaleFiles = "stale-files",
        /// The job, or the playground, has no file of this name.
        UnknownFile = "unknown-file",
        /// The file is empty or of another kind, such as a tileset where a map belongs.
        NotATiledFile = "not-a-tiled-file",
        /// The text is in an encoding that cannot be told from its bytes. Save it as UTF-8.
        BadEncoding = "bad-encoding",
        /// The XML is broken at the line given, or has entities of its own.
        BadXml = "bad-xml",
        /// A value breaks the format: cells of the wrong number, a tile outside the map, a Wang colour that its set
        /// lacks.
        BadTiledFile = "bad-tiled-file",
        /// A picture is damaged, or in another format.
        BadImage = "bad-image",
        /// The map is isometric, staggered, hexagonal or oblique.
        UnsupportedOrientation = "unsupported-orientation",
        /// The picture of this map would have no pixels.
        EmptyPicture = "empty-picture",
    }
    "Art" {
        /// The config names no art.
        NoArt = "no-art",
        /// A key names an element that the art lacks. It is a warning for a composite, or where no copy is asked for.
        UnknownElement = "unknown-element",
        /// An element has no cells. It is a warning where an element of a composite shows no tile.
        EmptyElement = "empty-element",
        /// An element's door or path anchor is solid or walled in.
        BadElement = "bad-element",
        /// A layer property that places an element has the wrong type or range.
        BadLayerProperty = "bad-layer-property",
        /// A property of a door's layer is wrong for the interior behind it.
        BadDoorProperty = "bad-door-property",
        /// A building has floors, but its composite lacks `stairs-up` or `stairs-down` with a door.
        MissingStairs = "missing-stairs",
        /// The art's files have tiles of different sizes.
        TileSizeMismatch = "tile-size-mismatch",
        /// A gid in the config is not on the sheet.
        GidOutsideSheet = "gid-outside-sheet",
        /// The art lacks a ground or road tile that the config needs. As a fault: a marked copy lacks one of its tiles.
        MissingTile = "missing-tile",
        /// No Wang set, Wang colour, tile tag or band has this name. It is a warning where a spot can do without.
        UnknownTerrain = "unknown-terrain",
        /// A Wang set lacks a tile that the map needs. The message gives its corners.
        MissingTerrainTile = "missing-terrain-tile",
        /// No tiles lead from one terrain to another that must meet it.
        UnjoinedTerrains = "unjoined-terrains",
        /// Warning: an element's tileset is missing or has another tile size, so its gids were taken as those of the
        /// sheet.
        GidsKept = "gids-kept",
        /// Warning: a given sheet has other measures than the config states, or than Phaser expects.
        SheetMismatch = "sheet-mismatch",
        /// Warning: a hidden layer of an element was left out.
        HiddenLayer = "hidden-layer",
        /// Warning: an image layer, or a composite's layer that belongs to no element, was left out. `render` gives it
        /// for each layer of objects or an image.
        IgnoredLayer = "ignored-layer",
        /// Warning: a layer's offset was rounded to whole cells.
        LayerOffset = "layer-offset",
        /// Warning: a layer's opacity or tint was not kept.
        LayerOpacity = "layer-opacity",
        /// Warning: a large tile object that is turned was drawn upright.
        ObjectRotation = "object-rotation",
        /// Warning: the collision shapes of a large or shifted tile were left out.
        ShapesLeftOut = "shapes-left-out",
        /// Warning: a layer or a group seems to be named for a keyword, such as `collisions`, that takes no effect.
        IdleKeyword = "idle-keyword",
        /// Warning: the art has a [field](tiled-files.md#field-by-field) for which the map has no place.
        FieldNotKept = "field-not-kept",
        /// Warning: a property's reference to an object was cleared, or could not be told from a number.
        ObjectReference = "object-reference",
        /// Warning: the file that a property names could not be copied beside the map.
        FileNotCopied = "file-not-copied",
    }
    "Laying out" {
        /// The contents find no room on a map of this size.
        MapTooSmall = "map-too-small",
        /// No road can reach an element, a spot or an entrance.
        UnreachableAnchor = "unreachable-anchor",
        /// No try gave maps without a fault. The message gives the faults of the last.
        Unplayable = "unplayable",
        /// A layout or a stage of the library user's own gave something that cannot be a map.
        BadScene = "bad-scene",
        /// The outdoors are asked for something that the art or the land does not have. A warning where the map can do without.
        UnmetWish = "unmet-wish",
        /// Warning: the map was too full for the arrangement that was asked for.
        CrowdedMap = "crowded-map",
        /// Warning: a player cannot get to copies of an element that is only objects.
        ObjectsOutOfReach = "objects-out-of-reach",
        /// Warning: a map has so many layers that its file is very large.
        ManyLayers = "many-layers",
        /// A spot has no floor inside its walls.
        SpotTooSmall = "spot-too-small",
        /// The town's square leaves no way round its centrepiece.
        SquareTooSmall = "square-too-small",
        /// A flag of `learn` names a layer that no map has. As a warning: a spot's `depth` does.
        UnknownLayer = "unknown-layer",
        /// Warning: nothing is left of a band of terrain once it is reshaped for its Wang set.
        LostBand = "lost-band",
        /// A dungeon's room template is too small, cannot be entered or crossed, or has no free place.
        BadTemplate = "bad-template",
        /// A dungeon's stairs have no door, or its key, lock or goal cannot be walked over.
        BadFixture = "bad-fixture",
        /// No way was found to join a dungeon's rooms.
        RoomsNotJoined = "rooms-not-joined",
        /// The way through a dungeon is too short for its locks. As a fault: so many thousands of locks can be opened
        /// side by side that the proof was given up.
        TooManyLocks = "too-many-locks",
        /// Warning: most copies of a dungeon's prop found no place, or the main feature of a theme found none in a room.
        PropsLeftOut = "props-left-out",
        /// A graph of rooms names what it has not, links two rooms twice, or has a room that nothing leads to.
        BadGraph = "bad-graph",
        /// The links of one floor cannot be laid without crossing. The message names the rooms that cause it.
        NotPlanar = "not-planar",
        /// The size, shape or template of a room, or a doorway between two, cannot be met.
        UnmetRoom = "unmet-room",
        /// Warning: fewer entities found a place than `count` asks for.
        EntitiesLeftOut = "entities-left-out",
    }
    "Worlds" {
        /// A world names a map or a port that it has not, uses a port twice, or has a map that nothing leads to.
        BadWorld = "bad-world",
    }
    "Base maps and pins" {
        /// An area lies outside the base map, has no shape, or has no cell that can be filled. As a warning: most of it
        /// lies outside, or nothing in it has changed.
        BadArea = "bad-area",
        /// A pin cannot stand. The message says what is in its way.
        BadPin = "bad-pin",
        /// What is generated cannot be joined to what is drawn. The message names the cell. As a warning: a road ends, or
        /// the new roads stand apart.
        NoJoin = "no-join",
        /// Warning: the base map had this fault already.
        BaseFault = "base-fault",
        /// Warning: a door of the base map leads to a map that does not lie beside it, or cannot be read.
        MissingInterior = "missing-interior",
        /// Warning: buildings or landmarks found no place in the areas.
        BuildingsLeftOut = "buildings-left-out",
        /// Warning: an edit has left the road to a door where it was.
        RoadLeft = "road-left",
    }
    "Learning" {
        /// The maps lack something that every map needs. The message says what.
        TooLittleToLearn = "too-little-to-learn",
        /// Warning: something was left out or guessed.
        NotLearned = "not-learned",
        /// Warning: a learned file was changed by hand, and so was not replaced.
        CorrectionKept = "correction-kept",
    }
    "Reldens" {
        /// Reldens has no locks.
        LocksUnsupported = "locks-unsupported",
        /// Warning: Reldens' player will not pass the dungeon's corridors.
        NarrowCorridors = "narrow-corridors",
        /// Warning: more cells than 350x350, past which the server overflows its stack.
        ReldensMapTooLarge = "reldens-map-too-large",
        /// Warning: the name holds `default-`, which Reldens cuts out of links.
        ReldensMapName = "reldens-map-name",
        /// Warning: an element has objects, and an object layer crashes a room.
        ReldensObjectsLeftOut = "reldens-objects-left-out",
        /// Warning: entities became respawn areas, which have no place for their class, properties and tile.
        ReldensEntities = "reldens-entities",
        /// Warning: tiles are smaller than the player, who will not fit gaps of one cell.
        ReldensSmallTiles = "reldens-small-tiles",
        /// Warning: an `over-player` layer is among the lowest two, where it may be drawn under players.
        ReldensLayerDepth = "reldens-layer-depth",
        /// Warning: a layer that is no element's has `pathfinder` in its name, which closes the rest of the map.
        ReldensPathfinder = "reldens-pathfinder",
        /// Warning: a door leads to a map that must be in the folder but is not in the job.
        ReldensOutsideMap = "reldens-outside-map",
        /// Warning: the maps are TMX, which Reldens does not import.
        ReldensFormat = "reldens-format",
        /// Warning: Reldens' importer will drop the arrival of a one-way link.
        ReldensArrivalLost = "reldens-arrival-lost",
    }
    "Faults of any map" {
        /// A file in the folder cannot be read.
        UnreadableMap = "unreadable-map",
        /// The folder holds parts of different jobs under the names of one. As a warning: a job has replaced another's sheet.
        MixedJobs = "mixed-jobs",
        /// The map is empty, or a layer has another size.
        BadSize = "bad-size",
        /// The map has no tile layer.
        NoLayers = "no-layers",
        /// No tileset has a tile that is used. `render` gives it as an error.
        UnknownTile = "unknown-tile",
        /// A marker or a return point lacks a property.
        BadMarker = "bad-marker",
        /// A marker lies outside the map. As an error: an edit would put something there.
        OutOfBounds = "out-of-bounds",
        /// Two copies overlap. As an error: an edit would make them.
        Overlap = "overlap",
        /// The map has no spawn. Boards need none, and another tool's map that marks nothing is left unchecked.
        NoSpawn = "no-spawn",
        /// The map has more than one spawn.
        ManySpawns = "many-spawns",
        /// A door, arrival, key, lock, goal or part of a room cannot be reached from the spawn with all locks open. An
        /// element may enclose cells of its own.
        Unreachable = "unreachable",
        /// A player can step into the void.
        VoidReachable = "void-reachable",
        /// On a map without ground, the floor meets the edge where there is no door.
        FloorAtEdge = "floor-at-edge",
        /// A door or an arrival names a map that does not exist.
        UnknownMap = "unknown-map",
        /// The map behind a door has no arrival from this one.
        NoArrival = "no-arrival",
        /// A spawn or arrival lies on a wall or a door. For Reldens this holds for the player's whole 25-pixel body.
        ArrivalBlocked = "arrival-blocked",
        /// A Reldens door has no tile on a `change-points` layer.
        DoorWithoutTile = "door-without-tile",
        /// A lock has no key or several, or a key has no lock.
        KeyCount = "key-count",
        /// A key cannot be had before its lock.
        KeyLockedIn = "key-locked-in",
        /// There are locks but no goal.
        NoGoal = "no-goal",
        /// No order of keys leads to the goal.
        Unwinnable = "unwinnable",
        /// The goal can be reached with this lock shut.
        NeedlessLock = "needless-lock",
        /// A player who passes a one-way door may be unable to win.
        NoWayBack = "no-way-back",
        /// An entity stands on a solid tile, a door, a lock, or where a player appears.
        EntityBlocked = "entity-blocked",
        /// The rooms of a graph are joined otherwise than it says.
        WrongLink = "wrong-link",
        /// A solid tile stands on the road.
        RoadBlocked = "road-blocked",
        /// The road is in pieces.
        RoadSplit = "road-split",
        /// Two terrain tiles disagree at a corner that they share, or a road ends without its edge tile.
        Seam = "seam",
    }
    "Faults against a config" {
        /// An element has more or fewer whole copies than the config asks for.
        CopyCount = "copy-count",
        /// A marked copy has another size than its element.
        CopySize = "copy-size",
        /// Copies are nearer to each other than the config allows.
        Clearance = "clearance",
        /// A copy is nearer to the edge than the config allows.
        NearBorder = "near-border",
        /// No road lies on an element's anchor.
        RoadMissing = "road-missing",
        /// The frame is open where there is no door.
        FrameGap = "frame-gap",
        /// The frame is shut where there is a door.
        FrameShut = "frame-shut",
    }
    "Faults while generating" {
        /// Two layers have one name.
        RepeatedLayer = "repeated-layer",
        /// A road crosses free space that forbids it, other than straight out from an anchor.
        RoadInClearance = "road-in-clearance",
        /// A wall above floor lacks its two rows of face.
        WallFace = "wall-face",
        /// A face tile belongs to no wall.
        StrayWall = "stray-wall",
        /// A spot is too small, or in pieces.
        SpotShape = "spot-shape",
        /// Variations are more than six standard deviations off their share.
        VariationShare = "variation-share",
        /// A variation is not from the pool.
        VariationTile = "variation-tile",
        /// A variation lies on a path, or outside its ground.
        VariationPlace = "variation-place",
        /// The map's tileset lacks a Wang set that the map was drawn with.
        WangSetLost = "wang-set-lost",
        /// A dungeon has another number of rooms than was asked for.
        RoomCount = "room-count",
    }
    "Editing" {
        /// The map has no copy with this id.
        ElementNotFound = "element-not-found",
        /// The copy's tiles are on a merged layer, where they cannot be told from others.
        MergedLayer = "merged-layer",
        /// No layer has the type that is to be merged.
        UnknownLayerType = "unknown-layer-type",
        /// `--anchor` is none of the nine places.
        UnknownAnchor = "unknown-anchor",
        /// Shrinking by that much would leave no map.
        InvalidDimensions = "invalid-dimensions",
        /// Shrinking would cut through copies or markers.
        WouldCut = "would-cut",
        /// The record to rebuild from is malformed, or does not fit the map.
        BadRecord = "bad-record",
        /// An infinite map would not be written back as it is.
        InfiniteMap = "infinite-map",
        /// `list` changes no map, so it takes no `--out`.
        NothingToWrite = "nothing-to-write",
        /// Warning: the edit gave the map a fault. With `--strict` it is refused.
        NewFault = "new-fault",
        /// Warning: copies on shared layers without markers cannot be told apart.
        SharedLayers = "shared-layers",
    }
    "Both board games" {
        /// A move has none of the game's forms.
        MalformedMove = "malformed-move",
        /// The text names no square.
        MalformedSquare = "malformed-square",
        /// A square is outside the board.
        OffBoard = "off-board",
        /// The game is over.
        GameNotInProgress = "game-not-in-progress",
        /// The dictionary lacks a word. The message lists every such word.
        WordsNotInDictionary = "words-not-in-dictionary",
        /// The dictionary's file cannot be opened.
        DictionaryFileNotFound = "dictionary-file-not-found",
        /// The dictionary's file is not one word on each line.
        MalformedDictionaryFile = "malformed-dictionary-file",
        /// `view` names a seat that the game lacks.
        UnknownSeat = "unknown-seat",
        /// The art lacks a tile that the board needs.
        MissingBoardTile = "missing-board-tile",
        /// `--count` names folders by their seed, which a player's view must not reveal.
        SecretSeed = "secret-seed",
        /// Warning: a seed was drawn for a player's view, which cannot report it.
        SeedNotKept = "seed-not-kept",
        /// Warning: `upTo` is past the last move, whose position is shown.
        PastLastMove = "past-last-move",
    }
    "The word board" {
        /// The move lays no new tile.
        NoTilesPlaced = "no-tiles-placed",
        /// A `?` is laid.
        CannotPlaceBlankWithoutLetter = "cannot-place-blank-without-letter",
        /// A tile is not in the bag's alphabet.
        InvalidTileLetters = "invalid-tile-letters",
        /// A blank's letter is not in the bag's alphabet.
        NotAssignableToBlank = "not-assignable-to-blank",
        /// The first word misses the star.
        DoesNotCoverTheStarTile = "does-not-cover-the-star-tile",
        /// A square is taken, or named twice.
        PlacedTileOnOccupiedSquare = "placed-tile-on-occupied-square",
        /// The tiles are not one unbroken line, or a `.` stands on an empty square.
        MisplacedLetter = "misplaced-letter",
        /// The word touches no older tile.
        DoesNotConnectWithWord = "does-not-connect-with-word",
        /// The rack lacks the tiles to lay.
        PlayerCannotPlace = "player-cannot-place",
        /// The rack lacks the tiles to exchange.
        PlayerCannotExchange = "player-cannot-exchange",
        /// The bag is empty.
        CannotExchangeWhenNoLettersInBag = "cannot-exchange-when-no-letters-in-bag",
        /// An exchange names no tile, or gives a blank a letter.
        MiscError = "misc-error",
        /// A game takes 2 to 4 players.
        WrongPlayerCount = "wrong-player-count",
        /// The bag cannot fill the racks.
        NotEnoughLettersInStartingBag = "not-enough-letters-in-starting-bag",
        /// The bag's file cannot be opened.
        LetterBagFileNotOpenable = "letter-bag-file-not-openable",
        /// The bag's file is not a letter, a value and a count on each line.
        MalformedLetterBagFile = "malformed-letter-bag-file",
        /// The rows of premiums do not make a board.
        MalformedBoard = "malformed-board",
        /// The tournament record cannot be read.
        MalformedGcgFile = "malformed-gcg-file",
        /// A record withdraws a play that is not the last on the board.
        NothingToWithdraw = "nothing-to-withdraw",
        /// Warning: a record's score is not that of its play.
        GcgScoreMismatch = "gcg-score-mismatch",
        /// Warning: a staged tile covers another.
        CoveredTile = "covered-tile",
    }
    "The battle grid" {
        /// No unit of this kind has that letter.
        UnknownUnit = "unknown-unit",
        /// A unit does not lie within A1 to J10.
        UnitOffGrid = "unit-off-grid",
        /// Two units share a cell.
        UnitsOverlap = "units-overlap",
        /// Two units touch.
        UnitsTooClose = "units-too-close",
        /// A side has another number of units than 15.
        WrongUnitCount = "wrong-unit-count",
        /// A side has too few vowels.
        TooFewVowels = "too-few-vowels",
        /// A side has too many of a letter, a tier or a special.
        UnitLimitExceeded = "unit-limit-exceeded",
        /// Warning: an automatic deployment had to let units touch.
        CrowdedDeployment = "crowded-deployment",
        /// It is a computer's turn, so a human cannot move.
        ComputersTurn = "computers-turn",
        /// The cell is a miss or destroyed already.
        CellAlreadyResolved = "cell-already-resolved",
        /// A bomb has fewer than three letters.
        WordTooShort = "word-too-short",
        /// The word has been fired before.
        WordAlreadyUsed = "word-already-used",
        /// The word cannot be spelled from the bank.
        LettersNotInBank = "letters-not-in-bank",
        /// The bomb needs a target.
        MissingTarget = "missing-target",
        /// The target is not of the kind that the bomb takes.
        WrongTarget = "wrong-target",
    }
    "The service" {
        /// The address is taken, or not of this machine.
        CannotListen = "cannot-listen",
        /// The service cannot run.
        ServiceFailed = "service-failed",
        /// `TILEWRIGHT_TOKEN` is empty, or is not ASCII text without spaces.
        BadToken = "bad-token",
        /// Warning: anyone who can reach the address may use the service.
        NoToken = "no-token",
        /// The token is missing or wrong.
        Unauthorized = "unauthorized",
        /// There is no such route.
        UnknownRoute = "unknown-route",
        /// There is no such schema.
        UnknownSchema = "unknown-schema",
        /// The route does not take this method.
        MethodNotAllowed = "method-not-allowed",
        /// `Accept-Encoding` allows no encoding that the service has.
        NotAcceptable = "not-acceptable",
        /// The request is refused before it reaches a route.
        BadRequest = "bad-request",
        /// A part of the path cannot be read.
        BadUrl = "bad-url",
        /// The query cannot be read, or its parts do not go together.
        BadQuery = "bad-query",
        /// The body cannot be read.
        BadBody = "bad-body",
        /// The parts of a multipart body are broken, repeated or missing.
        BadUpload = "bad-upload",
        /// The body has an unknown `Content-Encoding`.
        UnsupportedEncoding = "unsupported-encoding",
        /// The body did not arrive by the deadline.
        SlowBody = "slow-body",
        /// Every worker is busy and the queue is full.
        Busy = "busy",
        /// The job was stopped at its deadline.
        DeadlineExceeded = "deadline-exceeded",
        /// The service failed. Its log has the cause.
        InternalError = "internal-error",
        /// `tilewright health` got no good answer.
        Unhealthy = "unhealthy",
    }
    "JavaScript" {
        /// An argument of a function has the wrong type, or an option is unknown.
        BadArgument = "bad-argument",
        /// The WebAssembly module could not be fetched or started.
        EngineNotLoaded = "engine-not-loaded",
        /// The word list of the board games could not be fetched.
        WordListNotLoaded = "word-list-not-loaded",
        /// The job ran out of WebAssembly's memory, or met a fault of ours. The next call starts afresh.
        EngineFailed = "engine-failed",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fmt::Write;

    use super::*;

    const INTRODUCTION: &str = "# Codes

Every error, warning and fault has a code, which stays the same from release to release. The message beside it says
where, and what to try. A code is that of an error unless its meaning or its heading says otherwise, and `--strict` makes
every warning an error. This page is derived from `src/error/code.rs`.
";

    #[test]
    fn the_page_lists_every_code_once() {
        let (mut page, mut names) = (INTRODUCTION.to_owned(), BTreeSet::new());
        for (topic, codes) in TOPICS {
            write!(page, "\n## {topic}\n\n| Code | Meaning |\n|---|---|\n").unwrap();
            for (code, meaning) in *codes {
                assert!(names.insert(code.name()), "{} is listed twice", code.name());
                writeln!(page, "| `{}` |{} |", code.name(), meaning.trim_end_matches('.')).unwrap();
            }
        }
        crate::derived::assert_current("docs/codes.md", &page);
    }
}
