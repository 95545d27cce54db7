-- Plays both worlds with the keys: orbsmith simulate . --seconds 60 --script tests/to_the_goal.lua
local function player() return orb.find("Player") end

local function waitUntil(isSo)
  repeat orb.pause(0) until isSo()
end

local function runTo(x)
  orb.pressKey("Right")
  waitUntil(function() return player().Position.x >= x end)
  orb.releaseKey("Right")
end

local function isStanding()
  for _, contact in ipairs(player():contacts()) do
    if contact.normal.y > 0.6 then return true end
  end
end

local function jump(fromX, toX)
  runTo(fromX)
  orb.pressKey("Space")
  orb.pause(0.1)
  runTo(toX)
  waitUntil(isStanding)
  orb.releaseKey("Space")
end

local function waitForLift(x, y)
  waitUntil(function() return (orb.find("Lift").Position - orb.vec(x, y)):length() < 2 end)
end

-- Spikes send the player back.
orb.pressKey("Right")
waitUntil(function() return player().Position.x > 500 end)
waitUntil(function() return player().Position.x < 200 end)

jump(510, 740)
jump(870, 1100)
jump(1360, 1380) -- Up through a ledge, and on to it.
assert(player().Position.y < 490)
jump(1440, 1580)
jump(1640, 1760)
runTo(2070)
waitForLift(2610, 361)
waitForLift(2190, 361)
runTo(2190)
waitForLift(2610, 361)
assert(player().Position.x > 2590, "the lift carries the player")
orb.pressKey("Right")
waitUntil(function() return orb.world.Name == "Dusk" end)
assert(orb.counter("coins") >= 9 and orb.find("Score").Text == "× " .. orb.counter("coins"))

jump(340, 590)
runTo(735)
waitForLift(860, 251)
waitForLift(860, 611)
runTo(860)
waitForLift(860, 251)
jump(1140, 1350)
jump(1380, 1510)
jump(1560, 1720)
runTo(1990)
orb.pause(0.1)
assert(orb.find("Banner").Visible)
print(orb.find("Banner").Text)
orb.quit()
