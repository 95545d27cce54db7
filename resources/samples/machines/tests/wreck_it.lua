-- Drives through the yard: orbsmith simulate . --seconds 60 --script tests/wreck_it.lua
local function hinges() return #orb.getElements("//Joint[@Name='Plank hinge']") end

local function driveTo(x)
  orb.pressKey("Right")
  repeat orb.pause(0) until orb.find("Car").Position.x >= x
  orb.releaseKey("Right")
end

orb.pause(3)
for _, crate in ipairs(orb.withAnyFlags("crate")) do
  assert(crate.Position.y < 660, "the crates float")
end

driveTo(1200)
assert(hinges() == 11, "the bridge bears the car")
assert(orb.find("Wall"))
orb.pause(4)
assert(not orb.find("Wall") and orb.find("Wall piece 1").Enabled, "the ball shatters the wall")
driveTo(2100)

orb.pressKey("Space")
orb.pause(3)
assert(hinges() < 11, "the boulder breaks the bridge")
print("Wrecked")
orb.quit()
