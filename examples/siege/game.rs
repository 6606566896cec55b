//! The state of the game, and what happens in one frame.

use std::collections::{HashSet, VecDeque};

use gridwalk::render::Colour;
use gridwalk::search::{Diagonals, FlowField, Terrain};
use gridwalk::{Coordinates, Grid, Offset, Size};

use super::cave::{self, FLOOR, MUD, WALL};
use crate::common::Result;

/// Monsters notice the hero within this cost.
const SCENT: f64 = 40.0;
/// The hero and the towers hit the monsters within this cost.
const RANGE: f64 = 4.0;
const MOST_TOWERS: usize = 6;
/// The hero's search may expand this many cells in a frame.
const VISITS: usize = 600;
/// The number of frames between two towers, between two moves of the doors, between two changes of
/// the hero's mind, and for which a monster flees.
const TOWER_FRAMES: u64 = 12;
const DOOR_FRAMES: u64 = 30;
const GOAL_FRAMES: u64 = 40;
const FEAR_FRAMES: u64 = 15;

/// Everything that a saved game needs. A field depends only on its terrain, goals and limit, so a
/// loaded game goes on exactly as the saved one would have.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    frame: u64,
    hero: Coordinates,
    monsters: Vec<Monster>,
    towers: VecDeque<Coordinates>,
    doors: Vec<Coordinates>,
    hits: u64,
    chase: FlowField,
    flee: FlowField,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Monster {
    at: Coordinates,
    /// The frame at which it stops fleeing.
    afraid_until: u64,
}

impl Game {
    pub fn new(side: usize, monsters: usize, seed: u64) -> Result<Self> {
        let weights = cave::generate(Size::new(side, side), seed);
        let doors = cave::doorways(&weights);
        let middle = Coordinates::new(side as i32 / 2, side as i32 / 2);
        let floor = weights.positions().filter(|&at| weights[at] != WALL);
        let hero = floor.min_by_key(|at| at.manhattan_distance(middle));
        let hero = hero.ok_or("the cave is solid rock; try another seed")?;
        let terrain = Terrain::new(weights, Diagonals::WithoutCuttingCorners)?;

        // The monsters start on every seventh cell outwards from the hero.
        let lairs = terrain
            .query()
            .explore(hero)
            .skip_while(|&(_, cost)| cost < 8.0)
            .step_by(7);
        let monsters = lairs
            .take(monsters)
            .map(|(at, _)| Monster {
                at,
                afraid_until: 0,
            })
            .collect();
        Ok(Self {
            frame: 0,
            hero,
            monsters,
            towers: VecDeque::new(),
            doors,
            hits: 0,
            // The limits keep the time of a frame the same, however large the cave is. No cell that
            // the chase map reaches has a positive cost in the flee map.
            chase: FlowField::new(terrain.clone(), []).with_max_cost(SCENT),
            flee: FlowField::new(terrain, []).with_max_cost(0.0),
        })
    }

    pub fn play_frame(&mut self) -> Result<()> {
        self.frame = self.frame.checked_add(1).ok_or("the game is over")?;
        let mut occupied = HashSet::from_iter(self.monsters.iter().map(|monster| monster.at));
        self.build()?;
        self.move_hero(&occupied)?;
        self.shoot();

        self.chase.set_goals([self.hero]);
        // Places far from the hero attract more than it costs to get there, so a monster will run
        // past the hero rather than hide in a dead end nearby.
        let hiding_places = self.chase.reached().map(|(at, cost)| (at, -1.2 * cost));
        self.flee.set_goals_with_costs(hiding_places)?;

        occupied.insert(self.hero);
        for monster in &mut self.monsters {
            let field = if self.frame < monster.afraid_until {
                &self.flee
            } else {
                &self.chase
            };
            // These steps also lead out of a door that has closed on the monster.
            if let Some(next) = field
                .next_steps(monster.at)
                .find(|next| !occupied.contains(next))
            {
                occupied.remove(&monster.at);
                occupied.insert(next);
                monster.at = next;
            }
        }
        Ok(())
    }

    /// Moves the doors, and builds a tower where the hero stands. Each field is repaired once.
    fn build(&mut self) -> Result<()> {
        let mut changes = Vec::new();
        if self.frame.is_multiple_of(TOWER_FRAMES) && !self.towers.contains(&self.hero) {
            self.towers.push_back(self.hero);
            if self.towers.len() > MOST_TOWERS {
                changes.extend(self.towers.pop_front().map(|ruin| (ruin, FLOOR)));
            }
        }
        if self.frame.is_multiple_of(DOOR_FRAMES) {
            let weight = if self.frame / DOOR_FRAMES % 2 == 1 {
                WALL
            } else {
                FLOOR
            };
            changes.extend(self.doors.iter().map(|&door| (door, weight)));
        }
        // The later of two changes stands, so a tower in a doorway stays when the door opens.
        changes.extend(self.towers.iter().map(|&tower| (tower, WALL)));
        self.chase.set_weights(changes.iter().copied())?;
        Ok(self.flee.set_weights(changes)?)
    }

    /// Takes one step towards a place that the hero has in mind, which may be in rock or behind a
    /// closed door.
    fn move_hero(&mut self, occupied: &HashSet<Coordinates>) -> Result<()> {
        let terrain = self.chase.terrain();
        let side = terrain.weights().size().rows as i32;
        let corner = [(1, 1), (3, 3), (1, 3), (3, 1)][(self.frame / GOAL_FRAMES % 4) as usize];
        let goal = Coordinates::ORIGIN + Offset::new(corner.0, corner.1) * (side / 4);

        let query = terrain
            .query()
            .avoiding(|at| occupied.contains(&at))
            .max_visits(VISITS);
        let path = query
            .approach(self.hero, goal)
            .ok_or("the hero is outside the cave")?;
        // A path may end on its goal even if that is occupied.
        let next = path.cells().nth(1).filter(|next| !occupied.contains(next));
        self.hero = next.unwrap_or(self.hero);
        Ok(())
    }

    /// The hero and the towers frighten every monster in range.
    fn shoot(&mut self) {
        let query = self.chase.terrain().query().max_cost(RANGE);
        let shooters = self.towers.iter().chain([&self.hero]);
        let in_range: HashSet<_> = shooters
            .flat_map(|&at| query.explore(at))
            .map(|(at, _)| at)
            .collect();
        for monster in &mut self.monsters {
            if monster.afraid_until <= self.frame && in_range.contains(&monster.at) {
                monster.afraid_until = self.frame.saturating_add(FEAR_FRAMES);
                self.hits = self.hits.saturating_add(1);
            }
        }
    }

    pub fn report(&self) -> String {
        let fleeing = self
            .monsters
            .iter()
            .filter(|monster| self.frame < monster.afraid_until);
        let cells = HashSet::<_>::from_iter(self.monsters.iter().map(|monster| monster.at));
        format!(
            "Frame: {}\nHero: {}\nMonsters: {} on {} cells, {} of them fleeing\nHits: {}",
            self.frame,
            self.hero,
            self.monsters.len(),
            cells.len(),
            fleeing.count(),
            self.hits
        )
    }

    pub fn picture(&self) -> Grid<Colour> {
        let weights = self.chase.terrain().weights();
        let mut picture = weights.map(|&weight| match weight {
            WALL => Colour::new(45, 42, 50),
            MUD => Colour::new(196, 176, 140),
            _ => Colour::new(238, 232, 220),
        });
        let mut paint = |at, colour| {
            picture
                .get_mut(at)
                .into_iter()
                .for_each(|cell| *cell = colour)
        };
        for &door in self
            .doors
            .iter()
            .filter(|&&door| weights.get(door) == Some(&WALL))
        {
            paint(door, Colour::new(150, 90, 30));
        }
        self.towers
            .iter()
            .for_each(|&tower| paint(tower, Colour::new(0, 150, 110)));
        for monster in &self.monsters {
            let is_afraid = self.frame < monster.afraid_until;
            paint(
                monster.at,
                if is_afraid {
                    Colour::new(240, 170, 0)
                } else {
                    Colour::new(210, 50, 40)
                },
            );
        }
        paint(self.hero, Colour::new(0, 90, 255));
        picture
    }
}
