//! The benchmark game in plain Rust.

use rand::Rng;
use rand_pcg::Pcg32;

/// The rolls that Fronde makes from seed 0.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new() -> Self {
        Self(Pcg32::new(0xE220_A839_7B1D_CDAF, 0))
    }

    pub fn percent(&mut self) -> i32 {
        loop {
            let product = u64::from(self.0.next_u32()) * 100;
            if product as u32 >= 100_u32.wrapping_neg() % 100 {
                return (product >> 32) as i32;
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Role {
    Agitator,
    Fighter,
    Spy,
    Clerk,
    Orator,
}

const ROLES: [Role; 5] = [Role::Agitator, Role::Fighter, Role::Spy, Role::Clerk, Role::Orator];
const MIGHT: [i32; 5] = [1, 3, 1, 0, 1];
const STEALTH: [i32; 5] = [2, 0, 3, 1, 1];

struct Unit {
    role: Role,
    faction: usize,
    side: usize,
    district: usize,
    hidden: bool,
}

struct District {
    unrest: i32,
    influence: i32,
}

struct City {
    units: Vec<Unit>,
    districts: Vec<District>,
    loyalty: Vec<i32>,
    money: [i32; 2],
    dice: Dice,
}

fn add(value: &mut i32, change: i32, least: i32, most: i32) {
    *value = (*value + change).clamp(least, most);
}

impl City {
    fn work(&mut self) {
        for unit in &mut self.units {
            match unit.role {
                Role::Agitator => add(&mut self.districts[unit.district].unrest, 3, 0, 100),
                Role::Fighter => {}
                Role::Spy => unit.hidden |= self.dice.percent() < 30,
                Role::Clerk => add(&mut self.money[unit.side], 1, 0, 999),
                Role::Orator => add(&mut self.loyalty[unit.faction], 1, 0, 100),
            }
        }
    }

    fn fight(&mut self) {
        for d in 0..self.districts.len() {
            let here = || self.units.iter().filter(|unit| unit.district == d);
            let strength = |unit: &Unit| MIGHT[unit.role as usize] + i32::from(self.loyalty[unit.faction] > 60);
            let attack: i32 = here().filter(|unit| unit.side == 0).map(strength).sum();
            let defence: i32 =
                here().filter(|unit| unit.side == 1 && !unit.hidden).map(|unit| MIGHT[unit.role as usize]).sum();
            let district = &mut self.districts[d];
            add(&mut district.influence, attack - defence, -100, 100);
            if district.unrest >= 80 {
                district.unrest -= 40;
                if district.influence < 0 {
                    add(&mut self.money[1], -3, 0, 999);
                }
                add(&mut self.districts[(d + 1) % 12].unrest, 5, 0, 100);
            } else {
                add(&mut district.unrest, -1, 0, 100);
            }
        }
    }

    fn search(&mut self, d: usize) {
        for unit in self.units.iter_mut().filter(|unit| unit.district == d && unit.hidden) {
            unit.hidden = self.dice.percent() >= 70 - 10 * STEALTH[unit.role as usize];
        }
        for unit in self.units.iter_mut().filter(|unit| unit.district == d && !unit.hidden) {
            if self.dice.percent() < 50 {
                unit.district = (d + 1) % 12;
            }
        }
    }

    fn settle(&mut self) -> i32 {
        for (f, loyalty) in self.loyalty.iter_mut().enumerate() {
            let seen = self.units.iter().filter(|unit| unit.faction == f && !unit.hidden).count() as i32;
            add(loyalty, if *loyalty > 70 { -20 } else { seen - 4 }, 0, 100);
        }
        for money in &mut self.money {
            add(money, self.districts.iter().filter(|district| district.influence > 0).count() as i32 - 8, 0, 999);
        }
        let of_districts = self.districts.iter().map(|district| district.unrest + district.influence);
        of_districts.chain(self.loyalty.iter().copied()).chain(self.money).sum()
    }
}

pub fn play(turns: usize) -> i32 {
    let unit = |n: usize| Unit { role: ROLES[n % 5], faction: n % 8, side: n % 8 / 4, district: n % 12, hidden: false };
    let districts = (0..12).map(|n| District { unrest: n * 8, influence: 0 }).collect();
    let mut city =
        City { units: (0..40).map(unit).collect(), districts, loyalty: vec![50; 8], money: [0; 2], dice: Dice::new() };
    let (mut checksum, mut options) = (0, Vec::new());
    for turn in 0..turns {
        city.work();
        city.fight();
        options.clear();
        options.extend((0..12).filter(|&d| city.districts[d].unrest > 20 || d < 2));
        city.search(options[turn * 7 % options.len()]);
        checksum = (checksum * 31 + city.settle() + 2000) % 1_000_003;
    }
    checksum
}
