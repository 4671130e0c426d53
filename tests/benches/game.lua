-- The benchmark game in plain Lua. Its rolls are drawn beforehand, which is in its favour.
local turns, rolls = ...
local drawn = 0

local function chance(percent)
  drawn = drawn + 1
  return rolls[drawn] < percent
end

local function add(thing, field, change, least, most)
  thing[field] = math.max(least, math.min(most, thing[field] + change))
end

local rebels, guards = { money = 0 }, { money = 0 }
local districts, factions, units = {}, {}, {}
for n = 1, 12 do districts[n] = { number = n - 1, unrest = (n - 1) * 8, influence = 0 } end
for n = 1, 12 do districts[n].next = districts[n % 12 + 1] end
for n = 1, 8 do factions[n] = { side = n <= 4 and rebels or guards, loyalty = 50 } end

local roles = {
  { might = 1, stealth = 2, work = function(u) add(u.district, "unrest", 3, 0, 100) end },
  { might = 3, stealth = 0 },
  { might = 1, stealth = 3, work = function(u) if chance(30) then u.hidden = true end end },
  { might = 0, stealth = 1, work = function(u) add(u.side, "money", 1, 0, 999) end },
  { might = 1, stealth = 1, work = function(u) add(u.faction, "loyalty", 1, 0, 100) end },
}
for n = 0, 39 do
  local faction = factions[n % 8 + 1]
  units[n + 1] = { role = roles[n % 5 + 1], faction = faction, side = faction.side, district = districts[n % 12 + 1] }
end

local function strength(u) return u.role.might + (u.faction.loyalty > 60 and 1 or 0) end

local function fight()
  for _, d in ipairs(districts) do
    local attack, defence = 0, 0
    for _, u in ipairs(units) do
      if u.district == d then
        if u.side == rebels then
          attack = attack + strength(u)
        elseif not u.hidden then
          defence = defence + u.role.might
        end
      end
    end
    add(d, "influence", attack - defence, -100, 100)
    if d.unrest >= 80 then
      d.unrest = d.unrest - 40
      add(d.next, "unrest", 5, 0, 100)
      if d.influence < 0 then add(guards, "money", -3, 0, 999) end
    else
      add(d, "unrest", -1, 0, 100)
    end
  end
end

local function search(d)
  for _, u in ipairs(units) do
    if u.district == d and u.hidden and chance(70 - 10 * u.role.stealth) then u.hidden = false end
  end
  for _, u in ipairs(units) do
    if u.district == d and not u.hidden and chance(50) then u.district = d.next end
  end
end

local function settle()
  local tally, leaning = 0, 0
  for _, f in ipairs(factions) do
    local seen = 0
    for _, u in ipairs(units) do
      if u.faction == f and not u.hidden then seen = seen + 1 end
    end
    add(f, "loyalty", f.loyalty > 70 and -20 or seen - 4, 0, 100)
    tally = tally + f.loyalty
  end
  for _, d in ipairs(districts) do
    if d.influence > 0 then leaning = leaning + 1 end
    tally = tally + d.unrest + d.influence
  end
  add(rebels, "money", leaning - 8, 0, 999)
  add(guards, "money", leaning - 8, 0, 999)
  return tally + rebels.money + guards.money
end

local checksum = 0
for turn = 0, turns - 1 do
  for _, u in ipairs(units) do
    if u.role.work then u.role.work(u) end
  end
  fight()
  local options = {}
  for _, d in ipairs(districts) do
    if d.unrest > 20 or d.number < 2 then options[#options + 1] = d end
  end
  search(options[turn * 7 % #options + 1])
  checksum = (checksum * 31 + settle() + 2000) % 1000003
end
return checksum
