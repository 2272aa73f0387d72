//! A replay: a game's options and input words, as a small file. `docs/replays.md` describes the format.

use super::tape::MAX_TICKS;
use super::{Game, path};
use crate::files::{REPLAY_MARK, check_size};
use crate::sim::{Input, RULES_VERSION, Ticks};
use glam::DVec3;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The byte after the mark.
const FORMAT: u8 = 1;
/// The most megabytes in a file, and in what it inflates to. Two hours of two players' words are 3.3 before deflating.
const MAX_MEGABYTES: [usize; 2] = [4, 8];
const DAMAGED: &str = "This replay is damaged. Ask for the file again.";

/// How hard a replay is compressed, as a zlib level.
#[derive(Clone, Copy)]
pub enum Effort {
    /// In a few milliseconds, for a save in mid-play.
    Quick = 1,
    /// For a file.
    Thorough = 7,
}

/// What a file holds.
#[derive(Serialize, Deserialize)]
struct Packed {
    rules: u32,
    is_slowed: bool,
    options: String,
    people: u32,
    result: Option<[u32; 2]>,
    tunings: Vec<(Ticks, String)>,
    paths: Vec<Vec<u8>>,
    /// Each byte of each person's word in turn, as its change from tick to tick. Those are mostly small, and deflate well.
    planes: Vec<u8>,
}

/// One game, as it was played.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The version of the rules that it was played under.
    pub rules: u32,
    /// Whether it says that it was played below full speed, or went on from a stage that was assisted.
    pub is_slowed: bool,
    /// Its options, as [`Game::read`] takes them.
    pub options: Value,
    /// The result that it claims.
    pub result: Option<[u32; 2]>,
    /// For each part of the game, the way that it claims to have taken.
    pub paths: Vec<Vec<DVec3>>,
    people: usize,
    words: Vec<Input>,
    tunings: Vec<(Ticks, String)>,
}

impl Replay {
    /// A game so far. An error is written for the player.
    pub fn of(game: &Game) -> Result<Self, String> {
        if game.now() > MAX_TICKS {
            return Err("A replay is at most two hours long, and this game is longer.".to_owned());
        }
        let tape = game.tape.clone();
        Ok(Self {
            rules: RULES_VERSION,
            is_slowed: false,
            options: tape.options.ok_or("Only a game that was made by `Game::read` has a replay.")?,
            result: game.result(),
            paths: tape.paths,
            people: game.options().people() as usize,
            words: tape.words,
            tunings: tape.tunings,
        })
    }

    /// Refuses a file that is too large to be one, before it is read.
    pub fn check_size(bytes: usize) -> Result<(), String> {
        check_size("A replay", bytes, MAX_MEGABYTES[0])
    }

    /// Its file.
    pub fn write(&self, effort: Effort) -> Vec<u8> {
        let mut planes = Vec::with_capacity(4 * self.words.len());
        for (person, byte) in (0..self.people).flat_map(|person| (0..4).map(move |byte| (person, byte))) {
            let (mut last, own) = (0, self.words.iter().skip(person).step_by(self.people));
            let bytes = own.map(|word| word.0.to_le_bytes()[byte]);
            planes.extend(bytes.map(|value| value.wrapping_sub(std::mem::replace(&mut last, value))));
        }
        let Self { rules, is_slowed, result, .. } = *self;
        let (options, people, tunings) = (self.options.to_string(), self.people as u32, self.tunings.clone());
        let paths = self.paths.iter().map(|places| path::pack(places)).collect();
        let packed = Packed { rules, is_slowed, options, people, result, tunings, paths, planes };
        let plain = postcard::to_allocvec(&packed).expect("a replay is plain data");
        [REPLAY_MARK, &[FORMAT], &miniz_oxide::deflate::compress_to_vec_zlib(&plain, effort as u8)].concat()
    }

    /// Reads a file, without playing it. An error is written for the player.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        Self::check_size(bytes.len())?;
        let deflated = match bytes.strip_prefix(REPLAY_MARK) {
            Some([FORMAT, deflated @ ..]) => deflated,
            Some([format, ..]) if *format > FORMAT => {
                return Err("This replay is from a newer version of the game.".to_owned());
            }
            _ if crate::files::is_like_replay(bytes) => return Err(DAMAGED.to_owned()),
            _ => return Err("This is not a replay of this game.".to_owned()),
        };
        Self::inflate(deflated).ok_or_else(|| DAMAGED.to_owned())
    }

    fn inflate(deflated: &[u8]) -> Option<Self> {
        let plain = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(deflated, MAX_MEGABYTES[1] << 20).ok()?;
        let Packed { rules, is_slowed, options, people, result, tunings, paths, planes } =
            postcard::from_bytes(&plain).ok()?;
        let people = Some(people as usize).filter(|people| (1..=2).contains(people))?;
        let ticks = Some(planes.len() / (4 * people)).filter(|ticks| 4 * people * ticks == planes.len())?;
        let mut words = vec![Input::default(); people * ticks];
        for (number, plane) in planes.chunks(ticks.max(1)).enumerate() {
            let mut value = 0_u8;
            for (word, change) in words.iter_mut().skip(number / 4).step_by(people).zip(plane) {
                value = value.wrapping_add(*change);
                word.0 |= u32::from(value) << (8 * (number % 4));
            }
        }
        let paths = paths.iter().map(|bytes| path::unpack(bytes).unwrap_or_default()).collect();
        let options = serde_json::from_str(&options).ok()?;
        let is_sound = ticks <= MAX_TICKS as usize && tunings.is_sorted_by_key(|(tick, _)| *tick);
        is_sound.then_some(Self { rules, is_slowed, options, result, paths, people, words, tunings })
    }

    /// Its length in ticks.
    pub fn length(&self) -> Ticks {
        (self.words.len() / self.people) as Ticks
    }

    /// Its game at the first tick, under today's rules.
    pub fn start(&self) -> Result<Game, String> {
        let unknown = |why| format!("This replay is of a game that this version cannot start: {why}.");
        let mut game = Game::read(self.options.clone()).map_err(unknown)?;
        self.retune(&mut game);
        Ok(game)
    }

    /// Plays the next tick of its game. Returns whether there was one.
    pub fn step(&self, game: &mut Game) -> bool {
        let before = game.now();
        let Some(words) = self.words.chunks(self.people).nth(before as usize) else { return false };
        game.tick(words);
        if game.now() > before {
            self.retune(game);
        }
        game.now() > before
    }

    fn retune(&self, game: &mut Game) {
        let (first, now) = (self.tunings.partition_point(|(tick, _)| *tick < game.now()), game.now());
        for (_, params) in self.tunings[first..].iter().take_while(|(tick, _)| *tick == now) {
            // A tuning that is refused changes nothing, and `check` then finds that the game went another way.
            drop(game.tune(&serde_json::from_str(params).unwrap_or_default()));
        }
    }

    /// Refuses a replay whose words, played to their end as `game`, do not give the result that it claims.
    pub fn check(&self, game: &Game) -> Result<(), String> {
        let is_true = game.now() == self.length() && game.result() == self.result;
        is_true.then_some(()).ok_or_else(|| "This replay does not play out as it claims.".to_owned())
    }

    /// Its game at the last tick. An error is written for the player.
    pub fn play(&self) -> Result<Game, String> {
        if self.rules != RULES_VERSION {
            return Err(format!(
                "This replay is from version {} of the rules, and these are {RULES_VERSION}.",
                self.rules
            ));
        }
        let mut game = self.start()?;
        while self.step(&mut game) {}
        self.check(&game).map(|()| game)
    }
}
